"""judge add"""

import os
import shutil
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import ExitStack, suppress

from judge.commands.lookups import Suites, catalog
from judge.commands.options import add_json
from judge.errors import UsageError
from judge.files import MIB, decoded, read_text
from judge.languages.base import Source
from judge.languages.registry import read_source
from judge.pages.page import read_page
from judge.pages.signatures import outline_of
from judge.pages.specs import spec_of
from judge.pages.writing import spec_text
from judge.problems.catalog import own_pack
from judge.problems.model import SPEC_FILE, Problem, slugify
from judge.problems.spec import parse_spec
from judge.problems.wording import why_only_examples
from judge.reports import results, terminal
from judge.reports.statements import terms
from judge.text import shell_word

USAGE = "PAGE FILE"
EXAMPLE = "page.txt house_robber_ii.py --reference brute_force.py"

_MAX_PAGE_BYTES = 2 * MIB


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "page", metavar="PAGE", help="the page's text, Markdown or HTML; - is standard input"
    )
    parser.add_argument("file", metavar="FILE", help="its starter or a solution, for the signature")
    parser.add_argument(
        "--reference", metavar="FILE", help="a right solution, however slow, to answer drawn cases"
    )
    parser.add_argument("--into", metavar="DIR", help="the pack to add it to (default: your own)")
    add_json(parser)


def run(options: Namespace) -> int:
    source = read_source(options.file)
    reference = read_source(options.reference) if options.reference else None
    name = "standard input" if options.page == "-" else options.page
    page = read_page(name, _page_text(options.page))
    text = spec_text(spec_of(page, outline_of(source)))
    pack = os.path.abspath(options.into or own_pack())
    folder = os.path.join(pack, "problems", f"{page.number:0>4}-{slugify(page.title)}")
    try:
        problem = Problem(parse_spec(SPEC_FILE, text), folder)
    except UsageError as error:
        raise UsageError(f"{name}: this page makes no valid problem: {error}") from None
    _refuse_twin(problem, pack, options)
    with ExitStack() as undo:
        cases = _write(problem, text, reference, undo)
        undo.pop_all()
    if options.json:
        terminal.say_json({"id": problem.id, "folder": folder, "unread": problem.unread})
    else:
        terminal.say(*_report(problem, cases, options))
    return 0


def _page_text(path: str) -> str:
    if path != "-":
        return read_text(path, _MAX_PAGE_BYTES, "page")
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        terminal.warn(f"paste the page, then press {end} on a new line")
    content = sys.stdin.buffer.read(_MAX_PAGE_BYTES + 1)
    return decoded("standard input", content, _MAX_PAGE_BYTES, "page")


def _refuse_twin(problem: Problem, pack: str, options: Namespace) -> None:
    """Two problems with one id would stop every command."""
    problems = os.path.join(pack, "problems")
    names = os.listdir(problems) if os.path.isdir(problems) else []
    twins = [p.folder for p in catalog(options).problems if p.id == problem.id]
    twins += [os.path.join(problems, n) for n in names if n.startswith(f"{problem.id:0>4}-")]
    if twins:
        raise UsageError(f"the judge already has problem {problem.id}, in {twins[0]}; it was kept")


def _write(problem: Problem, text: str, reference: Source | None, undo: ExitStack) -> int:
    """Return how many cases it has. `undo` learns how to take back all that was made."""
    files = {problem.spec_path: text.encode()}
    if reference:
        name = "reference" + os.path.splitext(reference.path)[1].lower()
        files = {os.path.join(problem.solutions_folder, name): reference.content} | files
    for path, content in files.items():
        try:
            _make_folder(os.path.dirname(path), undo)
            undo.callback(shutil.rmtree, os.path.dirname(path), ignore_errors=True)
            with open(path, "xb") as file:
                file.write(content)
        except FileExistsError as error:
            raise UsageError(f"{error.filename}: already exists, and was kept; move it") from None
        except OSError as error:
            raise UsageError(f"{path}: cannot be written: {error.strerror}") from None
    try:
        return len(Suites(quiet=True)(problem).ordinary)
    except UsageError as error:  # it names files that are about to go
        said = str(error).replace(problem.spec_path, "the page")
        raise UsageError(
            said.replace(next(iter(files)), reference.path if reference else "")
        ) from None


def _make_folder(folder: str, undo: ExitStack) -> None:
    if not os.path.exists(parent := os.path.dirname(folder)):
        with suppress(FileExistsError):  # another `add` may have made it just now
            _make_folder(parent, undo)
    os.mkdir(folder)
    undo.push(lambda *exception: _remove_if_empty(folder))


def _remove_if_empty(folder: str) -> None:
    with suppress(OSError):
        os.rmdir(folder)


def _report(problem: Problem, cases: int, options: Namespace) -> Iterator[terminal.Line]:
    yield [terminal.Styled("Added", terminal.GREEN), f"  {problem}"]
    yield from terms(problem)
    examples = len(problem.spec["examples"])
    drawn = f", and {cases - examples:,} drawn from the constraints" if cases > examples else ""
    yield from results.field("Cases", f"{examples} example{'s' if examples > 1 else ''}{drawn}")
    for reason in why_only_examples(problem):
        yield from results.field("Note", reason)
    command = f"judge submit {shell_word(options.file)} --problem {problem.id}"
    if options.into:
        command += f" --problems {shell_word(options.into)}"
    for label, text in ("Spec", problem.spec_path), ("Next", command):  # whole, to be copied
        yield [terminal.Styled(f"{label:<10}", terminal.BOLD), text]
