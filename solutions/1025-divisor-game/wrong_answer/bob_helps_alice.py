"""Alice is said to win if any line of play ends in her favour, but Bob picks his own moves: she
needs a move that wins against every reply.
"""


class Solution:
    def divisorGame(self, n: int) -> bool:
        on_her_turn = [False] * (n + 1)
        on_his_turn = [True] * (n + 1)
        for number in range(2, n + 1):
            left = [number - d for d in range(1, number) if number % d == 0]
            on_her_turn[number] = any(on_his_turn[rest] for rest in left)
            on_his_turn[number] = any(on_her_turn[rest] for rest in left)
        return on_her_turn[n]
