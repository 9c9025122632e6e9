"""After the first move every safe move is forced, so play the game out from both openings.

A multiple of 3 is always safe, and the only other safe stone has the same remainder as the sum.
Alice wins if Bob is the first without a safe stone while some are left. Time O(n), memory O(1).
"""

from collections import Counter


class Solution:
    def stoneGameIX(self, stones: list[int]) -> bool:
        counts = Counter(stone % 3 for stone in stones)

        def wins_with(opening: int) -> bool:
            left = counts.copy()
            left[opening] -= 1
            remainder, turns = opening, 1 + counts[0]
            while left[remainder]:
                left[remainder] -= 1
                remainder = 2 * remainder % 3
                turns += 1
            return turns % 2 == 1 and turns < len(stones)

        return any(wins_with(opening) for opening in (1, 2) if counts[opening])
