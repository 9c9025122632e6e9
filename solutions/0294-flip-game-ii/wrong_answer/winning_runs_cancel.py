"""Any two winning runs are taken to cancel out, but "++-++++" is won. Runs combine by the XOR of
their Grundy numbers, not of who wins them.
"""


class Solution:
    def canWin(self, currentState: str) -> bool:
        winning = [run for run in currentState.split("-") if len(run) not in (0, 1, 5, 9, 15)]
        return len(winning) % 2 == 1
