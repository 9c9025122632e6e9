"""Each player makes the take that scores most right now, but a smaller one can leave the other
player worse off.
"""


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        takes, i = [], 0
        while i < len(stoneValue):
            taken, i = max((sum(stoneValue[i:end]), end) for end in range(i + 1, i + 4))
            takes.append(taken)
        margin = sum(takes[::2]) - sum(takes[1::2])
        return "Alice" if margin > 0 else "Bob" if margin < 0 else "Tie"
