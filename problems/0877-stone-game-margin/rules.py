"""Take an end; the answer is the first player's lead."""

from common.take_an_end import TakeAnEnd


class Rules(TakeAnEnd):
    def answer(self, value: int) -> int:
        return value
