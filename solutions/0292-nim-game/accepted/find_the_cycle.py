"""Run the DP until it repeats itself, then look n up in the cycle.

A heap's result depends only on the three before it, so once the first three results come round
again, so does everything after them. Time O(1), memory O(1).
"""


class Solution:
    def canWinNim(self, n: int) -> bool:
        wins = [False, True, True]  # for 0, 1 and 2 stones
        while True:
            wins.append(not all(wins[-3:]))
            if wins[-3:] == wins[:3]:
                period = len(wins) - 3
                return wins[n % period]
