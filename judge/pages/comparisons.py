"""A page's comparisons, such as `1 <= k <= n`, in terms of the parameters."""

import re
from itertools import product

from judge.problems.relations import constant
from judge.problems.types import Type

Chain = list[str]  # terms, with a sign between each two

_SIGN = re.compile(r"\s*(<=|>=|==|!=|<|>|=)\s*")
_PLACE = r"[A-Za-z_]\w*(?:\[[^\[\]]+\])*"
_COLUMNS = re.compile(r"(\w+)(\[[a-z]\])? ==? [\[(](\w+(?:, ?\w+)+)[\])]")
_SIZED = re.compile(
    r"\b(\w+)(?: and (\w+))?,? (?:both |each )?(?:of|with) (?:the same )?(?:length|size) (\w)\b"
)
_BOTH_SIZED = re.compile(r"of (?:length|size)s? (\w) and (\w)\b")
_RESPELT = [
    (r"\$", ""),
    (r"\\leq?\b", "<="),
    (r"\\times\b", "*"),
    (r"(\^\d+)\^", r"\1"),
    (r"\[r\]\[c\]|\[row\]\[col\]|\[x\]\[y\]", "[i][j]"),
    (r"\[r\]", "[i]"),
    (r"\^\{(\w+)\}", r"^\1"),
    (r"(?<=\d),(?=\d{3}\b)", ""),
    (r"\b(\d+)e(\d+)\b", r"\1 * 10^\2"),
    (r"(?<=\d) x (?=\d)|(?<=\b\d)(?=[a-z]\b|\()|(?<=\b\d) (?=[a-z]\b)", " * "),
    (rf"({_PLACE})\.(?:length|size)(?:\(\))?", r"len(\1)"),
    (r"\bfloor\(([^()]*(?:\([^()]*\))?[^()]*) / (\d+)\)", r"(\1) // \2"),
    (r"\|([^|]+)\|", r"abs(\1)"),
    (r"\bsum\((\w+)\)", r"sum(\1[i])"),
    (r"\^", "**"),
]


