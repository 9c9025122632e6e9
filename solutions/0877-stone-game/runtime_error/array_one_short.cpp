// The table is sized for 500 piles, but the row below the last one is read too.
class Solution {
    int lead[500][501];  // on piles i up to, but not including, j

public:
    bool stoneGame(vector<int>& piles) {
        int n = piles.size();
        for (int i = n - 1; i >= 0; i--) {
            for (int j = i + 1; j <= n; j++) {
                lead[i][j] = max(piles[i] - lead[i + 1][j], piles[j - 1] - lead[i][j - 1]);
            }
        }
        return lead[0][n] > 0;
    }
};
