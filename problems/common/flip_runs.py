"""The Sprague-Grundy theory of turning "++" into "--"."""

from collections.abc import Iterable
from functools import cache, reduce
from itertools import count
from operator import xor


@cache
def grundy(run: int) -> int:
    """The Grundy number of that many plus signs in a row."""
    reachable = {grundy(left) ^ grundy(run - 2 - left) for left in range(run - 1)}
    return next(number for number in count() if number not in reachable)


def nim_sum(runs: Iterable[int]) -> int:
    """Zero exactly when the player to move loses on runs of these lengths."""
    return reduce(xor, map(grundy, runs), 0)
