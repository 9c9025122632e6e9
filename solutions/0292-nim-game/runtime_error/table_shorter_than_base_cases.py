"""The results for 1, 2 and 3 stones are written into a table that, for a smaller heap, has no
room for them.
"""


class Solution:
    def canWinNim(self, n: int) -> bool:
        wins = [False] * (n + 1)
        wins[1] = wins[2] = wins[3] = True
        for heap in range(4, n + 1):
            wins[heap] = not (wins[heap - 1] and wins[heap - 2] and wins[heap - 3])
        return wins[n]
