"""The recursion solves the same stretch again for every order of moves that reaches it, which
takes 2^n calls. Cache the result for each pair of ends.
"""


class Solution:
    def stoneGameMargin(self, piles: list[int]) -> int:
        if not piles:
            return 0
        left = piles[0] - self.stoneGameMargin(piles[1:])
        right = piles[-1] - self.stoneGameMargin(piles[:-1])
        return max(left, right)
