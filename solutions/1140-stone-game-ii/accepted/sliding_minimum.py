"""The bottom-up DP, with each minimum over takes read from two sliding windows.

Takes of up to M piles keep M, so they read the next M entries of the same column. Longer takes
read best[i + x][x] for x in M + 1..2M. Filling the table from the largest M and the last pile
slides both windows downwards. Time O(n^2), memory O(n^2).
"""

from collections import deque


class Window:
    """The least value in a range of keys whose two ends only move down."""

    def __init__(self) -> None:
        self.candidates: deque[tuple[int, int]] = deque()  # keys fall and values rise

    def add(self, key: int, value: int) -> None:
        while self.candidates and self.candidates[-1][1] >= value:
            self.candidates.pop()
        self.candidates.append((key, value))

    def least(self, highest_key: int) -> int:
        while self.candidates[0][0] > highest_key:
            self.candidates.popleft()
        return self.candidates[0][1]


class Solution:
    def stoneGameII(self, piles: list[int]) -> int:
        n = len(piles)
        rest = [sum(piles[i:]) for i in range(n)]
        best = [[0] * (n + 1) for _ in range(n + 1)]
        raising_m = [Window() for _ in range(n)]
        for m in range(n, 0, -1):
            keeping_m = Window()
            for i in reversed(range(n)):
                keeping_m.add(i + 1, best[i + 1][m])
                # A take of exactly M belongs to either window, so neither is ever empty.
                raising_m[i].add(m, best[min(i + m, n)][m])
                best[i][m] = rest[i] - min(keeping_m.least(i + m), raising_m[i].least(2 * m))
        return best[0][1]
