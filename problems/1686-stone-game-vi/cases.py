"""Inputs for Stone Game VI."""

from collections.abc import Iterator, Sequence
from itertools import cycle, product
from operator import add
from random import Random

from common.rows import Bounds, Row, every_row, shaped_rows

Heap = tuple[Row, Row]  # Alice's values, and Bob's


def _random_heap(rng: Random, size: int, values: Bounds) -> Heap:
    """Drawn from bytes, which is many times quicker than a randint for each value."""
    low, high = values
    drawn = [low + byte % (high - low + 1) for byte in rng.randbytes(2 * size)]
    return drawn[:size], drawn[size:]


def _tune(rng: Random, heap: Heap, values: Bounds, target: int) -> bool:
    """Edit the heap in place until Alice ends ahead by the target, and say whether that worked.

    Moving a point from Bob's value of a stone to Alice's keeps the order of play, and raises her
    margin by one whoever takes that stone.
    """
    (alice, bob), (low, high) = heap, values
    gap = target - sum(sorted(map(add, alice, bob), reverse=True)[::2]) + sum(bob)
    gaining, losing = (alice, bob) if gap > 0 else (bob, alice)
    gap = abs(gap)
    for _ in range(4 * len(alice)):
        if not gap:
            break
        i = rng.randrange(len(alice))
        step = min(gap, high - gaining[i], losing[i] - low)
        gaining[i] += step
        losing[i] -= step
        gap -= step
    return not gap


def every_heap(alphabet: Sequence[int], length: Bounds) -> Iterator[Heap]:
    for size in range(length[0], length[1] + 1):
        rows = list(every_row(alphabet, (size, size)))
        yield from ((alice[:], bob[:]) for alice, bob in product(rows, rows))


def random_heaps(rng: Random, length: Bounds, values: Bounds) -> Iterator[Heap]:
    while True:
        yield _random_heap(rng, rng.randint(*length), values)


def knife_edge(rng: Random, length: Bounds, values: Bounds) -> Iterator[Heap]:
    """Games that are tied or decided by one point."""
    heaps = random_heaps(rng, length, values)
    for target in cycle([0, -1, 1]):
        yield next(heap for heap in heaps if _tune(rng, heap, values, target))


def shaped_heaps(size: int, values: Bounds) -> Iterator[Heap]:
    """Players who agree on every stone, and players whose values add up to the same throughout."""
    for row in shaped_rows(size, values):
        yield row, row[:]
        yield row[:], [sum(values) - value for value in row]


def highest_tie(size: int, value: int) -> Iterator[Heap]:
    yield [value] * size, [value] * size


def of_size(rng: Random, n: int) -> Heap:
    return _random_heap(rng, n, (1, 100))
