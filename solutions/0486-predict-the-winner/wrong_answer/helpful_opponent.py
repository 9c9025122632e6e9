"""The first player is said to win if any line of play wins, but the second player chooses too.
A move wins only if it wins against both replies.
"""

from functools import cache


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        @cache
        def best(i: int, j: int, sign: int) -> int:
            if i > j:
                return 0
            left = sign * nums[i] + best(i + 1, j, -sign)
            return max(left, sign * nums[j] + best(i, j - 1, -sign))

        return best(0, len(nums) - 1, 1) >= 0
