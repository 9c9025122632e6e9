"""Inputs for Predict the Winner."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from common.rows import Bounds, Row, every_row, random_row, shaped_rows, tune

__all__ = ["every_row", "knife_edge", "of_size", "shaped_rows"]


def _margin(row: Row) -> int:
    lead = row[:]
    for i in reversed(range(len(row))):
        for j in range(i + 1, len(row)):
            lead[j] = max(row[i] - lead[j], row[j] - lead[j - 1])
    return lead[-1]


def knife_edge(rng: Random, length: Bounds, values: Bounds) -> Iterator[Row]:
    """Games decided by one point, or tied. Only an odd length can be lost."""
    for target in cycle([-1, 0, -1, 1]):
        row: Row = []
        while not (row and tune(rng, row, values, _margin, target)):
            size = rng.randint(*length)
            row = random_row(rng, size, values) if size % 2 or target >= 0 else []
        yield row


def of_size(rng: Random, n: int) -> Row:
    return random_row(rng, n | 1, (0, 1000))
