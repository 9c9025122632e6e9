"""Inputs for Predict the Winner."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from common.rows import (
    Bounds,
    Row,
    every_row,
    random_row,
    random_rows,
    shaped_rows,
    tune,
    zigzag_row,
)
from common.take_an_end import lengthened, margin

__all__ = ["every_row", "random_rows", "shaped_rows"]


def knife_edge(rng: Random, length: Bounds, values: Bounds, zigzag: bool = False) -> Iterator[Row]:
    """Odd lengths, the only ones that can be lost: lost by one point, tied or won by one."""
    new_row = zigzag_row if zigzag else random_row
    for target in cycle([-1, 0, -1, 1, 0, -1]):
        size = rng.randrange(length[0] | 1, length[1] + 1, 2)
        row = new_row(rng, size, values)
        while not tune(rng, row, values, margin, target):
            row = new_row(rng, size, values)
        yield row


def even_knife_edge(rng: Random, length: Bounds, values: Bounds) -> Iterator[Row]:
    """Even lengths, tied or won by one point."""
    for target in cycle([0, 0, 1]):
        pile = rng.randint(values[0], values[1] // 4)
        size = 2 * rng.randint(length[0] // 2, length[1] // 2)
        yield lengthened(rng, [pile, pile + target], size, values)


def constant_rows(size: int, values: Bounds) -> Iterator[Row]:
    for value in values:
        yield [value] * size


def of_size(rng: Random, n: int) -> Row:
    """An odd length, since an even one can be answered without looking."""
    return random_row(rng, n | 1, (0, 1000))
