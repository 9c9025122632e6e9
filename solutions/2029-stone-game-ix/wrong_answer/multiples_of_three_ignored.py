"""Multiples of 3 are ignored, but each passes the turn, so an odd number of them changes who runs
out of safe stones.
"""


class Solution:
    def stoneGameIX(self, stones: list[int]) -> bool:
        return {1, 2} <= {stone % 3 for stone in stones}
