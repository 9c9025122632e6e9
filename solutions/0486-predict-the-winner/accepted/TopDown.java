// Minimax with a memo. A boxed Integer tells "not computed yet" from every real lead.
class Solution {
    private Integer[][] memo;

    public boolean predictTheWinner(int[] nums) {
        memo = new Integer[nums.length][nums.length];
        return lead(nums, 0, nums.length - 1) >= 0;
    }

    private int lead(int[] nums, int i, int j) {
        if (i == j) {
            return nums[i];
        }
        if (memo[i][j] == null) {
            memo[i][j] = Math.max(nums[i] - lead(nums, i + 1, j), nums[j] - lead(nums, i, j - 1));
        }
        return memo[i][j];
    }
}
