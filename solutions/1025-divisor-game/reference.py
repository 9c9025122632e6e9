"""The even numbers win.

An odd number has only odd divisors, so every move from it leaves an even one. From there,
subtracting 1 leaves an odd one again, down to 1. Time O(1), memory O(1).
"""


class Solution:
    def divisorGame(self, n: int) -> bool:
        return n % 2 == 0
