"""Alice's score is compared with half of the total rounded down, so a loss by one point looks
like a tie. Compare twice her score with the total.
"""


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        total, scores = 0, (0, 0, 0)
        for stone in reversed(stoneValue):
            total += stone
            scores = (total - min(scores), scores[0], scores[1])
        if scores[0] == total // 2:
            return "Tie"
        return "Alice" if scores[0] > total // 2 else "Bob"
