"""The constraints that pages state in words, such as "nums is sorted in ascending order"."""

import re
import string
from collections.abc import Callable, Iterator
from typing import Any

from judge.pages.comparisons import Names
from judge.problems.types import Type

Rule = tuple[str, str, Any]  # a parameter, a kind of rule and its setting

_SUBJECT = r"\w+(?:\[\w\])*"
_SUBJECTS = rf"(?P<subjects>{_SUBJECT}(?:(?:,? and |, ){_SUBJECT})*)"
_PREAMBLE = re.compile(
    r"(?i)^(it is guaranteed|it's guaranteed|you (may|can) assume|note"
    r"|(the )?(input|test ?cases?) (is|are) generated (such|so)) (that )?"
)
_HARMLESS = re.compile(
    r"(?i)(- )?if .*,? return .*|(please )?do not .*|.* will be (considered )?accepted.*"
    r"|.* (may|can) (have|contain|be) (duplicate|repeated|multiple|self|cycles|leading)[\w ()-]*"
    r"|.*\b(optimally|infinite (number|supply)|surrounded by)\b.*|.* not necessarily \w+"
)
_NODES = re.compile(
    r"(?i)the (?:total )?number of (?:the )?nodes (?:in|of) (?P<owner>[\w -]+?) (?:is|will be|are) "
    r"(?:(?:in )?the range |between )?(?:\[(?P<low>[^,]+), ?(?P<high>.+)\]|(?P<name>\w+))"
)
# Each is reworded, and read again.
_REWORDINGS = {
    r"(\S+) is (?:an )?even(?: \w+)?": r"\1 % 2 == 0",
    r"(\S+) is (?:an )?odd(?: \w+)?": r"\1 % 2 == 1",
    r"(\S+) is (?:a multiple of|divisible by) (\w+)": r"\1 % \2 == 0",
    r"(\S+) is (?:an integer )?in the range \[([^,]+), (.+)\]": r"\2 <= \1 <= \3",
    r"(\S+) (?:is|will be) (?:an integer )?between (\S+) and (\S+)": r"\2 <= \1 <= \3",
    r"(\w+) is (?:either )?0 or 1": r"0 <= \1 <= 1",
    r"(.+) for (?:all|each|any) (?:valid \w|node.*)": r"\1",
    r"(\w+), (\w+),? and (\w+) are (?:pairwise )?distinct": r"\1 != \2; \1 != \3; \2 != \3",
    r"All (?:the )?\w+ (?:in|of) (\w+) (?:have|are of) the same length": (
        r"\1[i].length == \1[0].length"
    ),
    r"(\w+) is (?:guaranteed to be )?a valid binary search tree": r"\1 is strictly increasing",
    r"'(.)' <= (\S+) <= '(.)'": r"\2 is \1-\3",
    r"(\w+) is a permutation of (?:all )?(?:the )?(?:integers |numbers )?(?:from |in the range )?"
    r"\[?(\d)(?: to |, (?:\d, )*(?:\.\.\., )?|\.\.)(n|n - 1)\]?": (
        r"\2 <= \1[i] <= \3; \1 is unique"
    ),
    r"The (?:total|sum of (?:the|all)) lengths? of (?:all )?(?:\w+ in )?(\w+)(?:\[i\])? "
    r"(?:does not exceed|is at most|will not exceed) (.+)": r"sum(\1[i].length) <= \2",
    r"The sum of (\S+) (?:does not exceed|is at most|will not exceed) (.+)": r"sum(\1) <= \2",
}
_MADE_OF = re.compile(
    rf"(?:(?:Both|Each|Every|All) )?{_SUBJECTS} (?:will )?(?:only )?"
    r"(?:consists?|contains?|(?:is|are)(?: made up| composed)?|be|can be) (?P<what>.+)"
)
_CLASSES = {
    r"lower[ -]?case": string.ascii_lowercase,
    r"upper[ -]?case": string.ascii_uppercase,
    r"\bdigits?\b": string.digits,
    r"\bspaces?\b": " ",
    r"(printable|any valid) ascii": string.ascii_letters + string.digits + string.punctuation + " ",
}
_FILLER = (
    r"(?i:\b(only|of|either|or|and|an?|the|english|latin|letters?|characters?|values?|integers?"
    r"|both|alphabet|symbols?|parentheses|strings?|following|one)\b|[,/():])"
)
_UNIQUE = re.compile(
    # Within each row, or among things that are worked out from the input, is another matter.
    r"(?i)(?!.*\b((in|of) \w+\[|(answer|sum|product|that|which|with)s?\b))(?:"
    r"(?:all|each|every|the) [\w .\[\](),]+ (?:are|is) (?:pairwise |guaranteed to be )?{0}"
    r"|\w+(?: and \w+)? (?:consists? of|contains?|has) "
    r"(?:(?:pairwise )?{0} (?:positive )?\w+|no duplicates?(?: \w+)?)"
    r"|each node has a unique value|there are no duplicates? (?:\w+ )?in \w+"
    r"|[\w.\[\]]+(?: and \w+)? (?:is|are) {0})".format("(?:unique|distinct)")
)
_SORTED = re.compile(
    r"(?i)(?!.*\b(?:row|column)s?\b)"
    r"[\w ]+ (?:is|are) (?:guaranteed to be )?(?:sorted(?: in)? ?)?(?:an? )?"
    r"(?P<strict>strictly )?"
    r"(?P<order>(?:non-?)?(?:in|de)creasing|(?:a|de)scending|(?<=sorted))(?: order| array)?"
)
_TREE = re.compile(r"(?i)[\w ]+ (?:represents?|forms?|is|are) (?:a )?valid trees?")
_SIMPLE = re.compile(
    r"(?i)there (?:are|is) no (?:{0} (?:or|and) )?(?:repeated|duplicate|multiple|parallel) "
    r"(?:edges|roads|connections|highways|flights)(?: (?:or|and) (?:no )?{0})?".format(
        "self-? ?(?:loops|edges)"
    )
)


