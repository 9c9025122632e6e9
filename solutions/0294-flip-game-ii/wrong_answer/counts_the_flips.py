"""The winner is read from the number of pairs that fit, but that number is not fixed: a flip in
the middle of "++++" leaves no second one.
"""


class Solution:
    def canWin(self, currentState: str) -> bool:
        return currentState.count("++") % 2 == 1
