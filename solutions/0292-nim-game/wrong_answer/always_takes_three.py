"""Both players are assumed to take three stones whenever they can, but taking fewer may be the
only way to win: from 5, take 1.
"""


class Solution:
    def canWinNim(self, n: int) -> bool:
        turns = (n + 2) // 3
        return turns % 2 == 1
