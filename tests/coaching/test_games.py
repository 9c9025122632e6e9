"""explain and play."""

import pytest

from judge.coaching.match import Match
from judge.coaching.optimal_play import play_out
from judge.problems.catalog import Catalog
from judge.problems.games import new_game
from judge.reports.games import explanation
from judge.reports.terminal import STANDOUT, Styled

PROBLEMS = Catalog.load().problems


def test_the_table_and_the_moves_of_877(judge):
    document = judge.json("explain", "877", "[5,3,4,5]")
    table = [[5, 2, 4, 1], [None, 3, 1, 4], [None, None, 4, 1], [None, None, None, 5]]
    assert (document["answer"], document["value"], document["table"]) == (True, 1, table)
    assert document["moves"][-1]["scores"] == [9, 8]
    assert "even positions hold 9" in document["remarks"][0]


def test_the_cells_on_the_optimal_line_stand_out():
    playout = play_out(Catalog.load().find("877"), [[5, 3, 4, 5]])
    parts = [part for line in explanation(playout, True) if isinstance(line, list) for part in line]
    marked = [part.text for part in parts if isinstance(part, Styled) and part.style == STANDOUT]
    assert marked == ["1", "3", "1", "4"]


def test_294_shows_grundy_numbers(judge):
    assert "Grundy" in judge("explain", "294", "--++++-+++").stdout


@pytest.mark.parametrize(
    ("problem", "words", "answer"),
    [
        ("292", [str(2**31 - 1)], "true"),
        ("877", [str([1] * 499 + [2])], "true"),
        ("464", ["20", "210"], "false"),
    ],
    ids=["292", "877", "464"],
)
def test_a_large_input_is_summarised(judge, problem, words, answer):
    lines = judge("explain", problem, *words).stdout.splitlines()
    assert len(lines) < 70
    assert lines[-1].split() == ["Answer", answer]


@pytest.mark.parametrize("problem", PROBLEMS, ids=lambda problem: problem.id)
def test_every_example_plays_out_to_its_answer(problem):
    for example in problem.written("examples"):
        playout = play_out(problem, example.input)
        assert playout.game.answer(playout.value) == example.expected
        assert list(explanation(playout, example.expected))
        match = Match(new_game(problem, example.input, "play"), human=0)
        while moves := match.moves():
            assert len({move.key.lower() for move in moves}) == len(moves)
            match.play(match.best_move())
        assert (match.lead(), match.worst_slip()) == (playout.value, None)


def test_play_asks_again_and_shows_the_losing_move(judge):
    done = judge("play", "292", "5", stdin="7\n\n2\n")
    assert done.stdout.count("not a legal move") == 2
    assert "You lose." in done.stdout
    assert "Turn 1 threw the game away" in done.stdout
    assert "best was 1" in done.stdout


def test_playing_second_and_winning(judge):
    assert "You win." in judge("play", "486", "[1,5,2]", "--second", stdin="l\nr\nl\n").stdout


def test_play_ends_cleanly_at_the_end_of_input(judge):
    done = judge("play", "877")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Stopped" in done.stdout
