"""Alice is given the even positions, but she may choose the odd ones when they hold more."""


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        return sum(piles[::2]) > sum(piles[1::2])
