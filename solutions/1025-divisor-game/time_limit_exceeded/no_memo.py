"""The search is right, but it decides the same numbers again and again. Remember each result."""


class Solution:
    def divisorGame(self, n: int) -> bool:
        return any(n % d == 0 and not self.divisorGame(n - d) for d in range(1, n))
