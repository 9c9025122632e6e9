"""The recursion solves the same stretch again for every order of moves that reaches it, which
takes 2^n calls. Cache the result for each pair of ends.
"""


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        def lead(i: int, j: int) -> int:
            return 0 if i > j else max(piles[i] - lead(i + 1, j), piles[j] - lead(i, j - 1))

        return lead(0, len(piles) - 1) > 0
