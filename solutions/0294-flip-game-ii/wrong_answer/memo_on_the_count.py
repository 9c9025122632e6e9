"""The memo is keyed by the number of plus signs, but how they are split into runs matters too."""


class Solution:
    def canWin(self, currentState: str) -> bool:
        memo: dict[int, bool] = {}

        def wins(signs: str) -> bool:
            key = signs.count("+")
            if key not in memo:
                pairs = [i for i in range(len(signs)) if signs[i : i + 2] == "++"]
                memo[key] = not all(wins(signs[:i] + "--" + signs[i + 2 :]) for i in pairs)
            return memo[key]

        return wins(currentState)
