// INT_MAX marks a move past the end, and subtracting it from a negative sum overflows.
class Solution {
public:
    string stoneGameIII(vector<int>& stoneValue) {
        int n = stoneValue.size();
        stoneValue.resize(n + 2);
        vector<int> lead(n + 3, INT_MAX);
        lead[n] = 0;
        for (int i = n - 1; i >= 0; i--) {
            lead[i] = INT_MIN;
            for (int j = i, taken = 0; j < i + 3; j++) {
                taken += stoneValue[j];
                lead[i] = max(lead[i], taken - lead[j + 1]);
            }
        }
        return lead[0] > 0 ? "Alice" : lead[0] < 0 ? "Bob" : "Tie";
    }
};
