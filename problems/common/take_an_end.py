"""The game in which each turn takes one end of a row and scores it."""

from collections.abc import Callable, Iterator

from judge.problems.games import Cell, Game, Move, Table

Span = tuple[int, int]  # the first and last index still in the row

WIDEST_TABLE = 20


class TakeAnEnd(Game[Span]):
    def __init__(self, row: list[int]) -> None:
        self.row = row
        self.start = (0, len(row) - 1)

    def moves(self, state: Span) -> Iterator[Move[Span]]:
        i, j = state
        if i <= j:
            yield Move("L", f"takes {self.row[i]} from the left", self.row[i], (i + 1, j))
        if i < j:
            yield Move("R", f"takes {self.row[j]} from the right", self.row[j], (i, j - 1))

    def describe(self, state: Span) -> str:
        return str(self.row[state[0] : state[1] + 1])

    def table(self, value: Callable[[Span], int]) -> Table | None:
        if len(self.row) > WIDEST_TABLE:
            return None
        indexes = range(len(self.row))
        return Table(
            "dp[i][j]: how far ahead the player to move ends when i..j are left",
            [f"j={j}" for j in indexes],
            [f"i={i}" for i in indexes],
            [[Cell(value((i, j)), (i, j)) if i <= j else None for j in indexes] for i in indexes],
        )
