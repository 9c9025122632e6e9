"""Trees and linked lists: built from the lists that LeetCode writes, and read back into them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

_MOST_NODES = 300_000
_LINKS = {"TreeNode": ("left", "right"), "ListNode": ("next",)}


class TreeNode:
    def __init__(self, val: "Any" = 0, left: "Any" = None, right: "Any" = None) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __class_getitem__(cls, item: object) -> type:
        return cls  # some projects write TreeNode[int]

    def __repr__(self) -> str:
        return _shown(self, "TreeNode")


class ListNode:
    def __init__(self, val: "Any" = 0, next: "Any" = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return _shown(self, "ListNode")


class Unreadable:
    """Stands for an answer that is no tree or list, with words for what it is."""

    def __init__(self, words: str) -> None:
        self.words = words


class Shaped:
    """A solution that takes and gives plain values. Its steps are apart so that one is timed."""

    def __init__(
        self, solve: "Callable[..., object]", signature: "dict[str, Any]", names: "dict[str, Any]"
    ) -> None:
        self.solve = solve
        self._signature = signature
        self._names = names  # the file's globals, which may hold its own classes

    def __call__(self, *plain: object) -> object:
        arguments = self.built(plain)
        return self.answer(self.solve(*arguments), arguments)

    def built(self, plain: "Sequence[object]") -> list[object]:
        typed = zip(plain, self._signature["parameters"], strict=True)
        return [_built(value, leaf, depth, self._names) for value, (leaf, depth) in typed]

    def answer(self, returned: object, arguments: list[object]) -> object:
        place = self._signature["answer_in"]
        return _plain(returned if place is None else arguments[place], *self._signature["returns"])


def shaped(
    solve: "Callable[..., object]", signature: "dict[str, Any]", names: "dict[str, Any]"
) -> "Callable[..., object]":
    leaves = {leaf for leaf, _ in [*signature["parameters"], signature["returns"]]}
    is_plain = signature["answer_in"] is None and leaves.isdisjoint(_LINKS)
    return solve if is_plain else Shaped(solve, signature, names)


def designed(
    make: "Any", members: "dict[str, Any]", names: "dict[str, Any]"
) -> "Callable[..., object]":
    """A solution that makes an object of a designed class, and then the other calls on it."""

    def solve(calls: list[str], lists: "list[list[Any]]") -> list[object]:
        typed = zip(lists[0], members[calls[0]]["parameters"], strict=True)
        target = make(*[_built(value, leaf, depth, names) for value, (leaf, depth) in typed])
        answers: list[object] = [None]
        for call, given in zip(calls[1:], lists[1:], strict=True):
            typed = zip(given, members[call]["parameters"], strict=True)
            answer = getattr(target, call)(*[_built(v, t, depth, names) for v, (t, depth) in typed])
            answers.append(None if members[call]["returns"][0] == "void" else _copied(answer))
        return answers

    return solve


def _copied(answer: object) -> object:
    """A later call may change a list that an earlier one returned."""
    return list(map(_copied, answer)) if isinstance(answer, list) else answer


def _built(value: "Any", leaf: str, depth: int, names: "dict[str, Any]") -> object:
    if leaf not in _LINKS:
        return value
    if depth:
        return [_built(item, leaf, depth - 1, names) for item in value]
    make, links = names[leaf], _LINKS[leaf]
    # A class of the file's own may want its links as arguments too, or no arguments at all.
    taken = getattr(getattr(make.__init__, "__code__", None), "co_argcount", 1) - 1
    gaps = [None] * (taken - 1 - len(getattr(make.__init__, "__defaults__", None) or ()))
    nodes = [None if n is None else make(n, *gaps) if taken else make() for n in value]
    following, assign = iter(nodes[1:]), object.__setattr__  # a dataclass may be frozen
    for node, number in zip(nodes, value, strict=True):
        if node is not None:
            if not taken:
                assign(node, "val", number)
            for link in links:
                assign(node, link, next(following, None))
    return nodes[0] if nodes else None


def _plain(value: "Any", leaf: str, depth: int) -> object:
    if leaf not in _LINKS:
        return value
    if depth:
        is_list = isinstance(value, list | tuple)
        return [_plain(item, leaf, depth - 1) for item in value] if is_list else value
    links, noun = _LINKS[leaf], "tree" if leaf == "TreeNode" else "linked list"
    queue, level, seen, levels = [value], [value], set[int](), 0
    try:
        while nodes := [node for node in level if node is not None]:
            seen.update(map(id, nodes))
            # Branches may share a node, but only a cycle gives more levels than there are nodes.
            if (levels := levels + 1) > len(seen):
                return Unreadable(f"a {noun} with a cycle")
            if len(queue) > _MOST_NODES * len(links):
                return Unreadable(f"a {noun} with a cycle, or a very large one")
            queue += (level := [getattr(node, link) for node in nodes for link in links])
        while queue and queue[-1] is None:
            queue.pop()
        if any(node is not None and node.val is None for node in queue):
            return Unreadable(f"a {noun} with None for a value")
        return [None if node is None else node.val for node in queue]
    except AttributeError as error:
        if type(error.obj).__name__ == leaf:
            return Unreadable(f"a {leaf} that has no field called {error.name}")
        stray = f"an object of type {type(error.obj).__name__}"
        return Unreadable(stray if error.obj is value else f"a {noun} linked to {stray}")


def _shown(node: object, leaf: str) -> str:
    plain = _plain(node, leaf, 0)
    return f"{leaf}({plain.words if isinstance(plain, Unreadable) else plain})"
