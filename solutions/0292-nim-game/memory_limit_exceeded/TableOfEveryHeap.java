// A table with an entry for each heap up to n needs 2 GB for the largest.
class Solution {
    public boolean canWinNim(int n) {
        boolean[] wins = new boolean[n]; // wins[i] is for a heap of i + 1
        for (int i = 0; i < n; i++) {
            wins[i] = i < 3 || !wins[i - 1] || !wins[i - 2] || !wins[i - 3];
        }
        return wins[n - 1];
    }
}
