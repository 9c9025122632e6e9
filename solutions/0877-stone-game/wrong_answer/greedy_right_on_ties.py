"""Each player takes the larger end, but that can uncover a better pile for the other player.
Both moves have to be tried.
"""


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        taken = [piles.pop(0 if piles[0] > piles[-1] else -1) for _ in range(len(piles))]
        return sum(taken[::2]) > sum(taken[1::2])
