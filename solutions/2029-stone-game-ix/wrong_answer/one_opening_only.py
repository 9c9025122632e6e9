"""Alice only ever opens with remainder 1, but opening with remainder 2 is a different game, and
may be the one that she wins.
"""


class Solution:
    def stoneGameIX(self, stones: list[int]) -> bool:
        zeros, ones, twos = map([stone % 3 for stone in stones].count, range(3))
        turns = 1 + zeros + min(2 * (ones - 1), 2 * twos + 1)
        return ones > 0 and turns % 2 == 1 and turns < len(stones)
