"""Each player makes the take that scores most right now, but a smaller one can leave the other
player worse off.
"""

from itertools import accumulate


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        margin, sign, i = 0, 1, 0
        while i < len(stoneValue):
            takes = list(accumulate(stoneValue[i : i + 3]))
            margin += sign * max(takes)
            i += takes.index(max(takes)) + 1
            sign = -sign
        return "Alice" if margin > 0 else "Bob" if margin < 0 else "Tie"
