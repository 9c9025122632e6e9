"""The memo uses -1 for "not computed yet", but -1 is also a real lead, and each of those is
computed again on every visit. Use None.
"""


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)
        memo = [-1] * n + [0]

        def lead(i: int) -> int:
            if memo[i] == -1:
                best = stoneValue[i] - lead(i + 1)
                if i + 2 <= n:
                    best = max(best, stoneValue[i] + stoneValue[i + 1] - lead(i + 2))
                if i + 3 <= n:
                    best = max(best, sum(stoneValue[i : i + 3]) - lead(i + 3))
                memo[i] = best
            return memo[i]

        margin = lead(0)
        return "Alice" if margin > 0 else "Bob" if margin < 0 else "Tie"
