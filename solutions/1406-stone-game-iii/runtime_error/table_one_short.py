"""The table has one entry for each stone of the longest row, but the empty row after the last
stone needs one too.
"""


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)
        lead = [0] * 50_000
        for i in reversed(range(n)):
            lead[i] = max(sum(stoneValue[i : i + k]) - lead[min(i + k, n)] for k in (1, 2, 3))
        return "Alice" if lead[0] > 0 else "Bob" if lead[0] < 0 else "Tie"
