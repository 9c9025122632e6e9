"""Count the remainders modulo 3. Multiples of 3 only pass the turn, and cancel in pairs.

With no pass, Alice opens with the scarcer of the other two kinds, and Bob runs out of it first.
With one, she opens with the commoner kind, and needs three more of it than of the other.
Time O(n), memory O(1).
"""


class Solution:
    def stoneGameIX(self, stones: list[int]) -> bool:
        counts = [0, 0, 0]
        for stone in stones:
            counts[stone % 3] += 1
        zeros, ones, twos = counts
        if zeros % 2 == 0:
            return ones > 0 and twos > 0
        return abs(ones - twos) > 2
