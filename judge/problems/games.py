"""What a problem's rules.py describes, and the one minimax that plays every game.

The value of a state is what the player to move ends up ahead by, from there on, under optimal
play. In a game without points, 1 is a win, -1 a loss and 0 a draw.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from heapq import heapify, heappop, heappush
from typing import Generic, NamedTuple, TypeVar

from judge.activity import Activity
from judge.problems.tables import Cell as Cell
from judge.problems.tables import Table as Table
from judge.problems.values import Value

State = TypeVar("State", bound=Hashable)

WIN, DRAW, LOSS = 1, 0, -1


class Move(NamedTuple, Generic[State]):
    key: str  # what a player types to make it, such as "L" or "2"
    text: str  # follows the player's name, such as "takes 5 from the left"
    gain: int  # points for the player who moves
    state: State


class Game(ABC, Generic[State]):
    """One game on one input. rules.py defines `Rules`, a subclass made from the arguments."""

    players = 2  # or 1, who then makes every move and collects every gain
    scored = True  # False when the game is only won or lost
    names = ("Alice", "Bob")  # the first moves first
    # True when a position can come again, which is a draw. Such a game has no points, and its
    # state says whose turn it is.
    repeats = False
    start: State

    @abstractmethod
    def moves(self, state: State) -> Iterable[Move[State]]:
        """Every legal move. The game is over when there is none."""

    def payoff(self, state: State) -> int:
        """The value of a finished game for the player who would move next."""
        return 0 if self.scored else LOSS

    @abstractmethod
    def answer(self, value: int) -> Value:
        """The problem's answer, given the value of the start."""

    @abstractmethod
    def describe(self, state: State) -> str:
        """The position as one line for a person."""

    def ending(self, state: State) -> str:
        """A sentence on why the game is over, where that is not just that no move is left."""
        return ""

    def total(self, value: int) -> str:
        """A sentence on what the game comes to, for one that is played for a sum and not to win."""
        return ""

    def shortcut(self, state: State) -> int | None:
        """A state's value by theory, for games too large to search. Verify checks it."""
        return None

    def table(self, value: Callable[[State], int]) -> Table | None:
        """The DP table that teaches this input, or None when it is too large to draw."""
        return None

    def remarks(self) -> list[str]:
        """Sentences that explain this input's answer beyond the moves."""
        return []


class TooLargeError(Exception):
    """The search would look at more moves than its budget."""


class Minimax(Generic[State]):
    def __init__(self, game: Game[State], budget: int, *, shortcuts: bool = True) -> None:
        self.game = game
        self.values: dict[State, int] = {}
        self._turns_left: dict[State, int] = {}  # in a game that repeats, unless it is drawn
        self._budget = self._left = budget
        self._shortcuts = shortcuts

    @Activity("searching the game")
    def value(self, root: State) -> int:
        if self.game.repeats and root not in self.values:
            self._solve_backwards(root)
        # An explicit stack, since games can last far longer than Python's recursion limit.
        stack: list[tuple[State, list[Move[State]] | None]] = [(root, None)]
        while stack:
            state, moves = stack.pop()
            if moves is not None:
                self.values[state] = max(map(self.outcome, moves))
            elif state in self.values:
                continue
            elif self._shortcuts and (known := self.game.shortcut(state)) is not None:
                self._spend()
                self.values[state] = known
            elif moves := self.moves(state):
                stack.append((state, moves))
                stack.extend((move.state, None) for move in moves if move.state not in self.values)
            else:
                self.values[state] = self.game.payoff(state)
        return self.values[root]

    def moves(self, state: State) -> list[Move[State]]:
        moves = []
        for move in self.game.moves(state):
            self._spend()
            moves.append(move)
        return moves

    def outcome(self, move: Move[State]) -> int:
        """What a move is worth to the player who makes it."""
        rest = self.values.get(move.state)
        if rest is None:
            rest = self.value(move.state)
        return move.gain + (rest if self.game.players == 1 else -rest)

    def best_move(self, state: State) -> Move[State] | None:
        return max(self.moves(state), key=self.merit, default=None)

    def merit(self, move: Move[State]) -> tuple[int, int]:
        """Where positions repeat, a winner must hurry or go round for ever; a loser holds out."""
        outcome = self.outcome(move)
        return outcome, -outcome * self._turns_left.get(move.state, 0)

    def refill(self) -> None:
        self._left = self._budget

    def _solve_backwards(self, root: State) -> None:
        """Settle positions from the ends of the game, nearest first. What stays open is drawn."""
        states, numbers = [root], {root: 0}
        parents: list[list[int]] = [[]]
        open_moves, settled = [], []
        for number, state in enumerate(states):
            moves = [] if state in self.values else self.moves(state)
            open_moves.append(len(moves))
            if not moves:
                value = self.values[state] if state in self.values else self.game.payoff(state)
                if value != DRAW:
                    settled.append((self._turns_left.get(state, 0), number, value))
            for move in moves:
                if numbers.setdefault(move.state, len(states)) == len(states):
                    states.append(move.state)
                    parents.append([])
                parents[numbers[move.state]].append(number)
        self.values |= dict.fromkeys(states, DRAW)
        heapify(settled)
        while settled:
            turns, number, value = heappop(settled)
            self.values[states[number]], self._turns_left[states[number]] = value, turns
            for parent in parents[number]:
                if open_moves[parent]:
                    open_moves[parent] = 0 if value == LOSS else open_moves[parent] - 1
                    if not open_moves[parent]:
                        heappush(settled, (turns + 1, parent, -value))

    def _spend(self) -> None:
        self._left -= 1
        if self._left < 0:
            raise TooLargeError
