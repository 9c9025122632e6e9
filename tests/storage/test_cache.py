import os

from tests.support import DOUBLE_PATH, DOUBLE_SPEC, double, nim


def test_only_the_first_submit_waits_and_says_so(tight):
    tight.write("a.py", double())
    assert "preparing the cases" in tight("submit", "a.py").stderr
    assert tight("submit", "a.py").stderr == ""


def test_a_damaged_cache_changes_no_verdict(judge, home):
    before = judge.submit(nim())
    for index, entry in enumerate(sorted((home / "cache").iterdir())):
        if entry.is_file():
            content = entry.read_bytes()
            entry.write_bytes(content[:40] if index % 2 else content.replace(b"F", b"T"))
    after = judge.submit(nim())
    assert (after["verdict"], after["total"]) == ("accepted", before["total"])


def test_an_edit_is_noticed_even_at_the_same_size_and_time(tight):
    tight.write(DOUBLE_PATH, DOUBLE_SPEC + "groups: [{generator: few}]")
    tight.write("pack/problems/common/numbers.py", "LAST = 50")
    tight.write(
        "pack/problems/double/cases.py", "from common.numbers import *\ndef few(): yield LAST"
    )
    tight.write("pack/solutions/double/reference.py", double(answer="2 * n + 0 * (n > 9)"))
    assert tight.cases("double")[-1]["expected"] == 100
    for name, old, new, expected in [
        ("problems/common/numbers.py", "50", "60", 120),
        ("solutions/double/reference.py", "+ 0", "+ 1", 121),
    ]:
        path = tight.folder / "pack" / name
        stamp = path.stat()
        path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
        os.utime(path, ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
        assert tight.cases("double")[-1]["expected"] == expected


def test_judges_that_fill_one_cache_at_once(judge, tmp_path):
    judge.environment["JUDGE_HOME"] = str(tmp_path / "new")
    judge.write("a.py", nim())
    processes = [judge.start("submit", "a.py") for _ in range(3)]
    assert [process.communicate()[0][:8] for process in processes] == ["Accepted"] * 3
