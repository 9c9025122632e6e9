"""Take an end; the player with more stones wins."""

from common.take_an_end import TakeAnEnd


class Rules(TakeAnEnd):
    def answer(self, value: int) -> bool:
        return value > 0

    def remarks(self) -> list[str]:
        even, odd = sum(self.row[::2]), sum(self.row[1::2])
        parity, end = ("even", "left") if even > odd else ("odd", "right")
        return [
            f"Counting from 0, the piles at even positions hold {even} stones and those at odd "
            f"positions hold {odd}.",
            f"The first player can take every {parity} position: start at the {end} end, then "
            "always take from the end that the other player has just taken from.",
            f"That wins {max(even, odd)} to {min(even, odd)}, and best play does at least as well. "
            "An odd total makes one sum the larger on every legal row, so the answer is always "
            "true.",
        ]
