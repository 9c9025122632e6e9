// Rounding up to a multiple of four wraps around near 2^31 - 1.
class Solution {
    public boolean canWinNim(int n) {
        return (n + 3) / 4 * 4 > n;
    }
}
