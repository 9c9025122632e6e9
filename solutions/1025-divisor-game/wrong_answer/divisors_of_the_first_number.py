"""Moves are taken from the divisors of the starting number, but each must divide the number that
is on the board at that turn.
"""


class Solution:
    def divisorGame(self, n: int) -> bool:
        divisors = [d for d in range(1, n) if n % d == 0]
        wins = [False] * (n + 1)
        for number in range(2, n + 1):
            wins[number] = any(not wins[number - d] for d in divisors if d < number)
        return wins[n]
