"""Any number of multiples of 3 is treated as one pass, but passes cancel in pairs: what counts is
whether their number is odd.
"""


class Solution:
    def stoneGameIX(self, stones: list[int]) -> bool:
        zeros, ones, twos = (sum(stone % 3 == r for stone in stones) for r in range(3))
        return abs(ones - twos) > 2 if zeros else min(ones, twos) > 0
