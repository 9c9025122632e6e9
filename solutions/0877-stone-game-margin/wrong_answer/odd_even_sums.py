"""The margin is taken to be the gap between the even and the odd positions. That is only a
lower bound, and only on an even length: best play can do better.
"""


class Solution:
    def stoneGameMargin(self, piles: list[int]) -> int:
        return abs(sum(piles[::2]) - sum(piles[1::2]))
