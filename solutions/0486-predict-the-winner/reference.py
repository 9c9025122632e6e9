"""The interval DP, kept in one row.

The lead of the player to move on nums[i..j] is the end they take, less the lead that the other
player then gets. Row i of that table needs only row i + 1, so one row is enough.

Time O(n^2), memory O(n).
"""


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        lead = nums[:]
        for i in reversed(range(len(nums))):
            for j in range(i + 1, len(nums)):
                lead[j] = max(nums[i] - lead[j], nums[j] - lead[j - 1])
        return lead[-1] >= 0
