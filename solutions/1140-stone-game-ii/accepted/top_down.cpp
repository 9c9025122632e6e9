// best(i, m) is the most that the player to move gets from pile i on: all that the other does not.
class Solution {
public:
    int stoneGameII(vector<int>& piles) {
        int n = piles.size();
        vector<int> rest(n);
        partial_sum(piles.rbegin(), piles.rend(), rest.rbegin());
        vector<vector<int>> memo(n, vector<int>(n));
        function<int(int, int)> best = [&](int i, int m) {
            if (i + 2 * m >= n) return rest[i];
            int& most = memo[i][m];
            if (most) return most;
            for (int x = 1; x <= 2 * m; x++) most = max(most, rest[i] - best(i + x, max(m, x)));
            return most;
        };
        return best(0, 1);
    }
};
