// Rounding up to a multiple of four overflows near 2^31 - 1.
class Solution {
public:
    bool canWinNim(int n) { return (n + 3) / 4 * 4 > n; }
};
