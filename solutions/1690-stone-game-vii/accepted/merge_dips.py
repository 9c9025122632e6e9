"""The margin is the sum of the stones that Bob removes, so both players try to remove little.

Three neighbours a >= b <= c then play like one stone worth a - b + c. With no such dip left, the
row rises and then falls, and its stones go from the smallest up. Time O(n), memory O(n).
"""

from collections import deque


class Solution:
    def stoneGameVII(self, stones: list[int]) -> int:
        hill: deque[int] = deque()
        for stone in stones:
            merged = stone
            while len(hill) > 1 and hill[-2] >= hill[-1] <= merged:
                merged -= hill.pop()
                merged += hill.pop()
            hill.append(merged)
        removed = [hill.popleft() if hill[0] < hill[-1] else hill.pop() for _ in range(len(hill))]
        bob_minus_alice = sum(removed[1::2]) - sum(removed[::2])
        return (sum(stones) + bob_minus_alice) // 2
