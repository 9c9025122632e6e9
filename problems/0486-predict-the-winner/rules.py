"""Take an end; a tie is a win for the first player."""

from common.take_an_end import TakeAnEnd, margin


class Rules(TakeAnEnd):
    def answer(self, value: int) -> bool:
        return value >= 0

    def remarks(self) -> list[str]:
        remarks = []
        if len(self.row) % 2 == 0:
            remarks.append(
                "The length is even, so the first player cannot lose: they can take all the even "
                "positions or all the odd ones, whichever hold more."
            )
        if margin(self.row) == 0:
            remarks.append("The scores end level, and a tie counts as a win for the first player.")
        return remarks
