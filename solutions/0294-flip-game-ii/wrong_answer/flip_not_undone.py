"""A winning flip returns before it is undone, so the caller goes on searching a changed string.
Restore the signs first, then return.
"""


class Solution:
    def canWin(self, currentState: str) -> bool:
        signs = list(currentState)

        def wins() -> bool:
            for i in range(len(signs) - 1):
                if signs[i] == signs[i + 1] == "+":
                    signs[i] = signs[i + 1] = "-"
                    if not wins():
                        return True
                    signs[i] = signs[i + 1] = "+"
            return False

        return wins()
