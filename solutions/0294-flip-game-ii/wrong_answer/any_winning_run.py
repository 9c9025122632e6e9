"""One winning run is enough to win the whole string, but the other player can answer in another:
"++-++" is lost. Runs combine by the XOR of their Grundy numbers, not by "or" or by a sum.
"""


class Solution:
    def canWin(self, currentState: str) -> bool:
        return any(len(run) not in (0, 1, 5, 9, 15) for run in currentState.split("-"))
