// == on two Strings asks whether they are one object, so no "++" is ever found.
class Solution {
    public boolean canWin(String state) {
        for (int i = 0; i + 1 < state.length(); i++) {
            if (state.substring(i, i + 2) == "++"
                    && !canWin(state.substring(0, i) + "--" + state.substring(i + 2))) {
                return true;
            }
        }
        return false;
    }
}
