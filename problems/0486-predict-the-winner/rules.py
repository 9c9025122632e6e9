"""Take an end; a tie is a win for the first player."""

from common.take_an_end import TakeAnEnd


class Rules(TakeAnEnd):
    def answer(self, value: int) -> bool:
        return value >= 0
