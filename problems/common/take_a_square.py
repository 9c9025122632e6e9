"""Which heaps are won when a move takes a square number of stones."""

from functools import cache

LARGEST_HEAP = 100_000


@cache
def least_winning_takes() -> list[int]:
    """For each heap, the least square that leaves a lost one, or 0 if it is lost itself."""
    squares = [root * root for root in range(1, 317)]
    takes = [0] * (LARGEST_HEAP + squares[-1] + 1)
    for heap in range(LARGEST_HEAP):
        if not takes[heap]:
            for square in squares:
                takes[heap + square] = square  # a later lost heap is nearer, and overwrites it
    return takes[: LARGEST_HEAP + 1]
