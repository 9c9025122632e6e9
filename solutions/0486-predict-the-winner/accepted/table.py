"""The interval DP as an n x n table.

dp[i][j] is the lead of the player to move on nums[i..j]. It reads the cell below and the cell
to its left, so the rows are filled from the bottom up, each from left to right.

Time O(n^2), memory O(n^2).
"""


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        n = len(nums)
        dp = [[0] * n for _ in range(n)]
        for i in range(n - 1, -1, -1):
            dp[i][i] = nums[i]
            for j in range(i + 1, n):
                dp[i][j] = max(nums[i] - dp[i + 1][j], nums[j] - dp[i][j - 1])
        return dp[0][n - 1] >= 0
