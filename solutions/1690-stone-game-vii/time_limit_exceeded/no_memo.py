"""The recursion has no memo, so it solves the same stretch again for every way of reaching it."""


class Solution:
    def stoneGameVII(self, stones: list[int]) -> int:
        if len(stones) == 1:
            return 0
        return max(sum(rest) - self.stoneGameVII(rest) for rest in (stones[1:], stones[:-1]))
