// A state wins if some flip leaves one that loses.
class Solution {
    public boolean canWin(String currentState) {
        return canWin(currentState.toCharArray());
    }

    private boolean canWin(char[] state) {
        for (int i = 0; i + 1 < state.length; i++) {
            if (state[i] == '+' && state[i + 1] == '+') {
                state[i] = state[i + 1] = '-';
                boolean otherWins = canWin(state);
                state[i] = state[i + 1] = '+';
                if (!otherWins) {
                    return true;
                }
            }
        }
        return false;
    }
}
