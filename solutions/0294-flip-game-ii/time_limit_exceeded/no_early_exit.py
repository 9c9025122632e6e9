"""Every flip is searched to the end, even after a winning one has been found. Return at the
first win, or add a memo.
"""


class Solution:
    def canWin(self, currentState: str) -> bool:
        wins = False
        for i in range(1, len(currentState)):
            if currentState[i - 1] == "+" and currentState[i] == "+":
                wins |= not self.canWin(currentState[: i - 1] + "--" + currentState[i + 1 :])
        return wins
