"""Remove an end and score the sum of what is left."""

from collections.abc import Iterator

from common.take_an_end import Span, TakeAnEnd, margin
from judge.problems.games import Move


class Rules(TakeAnEnd):
    def moves(self, state: Span) -> Iterator[Move[Span]]:
        i, j = state
        ends = ("L", "left", i, (i + 1, j)), ("R", "right", j, (i, j - 1))
        for key, side, index, after in ends[: j - i + 1]:
            score = sum(self._left(after))
            text = f"removes {self.row[index]} from the {side} and scores {score}"
            yield Move(key, text, score, after)

    def answer(self, value: int) -> int:
        return value

    def shortcut(self, state: Span) -> int:
        """The lead is what the other player removes, so each stone is a cost to its remover."""
        left = self._left(state)
        return (sum(left) + margin([-stone for stone in left])) // 2

    def remarks(self) -> list[str]:
        return [
            "In each round Alice scores what Bob then scores, plus the stone that he removes. "
            "So her lead is the sum of the stones that Bob removes."
        ]