class Names:
    """What a page calls the lengths and the columns of its parameters."""

    def __init__(self, types: dict[str, Type], statement: str, lines: list[str]) -> None:
        self._types = types
        self._meanings: dict[str, list[str]] = {}
        self.implied: list[Chain] = []  # what the statement says in naming them
        linked = [f"{name}[i]" + "[j]" * t.depth for name, t in types.items() if t.is_linked]
        self._meanings["Node.val"] = self._meanings["node.val"] = linked
        self._meanings |= {f"{place.partition('[')[0]}.val": [place] for place in linked}
        for match in _COLUMNS.finditer("\n".join([statement, *lines])):
            self._name_columns(match)
        for line in sorted(lines, key=lambda line: bool(re.search("[*-]", line))):  # plainest first
            self._name_lengths(line)
        self._read_sizes(statement)

    def _name_columns(self, match: re.Match[str]) -> None:
        name, index, columns = match[1], match[2] or "", re.split(", ?", match[3])
        if name in self._types and self._types[name].depth == 1 + bool(index):
            row = f"{name}[i]" if index else name
            for at, column in enumerate(columns):
                places = self._meanings.setdefault(column, [])
                if column not in self._types and f"{row}[{at}]" not in places:
                    places.append(f"{row}[{at}]")
            if not any(column.isdigit() for column in columns):
                self.implied.append([f"len({row})", "==", str(len(columns))])

    def _name_lengths(self, line: str) -> None:
        parts = _SIGN.split(_respelt(line))
        for left, sign, right in zip(parts[::2], parts[1::2], parts[2::2], strict=False):
            for name, length in ((left, right), (right, left)) if sign in "==" else ():
                if re.fullmatch(rf"len\({_PLACE}\)", length):
                    length = re.sub(r"\[[ij]\]", "[0]", length)
                    self.call(name, length)
                    if match := re.fullmatch(r"(\d) \* (\w)", name):
                        self.call(match[2], f"({length} // {match[1]})")
                    elif match := re.fullmatch(r"(\w) - (\d)", name):
                        self.call(match[1], f"({length} + {match[2]})")

    def _read_sizes(self, statement: str) -> None:
        """As in "an m x n grid" and "nums of length n"."""
        lists = [n for n, t in self._types.items() if t.depth or t.leaf == "string"]
        grids = [n for n, t in self._types.items() if t.depth + (t.leaf == "string") > 1]
        size = re.search(r"\b([a-zA-Z]|rows) ?[x*] ?([a-zA-Z]|cols)\b", statement)
        if size and grids and not (self.knows(size[1]) and self.knows(size[2])):
            self.call(size[1], f"len({grids[0]})")
            self.call(size[2], f"len({grids[0]}[0])")
        if size and len(grids) == 1 and size[1] == size[2] and size[1] not in self._types:
            self.implied.append([f"len({grids[0]}[i])", "==", f"len({grids[0]})"])
        for first, second, name in _SIZED.findall(statement):
            for subject in (s for s in (first, second) if s in lists and not name.isdigit()):
                self.call(name, f"len({subject})")
                self.implied += self.chains(f"len({subject}) == {name}")
        for both in _BOTH_SIZED.findall(statement) if len(lists) == 2 else ():
            for name, subject in zip(both, lists, strict=True):
                self.call(name, f"len({subject})")
        if len(lists) == 1:
            self.call("n", f"len({lists[0]})")

    def knows(self, name: str) -> bool:
        return name in self._types or name in self._meanings

    def are_whole_rows(self, columns: set[str]) -> bool:
        """Whether these, if there are any, are all the columns that their rows have."""
        rows = tuple(column.partition("[")[0] + "[i][" for column in columns)
        places = (place for places in self._meanings.values() for place in places)
        return all(place in columns for place in places if place.startswith(rows))

    def has_width(self, name: str) -> bool:
        return [f"len({name}[0])"] in self._meanings.values()

    def call(self, name: str, meaning: str) -> None:
        if name.isidentifier() and not self.knows(name):
            self._meanings[name] = [meaning]

    def places(self, term: str) -> list[str]:
        return self._meanings.get(term) or [term]

    def chains(self, line: str) -> list[Chain]:
        """`0 <= a, b < n` makes two. None at all means that this is no comparison."""
        parts = _SIGN.split(_respelt(line))
        choices = [
            ["==" if p == "=" else p] if at % 2 else _listed(p) for at, p in enumerate(parts)
        ]
        if len(parts) < 3 or sum(len(choice) > 1 for choice in choices) > 2:
            return []
        return [chain for written in product(*choices) for chain in self._meant([*written])]

    def _meant(self, chain: Chain) -> list[Chain]:
        """A name may stand for a column of several parameters, and then does so for each."""
        word = re.compile(r"\b[A-Za-z_]\w*(?:\.val)?")
        readings = max(map(len, map(self.places, word.findall(" ".join(chain)))), default=1)

        def meant(part: str, reading: int) -> str:
            term = word.sub(lambda m: (self.places(m[0]) * readings)[reading], part)
            term = re.sub(r"\[i\](\[\d\])([+-]\d)", r"[i\2]\1", term)  # a flattened subscript
            number = constant(term)
            return term if number is None else str(number)

        return [[meant(part, reading) for part in chain] for reading in range(readings)]


def names_columns(line: str) -> bool:
    return bool(_COLUMNS.fullmatch(line))


def _respelt(line: str) -> str:
    for pattern, plain in _RESPELT:
        line = re.sub(pattern, plain, line)
    return line


def _listed(part: str) -> list[str]:
    return re.split(r"\s*,\s*(?![^()]*(?:\([^()]*\)[^()]*)*\))", part)
