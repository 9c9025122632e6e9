"""The cases are the same on every platform and Python version.

After a deliberate change to a problem, copy its new digest from the failure into digests.json.
"""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from judge.problems.catalog import Catalog

DIGESTS = json.loads(Path(__file__).with_name("digests.json").read_text())


@pytest.mark.parametrize("problem", [problem.id for problem in Catalog.load().problems])
def test_the_cases_have_not_drifted(judge, problem):
    listed = judge("cases", problem).stdout
    assert listed.count("\n") >= 200
    assert sha256(listed.encode()).hexdigest()[:16] == DIGESTS.get(problem)
