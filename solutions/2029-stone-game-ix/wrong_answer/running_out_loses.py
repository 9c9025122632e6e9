"""When the stones run out, the player whose turn it is loses. But then Bob wins, whoever would
move next.
"""


class Solution:
    def stoneGameIX(self, stones: list[int]) -> bool:
        remainders = [stone % 3 for stone in stones]
        for opening in {1, 2} & set(remainders):
            same, other = remainders.count(opening) - 1, remainders.count(3 - opening)
            if (1 + remainders.count(0) + min(2 * same, 2 * other + 1)) % 2:
                return True
        return False
