import subprocess
import sys

import pytest

from tests.support import ROOT, posix_only


@posix_only
@pytest.mark.slow
def test_the_run_works_on_the_smallest_problem():
    pytest.importorskip("cosmic_ray", reason="toolchain: needs the dev extra")
    command = [sys.executable, "-m", "tests.mutation", "292", "--seconds", "0.5"]
    table = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()[-1]
    _, mutants, caught, _, missed = table.replace("|", " ").split()
    assert int(caught) > 0.9 * int(mutants) > 0
    assert missed == "0"
