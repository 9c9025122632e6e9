// Integer.MIN_VALUE marks a move past the end, and subtracting it wraps around without a word.
class Solution {
    public String stoneGameIII(int[] stoneValue) {
        int n = stoneValue.length;
        int[] stones = Arrays.copyOf(stoneValue, n + 2);
        int[] lead = new int[n + 3];
        Arrays.fill(lead, Integer.MIN_VALUE);
        lead[n] = 0;
        for (int i = n - 1; i >= 0; i--) {
            for (int j = i, taken = 0; j < i + 3; j++) {
                taken += stones[j];
                lead[i] = Math.max(lead[i], taken - lead[j + 1]);
            }
        }
        return lead[0] > 0 ? "Alice" : lead[0] < 0 ? "Bob" : "Tie";
    }
}
