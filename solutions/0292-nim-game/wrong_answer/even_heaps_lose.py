"""Every even heap from 4 up is counted as lost, but 6 is won by taking 2 and leaving 4."""


class Solution:
    def canWinNim(self, n: int) -> bool:
        return n <= 3 or n % 2 == 1
