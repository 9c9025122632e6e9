"""judge submit, for folders and for several files."""

import json
import os
import sys
from argparse import Namespace

from judge.coaching.lessons import coach
from judge.commands.options import NOT_ACCEPTED, Suites, candidates
from judge.commands.parallel import map_in_parallel
from judge.commands.recording import record
from judge.errors import UsageError
from judge.grading.discovery import Skipped, source_files, triage
from judge.grading.judging import Result, judge
from judge.grading.submission import Submission
from judge.languages.registry import language_of
from judge.reports import terminal
from judge.reports.documents import result_document
from judge.reports.summary import summary, write_report


def submit_many(options: Namespace) -> int:
    problems, suites = candidates(options), Suites(quiet=True)
    named = {path for path in options.paths if not os.path.isdir(path)}

    def judge_file(path: str) -> Result | Skipped:
        submission = triage(path, problems)
        if not isinstance(submission, Submission):
            return submission
        result = judge(submission, suites)
        if path in named:
            record(result, submission.source.content)
        coach(submission, suites(result.problem), result)
        return result

    outcomes = map_in_parallel(judge_file, files_of(options), options.jobs, "files")
    judged = [outcome for outcome in outcomes if isinstance(outcome, Result)]
    skipped = [outcome for outcome in outcomes if isinstance(outcome, Skipped)]
    if not judged:
        for file, reason, unrelated in skipped:
            if not unrelated:
                raise UsageError(f"{file}: {reason}")
        raise UsageError(
            f"{', '.join(options.paths)}: no solution to a known problem here "
            f"({len(skipped)} source files skipped); `judge list` shows the problems"
        )
    if options.json:
        _say_document(judged, skipped)
    else:
        terminal.say(*summary(judged, skipped))
    if options.junit:
        write_report(options.junit, judged, skipped)
    return NOT_ACCEPTED if any(result.failure for result in judged) else 0


def files_of(options: Namespace) -> list[str]:
    files: dict[str, str] = {}
    for path in options.paths:
        if not os.path.exists(path):
            raise UsageError(f"{path}: no such file or folder; check the path")
        if not os.path.isdir(path):
            language_of(path)
        for file in source_files(path, options.exclude) if os.path.isdir(path) else [path]:
            files.setdefault(os.path.abspath(file), file)
    return list(files.values())


def _say_document(judged: list[Result], skipped: list[Skipped]) -> None:
    """One result at a time, since each may hold a large input."""
    sys.stdout.write('{"results": [')
    for index, result in enumerate(judged):
        sys.stdout.write(", " * bool(index) + json.dumps(result_document(result)))
    listed = [{"file": file, "reason": reason} for file, reason, _ in skipped]
    sys.stdout.write(f'], "skipped": {json.dumps(listed)}}}\n')
