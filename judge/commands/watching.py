"""judge submit --watch

Each verdict comes from a judge process of its own, so a save can end a run at any point.
"""

import os
import subprocess
import sys
import time
from argparse import Namespace
from contextlib import suppress

from judge.errors import UsageError
from judge.execution.children import discard_spare
from judge.grading.discovery import source_files
from judge.languages.registry import language_of
from judge.reports import terminal
from judge.reports.terminal import DIM, Styled

_POLL_SECONDS = 0.02
_CLEAR_SCREEN = "\x1b[H\x1b[2J"

_Stamps = dict[str, tuple[int, int, int, int]]


def watch(options: Namespace) -> int:
    if options.json:
        raise UsageError("--json prints one document, so it cannot go with --watch; drop one")
    for path in options.paths:
        if not os.path.exists(path):
            raise UsageError(f"{path}: no such file or folder; check the path")
        if not os.path.isdir(path):
            language_of(path)
    discard_spare()
    command = [sys.executable, "-P", "-m", "judge", *(a for a in sys.argv[1:] if a != "--watch")]
    stamps = _stamps(options)
    while True:
        if terminal.takes_escapes(sys.stdout):
            sys.stdout.write(_CLEAR_SCREEN)
            sys.stdout.flush()
        with subprocess.Popen(command, stdin=subprocess.DEVNULL) as judging:
            try:
                stamps = _next_save(options, stamps, judging)
            finally:
                judging.kill()


def _next_save(options: Namespace, before: _Stamps, judging: "subprocess.Popen[bytes]") -> _Stamps:
    """Wait until the files have changed and are still again, as some editors save in steps."""
    seen, announced = before, False
    while True:
        looked = time.monotonic()
        now = _stamps(options)
        complete = all(path in now or os.path.isdir(path) for path in options.paths)
        if now != before and now == seen and complete:
            return now
        seen = now
        if not announced and judging.poll() is not None:
            announced = True
            terminal.say("", [Styled("Watching for the next save; Ctrl-C stops.", DIM)])
        time.sleep(max(_POLL_SECONDS, 2 * (time.monotonic() - looked)))


def _stamps(options: Namespace) -> _Stamps:
    stamps = {}
    for path in options.paths:
        for file in source_files(path, options.exclude) if os.path.isdir(path) else [path]:
            with suppress(OSError):  # gone for a moment, in a save by rename
                status = os.stat(file)
                stamps[file] = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return stamps
