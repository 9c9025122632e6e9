"""Try every flip, and stop at the first one that leaves the other player a lost string.

There are at most n - 1 flips, then n - 3, and so on. Stopping early cuts that tree enough for
about 20 plus signs. Time O(n!!), memory O(n^2).
"""


class Solution:
    def canWin(self, currentState: str) -> bool:
        for i in range(len(currentState) - 1):
            if currentState[i : i + 2] == "++":
                flipped = currentState[:i] + "--" + currentState[i + 2 :]
                if not self.canWin(flipped):
                    return True
        return False
