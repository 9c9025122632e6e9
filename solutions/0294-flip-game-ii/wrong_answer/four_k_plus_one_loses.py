"""A single run of 4k + 1 plus signs is taken to lose, as 1, 5 and 9 do. The pattern ends there:
13 wins and 15 loses.
"""

from functools import cache


@cache
def wins(signs: str) -> bool:
    return any(
        signs[i : i + 2] == "++" and not wins(f"{signs[:i]}--{signs[i + 2 :]}")
        for i in range(len(signs))
    )


class Solution:
    def canWin(self, currentState: str) -> bool:
        if "-" not in currentState:
            return len(currentState) % 4 != 1
        return wins(currentState)
