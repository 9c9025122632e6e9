"""Parsing a solution, with every way that it can fail turned into a SyntaxError."""

import ast
import warnings

from judge.languages.base import Source


def parse(source: Source) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source.content, source.path)
    except (RecursionError, MemoryError):
        raise SyntaxError("the code is nested too deeply for Python's compiler") from None
    except ValueError as error:
        raise SyntaxError(str(error)) from None
