"""Each player takes the stone that they value most. A stone also denies the other player its
value, so what counts is the sum of the two.
"""


class Solution:
    def stoneGameVI(self, aliceValues: list[int], bobValues: list[int]) -> int:
        sides = aliceValues, bobValues
        wishes = [
            iter(sorted(range(len(side)), key=side.__getitem__, reverse=True)) for side in sides
        ]
        scores = [0, 0]
        taken: set[int] = set()
        for turn in range(len(aliceValues)):
            stone = next(i for i in wishes[turn % 2] if i not in taken)
            taken.add(stone)
            scores[turn % 2] += sides[turn % 2][stone]
        return (scores[0] > scores[1]) - (scores[0] < scores[1])
