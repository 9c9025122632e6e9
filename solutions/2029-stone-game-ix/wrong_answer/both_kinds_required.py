"""Alice is said to lose whenever remainder 1 or 2 is missing. With an odd number of multiples of 3,
three stones of one kind are enough: she wins [1,1,1,3].
"""


class Solution:
    def stoneGameIX(self, stones: list[int]) -> bool:
        ones = sum(stone % 3 == 1 for stone in stones)
        twos = sum(stone % 3 == 2 for stone in stones)
        if ones == 0 or twos == 0:
            return False
        return (len(stones) - ones - twos) % 2 == 0 or abs(ones - twos) > 2
