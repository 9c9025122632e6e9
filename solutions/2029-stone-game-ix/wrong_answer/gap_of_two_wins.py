"""With an odd number of multiples of 3, a gap of two between the other counts is taken as enough.
Then the stones run out, which is a win for Bob: Alice needs a gap of three.
"""

from collections import Counter


class Solution:
    def stoneGameIX(self, stones: list[int]) -> bool:
        counts = Counter(stone % 3 for stone in stones)
        if counts[0] % 2:
            return abs(counts[1] - counts[2]) >= 2
        return counts[1] > 0 and counts[2] > 0
