"""Sprague-Grundy: each run of plus signs is a game of its own.

A run's Grundy number is the least one that no flip reaches, and games side by side combine by
XOR. The position is lost when that gives 0. Let r be the longest run.
Time O(n + r^2), memory O(n).
"""


class Solution:
    def canWin(self, currentState: str) -> bool:
        runs = [len(run) for run in currentState.split("-")]
        grundy: list[int] = []
        for length in range(max(runs) + 1):
            reachable = {grundy[left] ^ grundy[length - 2 - left] for left in range(length - 1)}
            least = 0
            while least in reachable:
                least += 1
            grundy.append(least)
        total = 0
        for run in runs:
            total ^= grundy[run]
        return total != 0
