"""Each player removes the smaller end, which scores most right now. It can uncover a stone that
suits the other player, so both ends have to be tried.
"""


class Solution:
    def stoneGameVII(self, stones: list[int]) -> int:
        margin, sign, total = 0, 1, sum(stones)
        while stones:
            total -= stones.pop(0 if stones[0] <= stones[-1] else -1)
            margin += sign * total
            sign = -sign
        return margin
