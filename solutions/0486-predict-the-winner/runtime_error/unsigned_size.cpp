// size() is unsigned, so for a single number size() - 2 is huge instead of negative.
class Solution {
public:
    bool predictTheWinner(vector<int>& nums) {
        vector<int> lead = nums;
        for (size_t round = 0; round <= nums.size() - 2; round++) {
            size_t i = nums.size() - 2 - round;
            lead[i + 1] = abs(nums[i] - nums[i + 1]);
            for (size_t j = i + 2; j < nums.size(); j++) {
                lead[j] = max(nums[i] - lead[j], nums[j] - lead[j - 1]);
            }
        }
        return lead.back() >= 0;
    }
};
