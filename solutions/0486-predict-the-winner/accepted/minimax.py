"""Plain minimax: try both ends, and keep nothing.

The player to move gains the end they take, less the lead that the other player then gets.
Twenty numbers make about a million calls, which is few enough.

Time O(2^n), memory O(n).
"""


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        def lead(i: int, j: int) -> int:
            if i == j:
                return nums[i]
            return max(nums[i] - lead(i + 1, j), nums[j] - lead(i, j - 1))

        return lead(0, len(nums) - 1) >= 0
