"""A table for each language, from its grammar's words to those that all languages share.

A *kind* says what a node is, and a *role* what it is to its parent. A type or a field that no table
renames has no kind, or keeps its name as the role.

    function  name, parameters, body    if       condition, body, alternative
    class     name, body                while    condition, body
    declaration  type, declarator       for      start, condition, step, body
    declarator   declarator, value      foreach  declarator, items, body
    parameter    type, declarator       ternary  condition, body, alternative
    call      function, arguments       index    object, index
    member    object, name              assign   left, right
"""

from collections.abc import Mapping
from typing import NamedTuple

STATEMENTS = (
    *("block", "if", "while", "for", "foreach", "return", "break", "continue"),
    *("declaration", "effect", "statement"),  # an expression by itself; any other
)
LOOPS = ("while", "for", "foreach")
FUNCTIONS = ("function", "lambda")
LITERALS = ("number", "string", "char", "bool", "null")
TESTS = ("<", "<=", ">", ">=", "==", "!=", "===", "!==", "in", "not in", "is", "is not")
LOGIC = ("&&", "||", "and", "or", "!", "not")


class Grammar(NamedTuple):
    module: str
    loader: str
    kinds: Mapping[str, str]  # by type
    roles: Mapping[str, str]  # by field, or by type.field or type.place
    braces: bool = True  # if not, indentation makes the blocks
    typed: bool = False  # a compiler checks the type of every expression
    hidden: str = r"\Z"  # a pattern for text that the compiler never sees


def by_word(**rows: str) -> dict[str, str]:
    """Each word of a row, with that row's key."""
    return {word: key.rstrip("_") for key, words in rows.items() for word in words.split()}


# The parts of an `unwrapped` node take its place and its role.
_KINDS = by_word(
    if_="if_statement",
    while_="while_statement do_statement",
    for_="for_statement",
    return_="return_statement",
    break_="break_statement",
    continue_="continue_statement",
    effect="expression_statement",
    statement="try_statement throw_statement switch_statement labeled_statement assert_statement",
    assign="assignment_expression",
    binary="binary_expression",
    unary="unary_expression",
    update="update_expression",
    ternary="ternary_expression conditional_expression",
    call="call_expression",
    cast="cast_expression",
    lambda_="lambda_expression",
    parenthesized="parenthesized_expression",
    parameters="formal_parameters parameter_list",
    arguments="argument_list",
    name="identifier",
    string="string string_literal",
    bool="true false",
    null="null",
    unwrapped="else_clause",
)
_ROLES = by_word(body="consequence", name="field property attribute", step="update increment")

_PYTHON = Grammar(
    "tree_sitter_python",
    "language",
    _KINDS
    | by_word(
        function="function_definition",
        class_="class_definition",
        block="block",
        if_="elif_clause",
        foreach="for_statement",
        statement="pass_statement delete_statement raise_statement with_statement match_statement",
        parameters="parameters lambda_parameters",
        parameter="typed_parameter default_parameter typed_default_parameter",
        assign="assignment augmented_assignment",
        binary="binary_operator boolean_operator comparison_operator",
        unary="unary_operator not_operator",
        lambda_="lambda",
        call="call",
        index="subscript",
        slice="slice",
        member="attribute",
        list="list",
        tuple="tuple expression_list pattern_list tuple_pattern",
        table="dictionary set",
        comprehension="list_comprehension set_comprehension dictionary_comprehension "
        "generator_expression",
        clause="for_in_clause",
        number="integer float",
        null="none",
    ),
    _ROLES
    | by_word(
        body="conditional_expression.0",
        condition="conditional_expression.1 if_clause.0",
        alternative="conditional_expression.2",
        declarator="for_statement.left for_in_clause.left typed_parameter.0 default_parameter.name "
        "typed_default_parameter.name",
        items="for_statement.right for_in_clause.right",
        object="subscript.value",
        index="subscript",
    ),
    braces=False,
)

_JAVA = Grammar(
    "tree_sitter_java",
    "language",
    _KINDS
    | by_word(
        function="method_declaration constructor_declaration",
        class_="class_declaration interface_declaration enum_declaration record_declaration",
        block="block constructor_body",
        foreach="enhanced_for_statement",
        declaration="local_variable_declaration field_declaration",
        declarator="variable_declarator",
        parameter="formal_parameter spread_parameter",
        parameters="inferred_parameters",
        call="method_invocation",
        new="object_creation_expression array_creation_expression",
        index="array_access",
        member="field_access",
        list="array_initializer",
        number="decimal_integer_literal hex_integer_literal decimal_floating_point_literal",
        char="character_literal",
        null="null_literal",
        unwrapped="enum_body_declarations",
    ),
    _ROLES
    | by_word(
        start="init",
        declarator="variable_declarator.name formal_parameter.name enhanced_for_statement.name "
        "spread_parameter.1",
        items="enhanced_for_statement.value",
        object="array",
        size="dimensions_expr.0",
    ),
    typed=True,
)

_CPP = Grammar(
    "tree_sitter_cpp",
    "language",
    _KINDS
    | by_word(
        function="function_definition",
        class_="class_specifier struct_specifier union_specifier namespace_definition",
        block="compound_statement",
        foreach="for_range_loop",
        declaration="declaration field_declaration",
        declarator="init_declarator array_declarator pointer_declarator reference_declarator "
        "function_declarator abstract_function_declarator",
        parameter="parameter_declaration optional_parameter_declaration",
        unary="pointer_expression",
        new="new_expression",
        index="subscript_expression",
        member="field_expression qualified_identifier",
        list="initializer_list",
        tuple="structured_binding_declarator",
        number="number_literal",
        char="char_literal",
        unwrapped="condition_clause subscript_argument_list",
    ),
    _ROLES
    | by_word(
        start="for_statement.initializer",
        declarator="reference_declarator.0",
        value="default_value",
        items="for_range_loop.right",
        object="scope subscript_expression.argument field_expression.argument",
        index="indices",
    ),
    typed=True,
    hidden=r"(?ms)(?<=^#if 0)\b.*?(?=^[ \t]*#[ \t]*(?:el|endif))",
)

_TYPESCRIPT = Grammar(
    "tree_sitter_typescript",
    "language_typescript",
    _KINDS
    | by_word(
        function="function_declaration function_expression method_definition",
        lambda_="arrow_function",
        class_="class_declaration class",
        block="statement_block",
        foreach="for_in_statement",
        declaration="lexical_declaration variable_declaration",
        declarator="variable_declarator",
        parameter="required_parameter optional_parameter",
        arguments="arguments",
        assign="augmented_assignment_expression",
        new="new_expression",
        index="subscript_expression",
        member="member_expression",
        list="array",
        tuple="array_pattern",
        table="object",
        number="number",
        null="undefined",
    ),
    _ROLES
    | by_word(
        start="for_statement.initializer",
        declarator="pattern parameter variable_declarator.name for_in_statement.left "
        "lexical_declaration.* variable_declaration.*",
        items="for_in_statement.right",
        function="constructor",
        object="non_null_expression.0",
    ),
)

GRAMMARS = {
    "python": _PYTHON,
    "java": _JAVA,
    "cpp": _CPP,
    "javascript": _TYPESCRIPT,  # which reads it too
    "typescript": _TYPESCRIPT,
}
