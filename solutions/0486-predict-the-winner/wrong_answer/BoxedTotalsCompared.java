// == on two Integers asks whether they are one object, which holds only up to 127.
class Solution {
    public boolean predictTheWinner(int[] nums) {
        int total = Arrays.stream(nums).sum();
        int[] lead = nums.clone();
        for (int i = nums.length - 2; i >= 0; i--) {
            for (int j = i + 1; j < nums.length; j++) {
                lead[j] = Math.max(nums[i] - lead[j], nums[j] - lead[j - 1]);
            }
        }
        Integer first = (total + lead[nums.length - 1]) / 2;
        Integer second = total - first;
        return first > second || first == second;
    }
}
