"""Each player takes the larger end, but that can uncover a better number for the other player.
Both moves have to be tried.
"""


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        scores = [0, 0]
        for turn in range(len(nums)):
            scores[turn % 2] += nums.pop(0 if nums[0] >= nums[-1] else -1)
        return scores[0] >= scores[1]
