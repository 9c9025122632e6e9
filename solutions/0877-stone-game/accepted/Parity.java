// The first player can take all the odd or all the even positions, and one of those sums is larger.
class Solution {
    public boolean stoneGame(int[] piles) {
        return true;
    }
}
