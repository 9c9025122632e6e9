"""The move of the games that take piles from the front of a row."""

from judge.problems.games import Move, State

MOST_LISTED = 3


def take(row: list[int], first: int, count: int, after: State) -> Move[State]:
    """The move that scores `count` piles from index `first` on."""
    taken = row[first : first + count]
    what = str(taken) if count <= MOST_LISTED else f"{count} piles"
    return Move(str(count), f"takes {what}", sum(taken), after)
