"""The answer is the wrong way round: the player who faces 1 has no move and loses, so it is the
even numbers that win.
"""


class Solution:
    def divisorGame(self, n: int) -> bool:
        return n % 2 == 1
