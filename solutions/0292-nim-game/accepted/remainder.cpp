// From a multiple of four, the other player can always return to one.
class Solution {
public:
    bool canWinNim(int n) { return n % 4 != 0; }
};
