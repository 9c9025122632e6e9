"""Timing whole commands."""

import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil

JUDGE = str(Path(sys.executable).with_name("judge"))


def seconds(*commands, **options):
    """Wall time of the commands, one after another."""
    started = time.perf_counter()
    for command in commands:
        subprocess.run(command, check=True, capture_output=True, **options)
    return time.perf_counter() - started


def paired(first, second, rounds):
    """Median times of two jobs and of their ratio. They alternate, so both meet the same noise."""
    first(), second()
    pairs = [(first(), second()) for _ in range(rounds)]
    firsts, seconds_ = zip(*pairs, strict=True)
    return median(firsts), median(seconds_), median(b / a for a, b in pairs)


def peak_mb(command):
    """Peak memory of the command's own process, without its children."""
    peak = 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.002)
    return peak / 2**20
