"""Who wins when players add unused numbers until a total is reached, for all positions at once."""

from functools import reduce
from operator import or_


def won_positions(largest: int, total: int) -> int:
    """Bit s says whether the player to move wins once the numbers in bitmask s are used.

    The method is in 464's editorial. The total must be positive, and within reach.
    """
    by_sum = {0: 1}
    moves: dict[int, int] = {}  # a number's bit, and the positions that have not used it
    for number in range(1, largest + 1):
        bit = 1 << (number - 1)
        moves = {earlier: unused | unused << bit for earlier, unused in moves.items()}
        moves[bit] = (1 << bit) - 1
        for reached, positions in list(by_sum.items()):
            if reached + number < total:
                by_sum[reached + number] = by_sum.get(reached + number, 0) | positions << bit
    unfinished = reduce(or_, by_sum.values())
    won = 0
    for _ in moves:
        lost = ~won
        won = unfinished & reduce(or_, (lost >> bit & unused for bit, unused in moves.items()))
    return won
