"""Both players are assumed to subtract the largest divisor, but a smaller one may be the only way
to win: from 4, subtract 1.
"""


class Solution:
    def divisorGame(self, n: int) -> bool:
        turns = 0
        while n > 1:
            n -= max(d for d in range(1, n) if n % d == 0)
            turns += 1
        return turns % 2 == 1
