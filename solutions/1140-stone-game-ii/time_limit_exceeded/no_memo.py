"""The recursion has no memo, so it solves the same index and M again for every way of reaching
them.
"""


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        def best(i: int, m: int) -> int:
            rest = sum(piles[i:])
            if len(piles) - i <= 2 * m:
                return rest
            return rest - min(best(i + x, max(m, x)) for x in range(1, 2 * m + 1))

        return best(0, 1)
