"""Inputs for Stone Game II."""

from collections.abc import Iterator
from random import Random

from common.rows import Bounds, Row, every_row, random_row, random_rows, shaped_rows

__all__ = [
    "cheap_then_dear",
    "dear_band",
    "dear_then_cheap",
    "every_row",
    "of_size",
    "random_rows",
    "shaped_rows",
]

CHEAP, DEAR = (1, 9), (9000, 10_000)


def cheap_then_dear(rng: Random, length: Bounds, dear: Bounds) -> Iterator[Row]:
    """The early moves are all about reaching the dear piles with the right M."""
    while True:
        count = rng.randint(*dear)
        yield random_row(rng, rng.randint(*length) - count, CHEAP) + random_row(rng, count, DEAR)


def dear_then_cheap(rng: Random, length: Bounds, dear: Bounds) -> Iterator[Row]:
    """Both players grab what they can, which doubles M turn after turn."""
    for row in cheap_then_dear(rng, length, dear):
        yield row[::-1]


def dear_band(rng: Random, length: int, start: Bounds, width: Bounds) -> Iterator[Row]:
    """One stretch of the largest piles among the smallest.

    In a row of 100, a spike just past the middle, or 47 piles from about index 23, makes the
    answer depend on takes of more than 40 piles.
    """
    while True:
        row = [1] * rng.randint(*start) + [10_000] * rng.randint(*width)
        yield row + [1] * (length - len(row))


def of_size(rng: Random, n: int) -> Row:
    return random_row(rng, n, (1, 10_000))
