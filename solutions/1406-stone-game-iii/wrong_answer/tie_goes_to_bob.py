"""Equal scores are given to Bob, but here they are a "Tie"."""


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        scores, rest = [0, 0, 0], 0
        for stone in reversed(stoneValue):
            rest += stone
            scores = [rest - min(scores), *scores[:2]]
        return "Alice" if 2 * scores[0] > rest else "Bob"
