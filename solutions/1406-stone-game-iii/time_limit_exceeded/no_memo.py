"""The recursion has no memo, so it solves the same suffix again for every way of reaching it."""

from itertools import accumulate


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        def lead(i: int) -> int:
            takes = enumerate(accumulate(stoneValue[i : i + 3]), start=1)
            return max((taken - lead(i + k) for k, taken in takes), default=0)

        margin = lead(0)
        return "Alice" if margin > 0 else "Bob" if margin < 0 else "Tie"
