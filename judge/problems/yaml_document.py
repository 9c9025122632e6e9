"""YAML read strictly, with the line of every value kept for error messages."""

import re
from collections.abc import Sequence
from typing import Any

import yaml

from judge.errors import UsageError

MAX_DEPTH = 20
MAX_VALUES = 1_000_000  # counted with aliases expanded

KeyPath = Sequence[str | int]


class _Loader(yaml.SafeLoader):
    """Refuses what plain YAML lets through: duplicate keys, deep nesting and alias bombs."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self._depth = 0
        self._sizes: dict[yaml.Node, int] = {}

    def compose_node(self, parent: Any, index: Any) -> Any:
        mark = self.peek_event().start_mark  # type: ignore[no-untyped-call]
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise _refusal(f"nested more than {MAX_DEPTH} deep; flatten it", mark)
        node = super().compose_node(parent, index)
        self._depth -= 1
        if node is not None and node not in self._sizes:
            self._sizes[node] = self._measure(node)
            if self._sizes[node] > MAX_VALUES:
                raise _refusal(f"aliases expand past {MAX_VALUES:,} values; remove them", mark)
        return node

    def _measure(self, node: yaml.Node) -> int:
        if isinstance(node, yaml.ScalarNode):
            return 1 + len(node.value) // 8
        if node.end_mark is None:  # an alias inside the very value that it names
            return MAX_VALUES + 1
        children = node.value
        if isinstance(node, yaml.MappingNode):
            _refuse_duplicate_keys(node)
            children = [child for pair in node.value for child in pair]
        return 1 + sum(self._sizes[child] for child in children)


def _refuse_duplicate_keys(mapping: yaml.MappingNode) -> None:
    seen = set()
    for key, _ in mapping.value:
        if isinstance(key, yaml.ScalarNode):
            if key.value in seen:
                raise _refusal(f"the key {key.value!r} appears twice; keep one", key.start_mark)
            seen.add(key.value)


def _refusal(problem: str, mark: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=mark)


# YAML 1.1 reads 1e-5 as text and 2024-01-31 as a date. People mean a number and a text.
_Loader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"^[-+]?\d+(\.\d*)?[eE][-+]?\d+$"), list("-+0123456789")
)
_Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda loader, node: node.value)


class YamlDocument:
    def __init__(self, path: str, text: str) -> None:
        self._path = path
        try:
            loader = _Loader(text)
            self._root = loader.get_single_node()
            if self._root is None:
                raise UsageError(f"{path}: the file is empty; write the problem in it")
            self.data: Any = loader.construct_document(self._root)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise UsageError(f"{path}:{line}: {_syntax_advice(error)}") from None
        except (yaml.YAMLError, ValueError) as error:
            raise UsageError(f"{path}: not valid YAML: {str(error).splitlines()[0]}") from None

    def error(self, keys: KeyPath, message: str) -> UsageError:
        """Make the error for the value at `keys`, or for the nearest value that exists."""
        node, line = self._root, 0
        for key in keys:
            if isinstance(node, yaml.SequenceNode):
                node = node.value[key]
                line = node.start_mark.line
            elif isinstance(node, yaml.MappingNode):
                for name, value in node.value:
                    if name.value == str(key):
                        node, line = value, name.start_mark.line
        where = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in keys)
        subject = f"{where.lstrip('.')}: " if where else ""
        return UsageError(f"{self._path}:{line + 1}: {subject}{message}")


def _syntax_advice(error: yaml.MarkedYAMLError) -> str:
    if "'\\t'" in str(error.problem):
        return "YAML does not allow a tab here; use spaces"
    if type(error) is yaml.MarkedYAMLError:
        return str(error.problem)
    return f"not valid YAML: {error.problem}; check the indentation, brackets and quotes"
