"""Add an unused number to a shared total; whoever reaches the target wins."""

from collections.abc import Callable, Iterator
from functools import cached_property

from common.pick_a_number import won_positions
from judge.problems.games import LOSS, WIN, Cell, Game, Move, Table

Used = frozenset[int]

NOBODY_WINS = 0


class Rules(Game[Used]):
    scored = False

    def __init__(self, largest: int, target: int) -> None:
        self.numbers = range(1, largest + 1)
        self.target = target
        self.start = frozenset()

    def moves(self, state: Used) -> Iterator[Move[Used]]:
        total = sum(state)
        if total < self.target:
            # Largest first, so that a player who can finish the game does.
            for number in reversed(self._unused(state)):
                text = f"adds {number}, making {total + number}"
                yield Move(str(number), text, 0, state | {number})

    def payoff(self, state: Used) -> int:
        if sum(state) < self.target:
            return NOBODY_WINS
        return LOSS if state else WIN

    def answer(self, value: int) -> bool:
        return value == WIN

    def describe(self, state: Used) -> str:
        used = ", ".join(map(str, sorted(state))) or "nothing"
        return f"{sum(state)} of {self.target}; used {used}"

    def ending(self, state: Used) -> str:
        if sum(state) < self.target:
            return f"The numbers run out short of {self.target}, so nobody wins."
        if not state:
            return "A total of 0 counts as reached by the first player."
        return f"The total has reached {self.target}."

    def shortcut(self, state: Used) -> int:
        if sum(self.numbers) < self.target:
            return NOBODY_WINS
        if sum(state) >= self.target:
            return self.payoff(state)
        return WIN if self._won >> sum(1 << (number - 1) for number in state) & 1 else LOSS

    def table(self, value: Callable[[Used], int]) -> Table | None:
        if not 0 < self.target <= sum(self.numbers):
            return None

        def row(number: int) -> list[Cell | None]:
            after = frozenset({number})
            replies = [move.key for move in self.moves(after) if value(move.state) == LOSS]
            reply = Cell(replies[0]) if replies else None
            return [Cell(max(self.target - number, 0)), Cell(value(after) == LOSS, after), reply]

        return Table(
            "Alice's first pick wins when Bob has no winning reply",
            ["still needed", "Alice wins", "Bob's reply"],
            [f"pick {number}" for number in self.numbers],
            [row(number) for number in self.numbers],
        )

    def remarks(self) -> list[str]:
        spare = sum(self.numbers) - self.target
        if spare < 0:
            return [f"All the numbers together make only {sum(self.numbers)}."]
        if spare == 0:
            return ["Every number is needed, so the player who picks the last one wins."]
        return []

    @cached_property
    def _won(self) -> int:
        return won_positions(len(self.numbers), self.target)

    def _unused(self, state: Used) -> list[int]:
        return [number for number in self.numbers if number not in state]
