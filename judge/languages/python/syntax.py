"""Parsing a solution, with every way that it can fail turned into a SyntaxError."""

import ast
import warnings
from threading import Lock

from judge.languages.base import Source

# A warning would quote the user's line, unescaped, on the judge's own terminal.
warnings.simplefilter("ignore", SyntaxWarning)
_parsing = Lock()  # before Python 3.11.8, two threads in ast.parse can upset each other


def parse(source: Source) -> ast.Module:
    try:
        with _parsing:
            return ast.parse(source.content, source.path)
    except (RecursionError, MemoryError):
        raise SyntaxError("the code is nested too deeply for Python's compiler") from None
    except ValueError as error:
        raise SyntaxError(str(error)) from None
