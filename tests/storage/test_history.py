import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import nim

# Spills uncommitted pages into the file, as a large write does, and dies before the commit.
KILLED_IN_MID_WRITE = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1])
database.execute("PRAGMA cache_size = 1")
database.execute("UPDATE submissions SET verdict = 'lost', source = zeroblob(5000000)")
os._exit(9)
"""


@pytest.fixture
def file(home):
    return home / "history.sqlite3"


def test_an_attempt_is_listed_and_printed_again(judge, file):
    source = nim("# déjà vu", answer="None").replace("\n", "\r\n").encode()
    judge.submit(source)
    judge.submit(nim())
    first, second = judge.json("history", "nim-game")["submissions"]
    assert (first["problem"], first["verdict"]) == ("292", "wrong_answer")
    assert (second["verdict"], second["passed"]) == ("accepted", second["total"])
    assert "Wrong Answer" in judge("history").stdout
    assert judge.json("history", "486") == {"submissions": []}
    with judge.start("history", "--show", first["id"]) as process:
        assert process.stdout.buffer.read() == source


def test_format_1_still_opens(judge, file):
    with closing(sqlite3.connect(file)) as database:
        database.executescript((Path(__file__).parent / "history-format-1.sql").read_text())
    judge.submit(nim())
    old, new = judge.json("history")["submissions"]
    assert (old["problem"], old["submitted_at"], new["id"]) == ("877", "2026-12-31T12:00:00Z", 2)
    assert judge("history", "--show", "1").stdout == "def stoneGame(piles): return True"


def make_newer(file):
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA user_version = 99")


def damage_a_page(file):
    file.write_bytes(file.read_bytes()[:4096] + b"\xff" * 4096)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (make_newer, "newer"),
        (damage_a_page, "damaged"),
        (lambda file: file.write_text("my notes"), "damaged"),
    ],
)
def test_a_newer_or_damaged_file_is_left_untouched(judge, file, spoil, cause):
    judge.submit(nim())
    spoil(file)
    before = file.read_bytes()
    done = judge("submit", "a.py")
    assert (done.returncode, done.stdout[:8]) == (0, "Accepted")
    assert cause in done.stderr
    assert cause in judge.refusal("history")
    assert judge("list").returncode == 0
    assert file.read_bytes() == before


def test_a_home_that_cannot_be_written_costs_no_verdict(judge, home):
    shutil.rmtree(home)
    home.write_text("a file, where a folder should be")
    done = judge("submit", judge.write("a.py", nim()))
    assert (done.returncode, done.stdout[:8]) == (0, "Accepted")
    assert "not recorded" in done.stderr


def test_parallel_submissions_are_all_kept(judge, file):
    judge.write("a.py", nim())
    for process in [judge.start("submit", "a.py") for _ in range(8)]:
        process.communicate()
    assert len(judge.json("history")["submissions"]) == 8


def test_a_kill_in_mid_write_loses_no_row(judge, file):
    judge.submit(nim())
    subprocess.run([sys.executable, "-c", KILLED_IN_MID_WRITE, file], check=False)
    assert file.stat().st_size > 1_000_000
    judge.submit(nim())
    assert [row["verdict"] for row in judge.json("history")["submissions"]] == ["accepted"] * 2
