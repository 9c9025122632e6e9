"""Equal scores are given to Alice, but here they are a "Tie"."""


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        total = one = two = three = 0
        for stone in reversed(stoneValue):
            total += stone
            one, two, three = total - min(one, two, three), one, two
        return "Alice" if 2 * one >= total else "Bob"
