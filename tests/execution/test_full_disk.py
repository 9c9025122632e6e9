"""A full disk is the judge's trouble, and never a verdict. Each test mounts a small one."""

import shutil
import subprocess

import pytest

from judge.storage.history import attempts
from tests.support import DOUBLE_PATH, double

UNSHARE = ["unshare", "--map-root-user", "--mount"]


@pytest.fixture(autouse=True)
def mounting(tmp_path):
    trial = [*UNSHARE, "mount", "-t", "tmpfs", "none", tmp_path]
    if not shutil.which("unshare") or subprocess.run(trial, capture_output=True).returncode:
        pytest.skip("needs a mount namespace")


def on_small_disk(judge, *arguments, free_kib):
    """Return the status and the errors. What the judge prints is followed by what it left there."""
    script = f"""
        mount -t tmpfs -o size={free_kib + 4}k none "$TMPDIR" && echo >"$TMPDIR/.filler"
        "$@"; status=$?; ls "$TMPDIR"; exit $status
    """
    with judge.start(*arguments, prefix=[*UNSHARE, "sh", "-c", script, "sh"]) as process:
        printed, errors = process.communicate()
    assert printed == ""
    return process.returncode, errors


JAVA = 'class Solution { int twice(int n) { System.out.print("x".repeat(1 << 20)); return 2*n; } }'
CPP = "struct Solution { int twice(int n) { cout << string(1 << 20, 'x'); return 2 * n; } };"
FILLS_AND_FREES = "import tempfile\nwith tempfile.TemporaryFile() as f: f.write(bytes(1 << 21))"


@pytest.mark.parametrize(
    ("name", "source", "free_kib"),
    [
        pytest.param("a.py", double("print(n)"), 0, id="from the start"),
        pytest.param("a.py", double("print('x' * 99_999)"), 64, id="by prints"),
        pytest.param("a.py", double(FILLS_AND_FREES), 1024, id="for a moment"),
        pytest.param("a.java", JAVA, 1024, id="java", marks=pytest.mark.slow),
        pytest.param("a.cpp", CPP, 1024, id="cpp", marks=pytest.mark.slow),
    ],
)
def test_a_full_temporary_folder_is_no_verdict(tight, request, name, source, free_kib):
    spec = tight.folder / DOUBLE_PATH
    spec.write_text(spec.read_text().replace("output_mb: 1", "output_mb: 16"))
    # Like no other in the history, which all workers share.
    name = tight.write(f"full disk {request.node.callspec.id} {name}".replace(" ", "_"), source)
    status, errors = on_small_disk(tight, "submit", name, free_kib=free_kib)
    assert status == 3
    assert "the temporary folder is full" in errors
    assert tight.result(name)["verdict"] == "accepted"
    assert [each.verdict for each in attempts() if each.file.endswith(name)] == ["accepted"]


def test_a_starter_on_a_full_disk_leaves_no_file(judge):
    status, errors = on_small_disk(judge, "new", "292", judge.temporary, free_kib=0)
    assert status == 2
    assert "cannot be written: No space left" in errors
