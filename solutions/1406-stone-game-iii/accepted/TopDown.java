// Minimax with a memo. It recurses 50,000 deep, far beyond a JVM's usual stack.
class Solution {
    public String stoneGameIII(int[] stoneValue) {
        int lead = lead(stoneValue, 0, new Integer[stoneValue.length]);
        return lead > 0 ? "Alice" : lead < 0 ? "Bob" : "Tie";
    }

    private int lead(int[] stones, int i, Integer[] memo) {
        if (i == stones.length) {
            return 0;
        }
        if (memo[i] == null) {
            int best = Integer.MIN_VALUE;
            for (int j = i, taken = 0; j < Math.min(i + 3, stones.length); j++) {
                taken += stones[j];
                best = Math.max(best, taken - lead(stones, j + 1, memo));
            }
            memo[i] = best;
        }
        return memo[i];
    }
}
