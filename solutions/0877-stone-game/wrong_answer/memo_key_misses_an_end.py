"""The memo is keyed by the left end alone, but a position depends on both ends. Use the pair as
the key.
"""


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        memo: dict[int, int] = {}

        def lead(i: int, j: int) -> int:
            if i > j:
                return 0
            key = i
            if key not in memo:
                memo[key] = max(piles[i] - lead(i + 1, j), piles[j] - lead(i, j - 1))
            return memo[key]

        return lead(0, len(piles) - 1) > 0
