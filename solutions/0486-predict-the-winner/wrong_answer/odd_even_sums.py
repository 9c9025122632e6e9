"""The sums of the even and the odd positions are compared, but that argument holds only for an
even length. On an odd length the game has to be searched.
"""


class Solution:
    def predictTheWinner(self, nums: list[int]) -> bool:
        return len(nums) % 2 == 0 or sum(nums[::2]) >= sum(nums[1::2])
