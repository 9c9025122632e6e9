"""Take any stone; making the sum a multiple of 3 loses, and Bob wins if the stones run out.

Stones with one remainder modulo 3 are interchangeable, so a move names a remainder and takes
the first such stone that is left.
"""

from collections.abc import Callable, Iterator
from itertools import accumulate

from judge.problems.games import LOSS, WIN, Cell, Game, Move, Table

Taken = tuple[int, ...]  # how many stones of each remainder are gone

REMAINDERS = range(3)


class Rules(Game[Taken]):
    scored = False

    def __init__(self, stones: list[int]) -> None:
        self.piles = [[stone for stone in stones if stone % 3 == r] for r in REMAINDERS]
        self.sums = [[0, *accumulate(pile)] for pile in self.piles]
        self.start = (0, 0, 0)

    def moves(self, state: Taken) -> Iterator[Move[Taken]]:
        if self._is_fatal(state):
            return
        total, left = self._total(state), self._left(state)
        # The fatal move comes last, so that a player who is lost anyway plays on.
        for r in sorted(REMAINDERS, key=lambda r: (total + r) % 3 == 0):
            if left[r]:
                stone = self.piles[r][state[r]]
                text = f"takes {stone} (remainder {r}), making {total + stone:,}"
                yield Move(str(r), text, 0, (*state[:r], state[r] + 1, *state[r + 1 :]))

    def payoff(self, state: Taken) -> int:
        bobs_turn = sum(state) % 2 == 1
        return WIN if self._is_fatal(state) or bobs_turn else LOSS

    def answer(self, value: int) -> bool:
        return value == WIN

    def describe(self, state: Taken) -> str:
        return f"sum {self._total(state):,}; left by remainder {self._left(state)}"

    def ending(self, state: Taken) -> str:
        if self._is_fatal(state):
            return f"{self._total(state):,} is a multiple of 3."
        return "The stones have run out without a multiple of 3."

    def shortcut(self, state: Taken) -> int | None:
        if self._total(state) % 3 == 0:
            return None
        safe = self._safe_turns(state)
        if safe == sum(self._left(state)):
            return WIN if sum(state) % 2 else LOSS
        return WIN if safe % 2 else LOSS

    def table(self, value: Callable[[Taken], int]) -> Table:
        def row(r: int) -> list[Cell | None]:
            if not self.piles[r]:
                return [Cell(0), None, None, None]
            after = tuple(int(other == r) for other in REMAINDERS)
            safe = 1 + self._safe_turns(after) if r else 0
            left = sum(self._left(self.start)) - safe
            won = Cell(value(after) == LOSS, after)
            return [Cell(len(self.piles[r])), Cell(safe), Cell(left), won]

        return Table(
            "How the game goes when Alice opens with a stone of each remainder modulo 3",
            ["stones", "safe turns", "then left", "Alice wins"],
            [f"remainder {r}" for r in REMAINDERS],
            [row(r) for r in REMAINDERS],
        )

    def remarks(self) -> list[str]:
        return [
            "After the first move, remainder 0 only passes the turn, and just one of the other "
            "two is safe, so the number of safe turns is fixed. Alice wins when it is odd and a "
            "stone is then left for Bob to take."
        ]

    def _total(self, state: Taken) -> int:
        return sum(sums[count] for sums, count in zip(self.sums, state, strict=True))

    def _left(self, state: Taken) -> list[int]:
        return [len(pile) - count for pile, count in zip(self.piles, state, strict=True)]

    def _is_fatal(self, state: Taken) -> bool:
        return any(state) and self._total(state) % 3 == 0

    def _safe_turns(self, state: Taken) -> int:
        """The passes, and the other two remainders in turn, starting with that of the sum."""
        left, due = self._left(state), self._total(state) % 3
        return left[0] + min(2 * left[due], 2 * left[3 - due] + 1)
