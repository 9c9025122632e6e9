"""The first player's lead is compared with half of the total, as if it were a score. A lead only
has to be 0 or more.
"""

from functools import cache


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        @cache
        def lead(i: int, j: int) -> int:
            return 0 if i > j else max(nums[i] - lead(i + 1, j), nums[j] - lead(i, j - 1))

        return lead(0, len(nums) - 1) >= sum(nums) / 2
