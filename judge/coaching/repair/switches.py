"""How each language chooses among the alternatives at a site. Each ends in a comment."""

from collections.abc import Iterator, Sequence

from judge.coaching.repair.code import Code
from judge.coaching.repair.edits import indented
from judge.syntax.grammars import FUNCTIONS, LOOPS
from judge.syntax.nodes import Node
from judge.syntax.places import is_target
from judge.syntax.splices import Splice

_LONGEST_LIST = 100  # characters; each edit repeats it, and a list of strings is slow to compile


def _is_in_a_heading(node: Node) -> bool:
    is_an_expression = node.kind not in ("token", "declaration", "effect") and node.text != ";"
    is_a_part = node.role in ("condition", "items", "start", "step") and node.parent.kind in (
        "if",
        *LOOPS,
    )
    return (
        is_an_expression and is_a_part and node.kind != "bool"
    )  # Java reads a `true` as it stands


class Switches:
    """JavaScript's, from which the others differ."""

    step, on = "judge_step({});", "judge_on[{}]"
    comment, nothing = "//", ";"
    closed: tuple[str, ...] = ()  # kinds inside which there is no site
    build_seconds = 0.2  # of CPU time, roughly
    edits_a_build = 1500

    def is_a_site(self, node: Node, code: Code) -> bool:
        """Whether an expression can be switched by itself, so that two edits share a statement."""
        is_whole = node.role in ("right", "index", "value") and node.parent.kind in (
            "assign",
            "index",
            "declarator",
        )
        is_whole |= node.parent.kind in ("arguments", "return")
        return _is_in_a_heading(node) or (
            is_whole and node in code.values and not is_target(node.parent)
        )

    def statement(self, site: int, old: str, alternatives: Sequence[str]) -> str:
        on = self.on.format(site)
        others = (f" else if ({on} == {k}) {{ {new}\n}}" for k, new in enumerate(alternatives, 1))
        return f"if ({on} == 0) {{ {old}\n}}{''.join(others)}"

    def value(self, site: int, node: Node, name: str, old: str, alternatives: Sequence[str]) -> str:
        """`name` is that of the variable which it starts, if any."""
        return self._ternaries(site, "", old, alternatives)

    def helps_flow(self, node: Node) -> Iterator[Splice]:
        """What keeps a compiler from objecting to paths that only an edit can take."""
        return iter(())

    def _ternaries(self, site: int, cast: str, old: str, alternatives: Sequence[str]) -> str:
        """Halved again and again, since GCC needs a gigabyte for a chain of two hundred."""
        # Each cast is on its alternative's line, where the compiler will complain of it.
        texts = [f"{cast}({old})", *(f"\n{cast}({new}\n)" for new in alternatives)]
        on = self.on.format(site)

        def among(first: int, last: int) -> str:
            if first == last:
                return texts[first]
            middle = (first + last) // 2 if first else 0
            return f"({on} <= {middle} ? {among(first, middle)} : {among(middle + 1, last)})"

        return among(0, len(alternatives))


class _Python(Switches):
    step, comment, nothing = "judge_step({})", "#", "pass"
    closed = ("string",)
    build_seconds = 0.06

    def statement(self, site: int, old: str, alternatives: Sequence[str]) -> str:
        cases = enumerate([old or "pass", *alternatives])
        arms = "".join(f"\n case {k}:\n  {indented(text, '  ')}" for k, text in cases)
        return f"match {self.on.format(site)}:{arms}"

    def value(self, site: int, node: Node, name: str, old: str, alternatives: Sequence[str]) -> str:
        on = self.on.format(site)
        others = (f"({new}\n) if {on} == {k} else " for k, new in enumerate(alternatives, 1))
        return f"(({old}) if not {on} else\n{''.join(others)}None)"


class _Java(Switches):
    step, on = "stonejudge.Trial.step({});", "stonejudge.Trial.on[{}]"
    closed = ("lambda", "new")  # their results and their captured variables are checked too closely
    build_seconds, edits_a_build = 0.8, 700  # a method may not pass 64 KB

    def is_a_site(self, node: Node, code: Code) -> bool:
        starts = (node.parent.kind, node.role) == ("declarator", "value") and node.kind != "list"
        return _is_in_a_heading(node) or (starts and not node.find(*FUNCTIONS))

    def value(self, site: int, node: Node, name: str, old: str, alternatives: Sequence[str]) -> str:
        """Each arm of a switch is checked against the type that is due."""
        arms = "".join(f"case {k} -> ({new}\n);" for k, new in enumerate(alternatives, 1))
        switch = f"switch ({self.on.format(site)}) {{\n{arms}\ndefault -> ({old}); }}"
        return f"stonejudge.Trial.drop({switch})" if node.role in ("start", "step") else switch

    def helps_flow(self, node: Node) -> Iterator[Splice]:
        if node.kind == "block" and node.parent.type == "method_declaration":
            if node.parent.word_for("type") != "void":
                yield Splice(node.start + 1, node.start + 1, " if (true) {")
                yield Splice(node.end - 1, node.end - 1, "} throw new Error(); ")
        elif node.type == "local_variable_declaration" and "final" not in node.tokens():
            kind = node.word_for("type")
            zero = (
                "false"
                if kind == "boolean"
                else "0"
                if kind.isalpha() and kind.islower()
                else "null"
            )
            bare = (part for part in node.all("declarator") if len(part.children) == 1)
            yield from (part.followed(f" = {zero}") for part in bare)


class _Cpp(Switches):
    build_seconds, edits_a_build = 1.0, 700

    def is_a_site(self, node: Node, code: Code) -> bool:
        """What is fixed before the program runs cannot be switched."""
        if node.parent.kind != "declarator" or not (declaration := node.inside("declaration")):
            return _is_in_a_heading(node)
        if node.role == "size":
            names = (code.variables.named(name.text, name) for name in node.find("name"))
            varies = any(variable and not _is_constant(variable.declaration) for variable in names)
        else:
            is_a_table = node.kind == "list" and (
                "[" in node.parent.parts[0].text or len(node.text) > _LONGEST_LIST
            )
            varies = node.role == "value" and not is_a_table
        is_local = declaration.inside("block") and not _is_constant(declaration)
        return bool(varies and is_local and not node.find(*FUNCTIONS))

    def value(self, site: int, node: Node, name: str, old: str, alternatives: Sequence[str]) -> str:
        """Each is cast to the type that is due, or one edit's type would spread to the rest."""
        if node.kind in ("arguments", "list") and name:
            made = [f"decltype({name}){text}" for text in (old, *alternatives)]
            return f"({self._ternaries(site, '', made[0], made[1:])})"
        kinds = {
            "condition": "bool",
            "size": "long",
            "items": f"decltype(({old}))",
            "value": f"decltype({name})",
        }
        kind, declaration = kinds.get(node.role, "void"), node.inside("declaration")
        if name and declaration and "auto" in declaration.word_for("type"):
            kind = (
                f"decltype(({old}))"
                if "&" in node.parent.parts[0].text
                else f"std::decay_t<decltype({old})>"
            )
        return self._ternaries(site, f"static_cast<{kind}>", old, alternatives)


def _is_constant(declaration: Node) -> bool:
    return declaration.kind == "declaration" and bool(
        {"const", "constexpr", "static"} & {*declaration.tokens()}
    )


SWITCHES = {
    "python": _Python(),
    "java": _Java(),
    "cpp": _Cpp(),
    "javascript": Switches(),
    "typescript": Switches(),
}
