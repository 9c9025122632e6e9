"""Getting a child for this platform, started ahead of need where that saves time."""

import os
import sys

if sys.platform == "win32":
    from judge.execution.windows import WindowsChild as Child
else:
    from judge.execution.posix import PosixChild as Child

__all__ = ["Child", "discard", "discard_spare", "prepare_spare", "take_child"]

_spares: list[Child] = []


def prepare_spare() -> None:
    if not _spares:
        _spares.append(Child())


def take_child() -> Child:
    return _take_spare() or Child()


def discard_spare() -> None:
    while spare := _take_spare():
        discard(spare)


def _take_spare() -> Child | None:
    try:
        return _spares.pop()  # without looking first, as another thread may take it
    except IndexError:
        return None


def discard(child: Child) -> None:
    """Clear away a child that never ran."""
    child.kill()
    os.close(child.requests)
    os.close(child.replies)
    child.scratch.remove()