def plainer(line: str) -> list[str]:
    """What a line says about the input, as none or more lines of the commonest forms."""
    line = _PREAMBLE.sub("", line.rstrip(". "))
    for pattern, plain in _REWORDINGS.items():
        if match := re.fullmatch(pattern, line):
            return match.expand(plain).split("; ")
    return [] if _HARMLESS.fullmatch(line) else [line]


class Phrases:
    def __init__(self, types: dict[str, Type], names: Names) -> None:
        self._types, self._names = types, names

    def comparisons(self, line: str) -> list[str]:
        """The line reworded as comparisons, where it can be."""
        if match := _NODES.fullmatch(line):
            owners = self._named(match["owner"]) or self._having(lambda t: t.is_linked)
            for owner in owners:
                self._names.call(match["name"] or "", f"len({owner})")
            bounds = "{low} <= len({0}) <= {high}" if match["low"] else "len({0}) == {name}"
            return [bounds.format(owner, **match.groupdict()) for owner in owners]
        return line.split(" and ")

    def rules(self, line: str) -> list[Rule]:
        edges = self._having(lambda t: t == Type("int", 2))
        if _UNIQUE.fullmatch(line):
            rules: list[Rule] = [(name, "unique", True) for name in self._lists(line)]
            columns = self._columns(line)
            if self._names.are_whole_rows(columns):
                return rules
            # Two rows may differ in a third column, and still repeat a pair.
            return [(name, "edges", "simple") for name, *_ in rules] if len(columns) == 2 else []
        if (match := _SORTED.fullmatch(line)) and not self._columns(line):
            falls = ("de" in match["order"]) != match["order"].startswith("non")
            order: list[tuple[str, Any]] = [("sorted", "descending" if falls else "ascending")]
            if match["strict"]:
                order.append(("unique", True))
            return [(name, *rule) for name in self._lists(line) for rule in order]
        for pattern, shape in (_TREE, "tree"), (_SIMPLE, "simple"):
            if pattern.fullmatch(line):
                named = [name for name in self._named(line) if name in edges]
                return [(name, "edges", shape) for name in named or edges[:1]]
        match = _MADE_OF.fullmatch(line)
        return list(self._made_of(match)) if match else []

    def _made_of(self, match: re.Match[str]) -> Iterator[Rule]:
        subjects = re.split(r",? and |, ", match["subjects"])
        names = [subject.partition("[")[0] for subject in subjects]
        if not all(name in self._types for name in names):
            return
        types = [self._types[name] for name in names]
        if all(t.holds_numbers for t in types):
            numbers = re.findall(r"-?\d+", match["what"])
            if numbers and not re.sub(rf"{_FILLER}|-?\d+(?:'?s)?", "", match["what"]).strip():
                yield from ((name, "one_of", sorted(map(int, numbers))) for name in names)
        elif words := _words(match["what"]):
            yield from ((name, "one_of", words) for name in names)
        elif alphabet := _alphabet(match["what"]):
            yield from ((name, "alphabet", alphabet) for name in names)

    def _named(self, text: str) -> list[str]:
        """The parameters that a text names, itself or by one of their columns."""
        places = (place for word in re.findall(r"\w+", text) for place in self._names.places(word))
        names = (place.partition("[")[0] for place in places)
        return list(dict.fromkeys(name for name in names if name in self._types))

    def _columns(self, text: str) -> set[str]:
        places = (place for word in re.findall(r"\w+", text) for place in self._names.places(word))
        return {place for place in places if re.fullmatch(r"\w+\[i\]\[\d\]", place)}

    def _having(self, suits: Callable[[Type], object]) -> list[str]:
        return [name for name, declared in self._types.items() if suits(declared)]

    def _lists(self, text: str) -> list[str]:
        """Those that it names, or else the only ones that it can mean."""
        lists = self._having(lambda t: t.is_container or t.leaf == "string")
        if named := self._named(text):
            return named if set(named) <= set(lists) else []
        linked = (
            self._having(lambda t: t.is_linked) if re.search("(?i)node|tree|list", text) else []
        )
        return linked or (lists if len(lists) == 1 else [])


def _words(text: str) -> list[str]:
    """As in `"left" or "right"`."""
    words = re.findall(r'"([^"]*)"', text)
    is_all = not re.sub(rf'"[^"]*"|{_FILLER}', "", text).strip()
    return words if is_all and any(len(word) > 1 for word in words) else []


def _alphabet(text: str) -> str:
    """Empty unless every word is understood."""
    found = ""
    span = r"'?\b(\w)\b'? ?(?:-|to) ?'?\b(\w)\b'?"
    for first, last in re.findall(span, text):
        found += "".join(map(chr, range(ord(first), ord(last) + 1)))
    text, spans = re.subn(span, "", text)
    quoted = r"""'(.)'|"(.)"|\b(\d)(?:'?s)?\b"""
    found += "".join(map("".join, re.findall(quoted, text)))
    text = re.sub(quoted, "", text)
    has_letters, has_case = "letter" in text, "case" in text.lower()
    for pattern, characters in _CLASSES.items():
        text, count = re.subn(f"(?i){pattern}", "", text)
        narrowed = spans and set(found) & set(characters)
        found += characters if count and not narrowed else ""
    found += string.ascii_letters if has_letters and not has_case and not found.isalpha() else ""
    left = re.sub(rf"{_FILLER}|\b(from|in|range)\b", "", text).strip()
    return "" if left else "".join(dict.fromkeys(found))
