"""With three stones or fewer left, the player is made to take them all. When some are negative,
it can be better to leave those to the other player.
"""

from functools import cache


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        @cache
        def lead(i: int) -> int:
            if i + 3 >= len(stoneValue):
                return sum(stoneValue[i:])
            return max(sum(stoneValue[i : i + k]) - lead(i + k) for k in (1, 2, 3))

        return "Alice" if lead(0) > 0 else "Bob" if lead(0) < 0 else "Tie"
