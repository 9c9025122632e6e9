"""The values that cross between the judge and a solution, and their declared types.

A type is the text that a spec writes: `int`, `long`, `float`, `bool`, `string` or `list[TYPE]`.
"""

import json
from typing import Any, TypeAlias

Value: TypeAlias = Any  # anything that JSON can hold
Arguments: TypeAlias = list[Value]

_INTEGER_BITS = {"int": 32, "long": 64}
_LARGEST_FLOAT = 1.7e308

_encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


def to_text(value: Value) -> str:
    """Write a value as LeetCode does."""
    return _encode(value)


def element_type(declared: str) -> str | None:
    """Return the T of `list[T]`, or None for a scalar type."""
    return declared[len("list[") : -1] if declared.startswith("list[") else None


def has_type(value: Value, declared: str) -> bool:
    if element := element_type(declared):
        if type(value) is not list:
            return False
        if element in _INTEGER_BITS and set(map(type, value)) == {int}:
            value = [min(value), max(value)]  # the rest lie between; rows can be long
        return all(has_type(item, element) for item in value)
    if bits := _INTEGER_BITS.get(declared):
        return type(value) is int and -(1 << (bits - 1)) <= value < 1 << (bits - 1)
    if declared == "float":
        return type(value) in (int, float) and abs(value) < _LARGEST_FLOAT
    return type(value) is (bool if declared == "bool" else str)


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
