"""Alice always wins.

The length is even, so one end is at an even position and the other at an odd one. Whichever
kind Alice takes, Bob is left two ends of the other kind and must uncover hers again. So she can
take all the even positions or all the odd ones, and since the total is odd, one of those holds
more.

Time O(1), memory O(1).
"""


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        return True
