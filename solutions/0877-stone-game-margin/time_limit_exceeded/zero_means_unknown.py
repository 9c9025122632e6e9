"""The memo uses 0 for "not computed yet", but 0 is also a real lead, so those stretches are
solved again and again. Mark them with None.
"""


class Solution:
    def stoneGameMargin(self, piles: list[int]) -> int:
        memo = [[0] * len(piles) for _ in piles]

        def lead(i: int, j: int) -> int:
            if i == j:
                return piles[i]
            if not memo[i][j]:
                memo[i][j] = max(piles[i] - lead(i + 1, j), piles[j] - lead(i, j - 1))
            return memo[i][j]

        return lead(0, len(piles) - 1)
