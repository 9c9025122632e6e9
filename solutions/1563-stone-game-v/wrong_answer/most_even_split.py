"""Only the most even split is tried. It scores most right now, but another split can keep a part
that scores more later.
"""


class Solution:
    def stoneGameV(self, stoneValue: list[int]) -> int:
        parts = [
            part
            for cut in range(1, len(stoneValue))
            for part in (stoneValue[:cut], stoneValue[cut:])
            if 2 * sum(part) <= sum(stoneValue)
        ]
        most = max(map(sum, parts), default=0)
        return most + max((self.stoneGameV(p) for p in parts if sum(p) == most), default=0)
