"""The recursion has no memo, so it solves the same stretch again for every way of reaching it."""


class Solution:
    def stoneGameV(self, stoneValue: list[int]) -> int:
        score = 0
        for cut in range(1, len(stoneValue)):
            left, right = stoneValue[:cut], stoneValue[cut:]
            for kept, dropped in (left, right), (right, left):
                if sum(kept) <= sum(dropped):
                    score = max(score, sum(kept) + self.stoneGameV(kept))
        return score
