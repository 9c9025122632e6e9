// In round i, lead[j] is how far the player to move ends up ahead on piles i to j.
class Solution {
public:
    bool stoneGame(vector<int>& piles) {
        int n = piles.size();
        vector<int> lead = piles;
        for (int i = n - 2; i >= 0; i--) {
            for (int j = i + 1; j < n; j++) {
                lead[j] = max(piles[i] - lead[j], piles[j] - lead[j - 1]);
            }
        }
        return lead[n - 1] > 0;
    }
};
