// Each run of + is a game of its own; the whole is won unless their Grundy numbers cancel.
class Solution {
public:
    bool canWin(string currentState) {
        vector<int> grundy(currentState.size() + 1);
        for (size_t run = 2; run < grundy.size(); run++) {
            set<int> reachable;
            for (size_t left = 0; left + 2 <= run; left++) {
                reachable.insert(grundy[left] ^ grundy[run - 2 - left]);
            }
            while (reachable.count(grundy[run])) grundy[run]++;
        }
        int total = 0;
        istringstream runs(currentState);
        for (string run; getline(runs, run, '-');) total ^= grundy[run.size()];
        return total != 0;
    }
};
