"""The left part is compared with half of the total rounded down, so a part that is lighter by one
looks like a tie. Compare the sums of the two parts.
"""

from functools import cache
from itertools import accumulate


class Solution:
    def stoneGameV(self, stoneValue: list[int]) -> int:
        @cache
        def best(i: int, j: int) -> int:
            half, score = sum(stoneValue[i:j]) // 2, 0
            for cut, left in enumerate(accumulate(stoneValue[i : j - 1]), start=i + 1):
                if left <= half:
                    score = max(score, left + best(i, cut))
                if left >= half:
                    score = max(score, sum(stoneValue[cut:j]) + best(cut, j))
            return score

        return best(0, len(stoneValue))
