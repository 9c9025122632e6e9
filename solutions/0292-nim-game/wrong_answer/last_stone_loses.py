"""Taking the last stone is counted as a loss, but here it wins."""


class Solution:
    def canWinNim(self, n: int) -> bool:
        return n % 4 != 1
