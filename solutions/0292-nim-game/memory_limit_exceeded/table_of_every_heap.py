"""A table with an entry for every heap is right, but two billion entries do not fit in memory.
Look for the pattern in its first few.
"""


class Solution:
    def canWinNim(self, n: int) -> bool:
        wins = [False] * (n + 1)
        for heap in range(1, n + 1):
            wins[heap] = not all(wins[max(heap - 3, 0) : heap])
        return wins[n]
