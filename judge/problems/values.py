"""The values that cross between the judge and a solution, and their declared types.

A type is the text that a spec writes: `int`, `long`, `float`, `bool`, `string` or `list[TYPE]`.
"""

import json
from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

Value: TypeAlias = Any  # anything that JSON can hold
Arguments: TypeAlias = list[Value]

_PYTHON_TYPES: dict[str, set[type]] = {
    "int": {int},
    "long": {int},
    "float": {float, int},
    "bool": {bool},
    "string": {str},
}
_BOUNDS = {"int": 2**31, "long": 2**63, "float": 1.7e308}

_encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


def to_text(value: Value) -> str:
    """Write a value as LeetCode does."""
    return _encode(value)


def element_type(declared: str) -> str | None:
    """Return the T of `list[T]`, or None for a scalar type."""
    return declared[len("list[") : -1] if declared.startswith("list[") else None


def scalar_type(declared: str) -> str:
    return declared.rpartition("[")[2].rstrip("]")


def stray_type(value: Value, declared: str) -> str | None:
    """Name the type that a value has where it should have another."""
    if (element := element_type(declared)) and type(value) is list:
        if set(map(type, value)) <= _PYTHON_TYPES.get(element, set()):
            return None
        stray = next(filter(None, (stray_type(item, element) for item in value)), None)
        return stray and f"a list holding {stray}"
    if type(value) in _PYTHON_TYPES.get(declared, ()):
        return None
    name = type(value).__name__
    return "None" if value is None else "an int" if name == "int" else f"a {name}"


def has_type(value: Value, declared: str) -> bool:
    """Whether it has the type, with every number in the range that all languages can hold."""
    if stray_type(value, declared):
        return False
    bound, numbers = _BOUNDS.get(scalar_type(declared)), scalars(value)
    return not bound or not numbers or (-bound <= min(numbers) and max(numbers) < bound)


def with_floats(value: Value) -> Value:
    return [with_floats(item) for item in value] if isinstance(value, list) else float(value)


def scalars(value: Value) -> list[Value]:
    """The value itself or, for a list, everything inside it at any depth."""
    if not isinstance(value, list):
        return [value]
    if list not in map(type, value):
        return value
    return [scalar for item in value for scalar in scalars(item)]


def shorten(text: str, width: int) -> str:
    """Cut the middle out of a text that is longer than `width`."""
    if len(text) <= width:
        return text
    head = (width - 5) * 2 // 3
    return f"{text[:head]} ... {text[head + 5 - width :]}"


def keep_end(text: str, width: int) -> str:
    """For a path, whose end tells the most."""
    return text if len(text) <= width else f"...{text[3 - width :]}"


def brief_input(text: str, width: int = 60) -> str:
    """A case's arguments for a message, without the brackets of their JSON list."""
    return shorten(text[1:-1], width)


def batches(texts: Iterable[str], characters: int) -> Iterator[list[str]]:
    """Group inputs so that many small ones travel together, and a large one alone."""
    batch: list[str] = []
    for text in texts:
        batch.append(text)
        if sum(map(len, batch)) >= characters:
            yield batch
            batch = []
    if batch:
        yield batch
