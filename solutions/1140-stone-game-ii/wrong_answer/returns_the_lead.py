"""This is Alice's lead over Bob, but the answer is her own total,
which is (sum(piles) + lead) // 2.
"""

from functools import cache
from itertools import accumulate


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        @cache
        def lead(i: int, m: int) -> int:
            takes = enumerate(accumulate(piles[i : i + 2 * m]), start=1)
            return max((taken - lead(i + x, max(m, x)) for x, taken in takes), default=0)

        return lead(0, 1)
