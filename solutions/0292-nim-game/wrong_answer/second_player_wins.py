"""The answer is the wrong way round: a multiple of 4 is lost for the player who moves first."""


class Solution:
    def canWinNim(self, n: int) -> bool:
        return n % 4 == 0
