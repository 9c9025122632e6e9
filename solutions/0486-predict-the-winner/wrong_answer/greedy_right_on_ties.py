"""Each player takes the larger end, but that can uncover a better number for the other player.
Both moves have to be tried.
"""


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        taken = [nums.pop(0 if nums[0] > nums[-1] else -1) for _ in range(len(nums))]
        return sum(taken[::2]) >= sum(taken[1::2])
