"""A game played out by minimax, for `explain` and for failure reports."""

import time
from typing import Any, NamedTuple

from judge.problems.games import Game, Minimax, Move, Table, TooLargeError, new_game
from judge.problems.model import Problem
from judge.problems.scripts import blamed_on
from judge.problems.values import Arguments

SEARCH_BUDGET = 300_000  # moves; about a second
MAX_TURNS = 1000

_LINE_SECONDS = 1.0
_BRIEF_BUDGET = 60_000
_BRIEF_TURNS = 5


class Turn(NamedTuple):
    player: int  # 0 moves first
    before: Any
    move: Move[Any]
    scores: tuple[int, int]  # after the move


class Playout(NamedTuple):
    game: Game[Any]
    value: int | None  # None when the game is too large to search
    turns: list[Turn]
    finished: bool
    table: Table | None = None
    remarks: tuple[str, ...] = ()


def player_name(game: Game[Any], player: int) -> str:
    return "The player" if game.players == 1 else ("Alice", "Bob")[player]


def next_player(game: Game[Any], turns: list[Turn]) -> int:
    return len(turns) % game.players


def position(game: Game[Any], turns: list[Turn]) -> Any:
    return turns[-1].move.state if turns else game.start


def take_turn(game: Game[Any], turns: list[Turn], move: Move[Any]) -> Turn:
    player = next_player(game, turns)
    first, second = turns[-1].scores if turns else (0, 0)
    scores = (first, second + move.gain) if player else (first + move.gain, second)
    return Turn(player, position(game, turns), move, scores)


def play_out(problem: Problem, arguments: Arguments, budget: int = SEARCH_BUDGET) -> Playout:
    game = new_game(problem, arguments, "showing optimal play")
    search = Minimax(game, budget)
    value, finished, table = None, False, None
    turns: list[Turn] = []
    with blamed_on(problem, "rules.py"):
        try:
            value = search.value(game.start)
            search.refill()
            stop = time.monotonic() + _LINE_SECONDS
            while move := search.best_move(position(game, turns)):
                if len(turns) == MAX_TURNS or time.monotonic() > stop:
                    break
                turns.append(take_turn(game, turns, move))
            finished = not move
            table = game.table(search.value)
        except TooLargeError:
            pass
        return Playout(game, value, turns, finished, table, tuple(game.remarks()))


def outcome_text(game: Game[Any], value: int) -> str:
    """Word the value of the start."""
    if game.players == 1:
        return f"The best total is {value}."
    if value == 0:
        return "The game is tied."
    winner = player_name(game, int(value < 0))
    return f"{winner} ends ahead by {abs(value)}." if game.scored else f"{winner} wins."


def score_text(game: Game[Any], turn: Turn) -> str:
    return " to ".join(map(str, turn.scores[: game.players])) if game.scored else ""


def turn_text(game: Game[Any], turn: Turn) -> str:
    score = score_text(game, turn)
    return f"{player_name(game, turn.player)} {turn.move.text}{score and f' ({score})'}"


def ending_text(game: Game[Any], turns: list[Turn]) -> str:
    if reason := game.ending(position(game, turns)):
        return reason
    return "" if game.scored else f"{player_name(game, next_player(game, turns))} has no move."


def brief_account(problem: Problem, arguments: Arguments) -> list[str]:
    """Optimal play in a few lines."""
    game, value, turns, finished, *_ = play_out(problem, arguments, _BRIEF_BUDGET)
    if value is None:
        return []
    shown = turns if len(turns) <= _BRIEF_TURNS + 1 else turns[: _BRIEF_TURNS - 1]
    lines = [turn_text(game, turn) for turn in shown]
    if len(lines) < len(turns):
        final = score_text(game, turns[-1]) if finished else ""
        lines.append(f"and so on{final and f', ending {final}'}")
    ending = ending_text(game, turns) if finished else ""
    return [*lines, f"{ending} {outcome_text(game, value)}".strip()]
