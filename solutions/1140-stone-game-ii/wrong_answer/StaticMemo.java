// A static memo outlives the Solution object, so one row's answers are given for the next.
class Solution {
    private static final int[][] memo = new int[101][101];

    public int stoneGameII(int[] piles) {
        return best(piles, 0, 1, Arrays.stream(piles).sum());
    }

    private int best(int[] piles, int i, int m, int rest) {
        if (i + 2 * m >= piles.length) {
            return rest;
        }
        if (memo[i][m] == 0) {
            for (int x = 1, left = rest; x <= 2 * m; x++) {
                left -= piles[i + x - 1];
                memo[i][m] = Math.max(memo[i][m], rest - best(piles, i + x, Math.max(m, x), left));
            }
        }
        return memo[i][m];
    }
}
