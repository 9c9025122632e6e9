"""Stepping through every heap is right, but two billion steps take too long. Look for the
pattern in the first few.
"""


class Solution:
    def canWinNim(self, n: int) -> bool:
        two_fewer, one_fewer, wins = True, True, False
        for _ in range(n):
            two_fewer, one_fewer, wins = one_fewer, wins, not (two_fewer and one_fewer and wins)
        return wins
