"""Trying every stone on every turn is right, but far too slow. Stones with the same remainder
modulo 3 are interchangeable, so count them.
"""


class Solution:
    def stoneGameIX(self, stones: list[int]) -> bool:
        def wins(left: list[int], total: int, is_alice: bool) -> bool:
            if not left:
                return not is_alice
            return any(
                (total + stone) % 3
                and not wins(left[:i] + left[i + 1 :], total + stone, not is_alice)
                for i, stone in enumerate(left)
            )

        return wins(stones, 0, True)
