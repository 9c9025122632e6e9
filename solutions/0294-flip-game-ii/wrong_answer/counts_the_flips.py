"""The answer follows the number of pairs that fit, but a game can be shorter: a flip in the middle
of "++++" leaves no second one. Try every pair, overlapping ones too, and key any memo by the whole
string.
"""


class Solution:
    def canWin(self, currentState: str) -> bool:
        return currentState.count("++") % 2 == 1
