"""What the games that take piles from the front of a row have in common."""

from judge.problems.games import Move, State

MOST_SHOWN = 12


def take(row: list[int], first: int, count: int, after: State) -> Move[State]:
    """The move that scores `count` piles from index `first` on."""
    taken = row[first : first + count]
    return Move(str(count), f"takes {show(taken)}", sum(taken), after)


def show(row: list[int], first: int = 0) -> str:
    """The piles from index `first` on, cut to fit a line."""
    shown = [str(pile) for pile in row[first : first + MOST_SHOWN]]
    if (hidden := len(row) - first - MOST_SHOWN) > 0:
        shown.append(f"and {hidden:,} more")
    return f"[{', '.join(shown)}]"
