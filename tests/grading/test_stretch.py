import pytest

from tests.support import DOUBLE_PATH, DOUBLE_SPEC, double

STRETCH = """
groups: [{generator: large, stretch: true}]
stretch:
  note: A better method exists.
"""
WIDER = "  constraints: {n: {values: {max: 1000}}}"


@pytest.mark.parametrize(
    ("on_large", "wider", "verdict"),
    [
        ("while True: pass", "", "accepted"),
        ("[0] * 10**11", "", "accepted"),
        ("return 0", "", "wrong_answer"),
        ("1 / 0", "", "runtime_error"),
        ("return 0", WIDER, "accepted"),
        ("1 / 0", WIDER, "accepted"),
    ],
)
def test_a_failure_on_a_stretch_case(tight, on_large, wider, verdict):
    tight.write(DOUBLE_PATH, DOUBLE_SPEC + STRETCH + wider)
    tight.write("pack/problems/double/cases.py", "def large(): yield 100")
    tight.write("pack/solutions/double/reference.py", double())
    result = tight.submit(double(f"if n == 100:\n    {on_large}"))
    assert (result["verdict"], result["passed"]) == (verdict, 3)
    assert ("A better method exists." in "".join(result["notes"])) == (verdict == "accepted")
