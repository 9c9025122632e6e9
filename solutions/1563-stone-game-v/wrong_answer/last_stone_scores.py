"""A row of one stone scores that stone. It cannot be split, so the game is over and it scores 0."""

from functools import cache


class Solution:
    def stoneGameV(self, stoneValue: list[int]) -> int:
        @cache
        def best(row: tuple[int, ...]) -> int:
            if len(row) == 1:
                return row[0]
            parts = (part for cut in range(1, len(row)) for part in (row[:cut], row[cut:]))
            return max(sum(part) + best(part) for part in parts if 2 * sum(part) <= sum(row))

        return best(tuple(stoneValue))
