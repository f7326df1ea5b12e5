"""The lines on which the reference is sure. docs/engines.md states this grammar in words.

The release reads a line with a parser of its own, which is known only from its answers. They have
been compared at length inside this grammar. Outside it, each new sample shows new differences.
"""

import re

from tree_sitter import Node

from permspec.reference.bash.grammar import ends_like_arithmetic, is_too_long, parse, text_of
from permspec.reference.bash.tables import names

MOST_KINDS = 5
"""Of different constructs around one command."""
MOST_DEPTH = 64

_WORDS = names(
    """
    word number string string_content raw_string ansi_c_string concatenation brace_expression
    simple_expansion variable_name special_variable_name regex extglob_pattern test_operator
    binary_expression unary_expression postfix_expression parenthesized_expression
    """
)
_COMMANDS = names(
    """
    program list pipeline negated_command redirected_statement comment
    command command_name declaration_command unset_command variable_assignment variable_assignments
    file_redirect file_descriptor herestring_redirect heredoc_start heredoc_content heredoc_end
    heredoc_redirect do_group elif_clause else_clause case_item
    """
)
_SUBSTITUTIONS = names("command_substitution process_substitution")
_CONSTRUCTS = _SUBSTITUTIONS | names(
    """
    subshell compound_statement if_statement while_statement for_statement c_style_for_statement
    case_statement function_definition test_command expansion arithmetic_expansion array
    heredoc_body
    """
)
_MESSAGE = re.compile(r"""\s*\$\(\s*cat[ ]*<<[ ]*(['"])(\w+)\1\n(?:(?!\2\n).*\n)*\2\n\s*\)""")


def why_outside_the_grammar(line: str) -> str | None:
    if is_too_long(line):
        return None  # the release does not parse it either
    root = parse(line)
    if root.has_error:
        return "the line does not parse"
    pending: list[tuple[Node, frozenset[str], int]] = [(root, frozenset(), 0)]
    while pending:
        node, around, depth = pending.pop()
        if node.type == "command_substitution" and _MESSAGE.fullmatch(text_of(node)):
            continue
        if node.type in _CONSTRUCTS:
            if node.named_child_count and any(map(_may_run, node.named_children)):
                around, depth = around | {node.type}, depth + 1
        elif node.type not in _WORDS and node.type not in _COMMANDS:
            return f"it does not know what the release makes of a {node.type.replace('_', ' ')}"
        if len(around) > MOST_KINDS or depth > MOST_DEPTH:
            return "too many constructs lie within one another"
        if shape := _odd_shape(node, around):
            return f"the release has its own way with {shape}"
        pending += [(child, around, depth) for child in node.named_children]
    return None


def _may_run(node: Node) -> bool:
    return node.named_child_count > 0


def _odd_shape(node: Node, around: frozenset[str]) -> str | None:
    kind = node.type
    if kind == "heredoc_redirect" and not _SUBSTITUTIONS.isdisjoint(around):
        return "a here-document in a substitution"
    if kind == "heredoc_redirect" and not _has_a_program(node):
        return "a here-document that no program is given"
    if kind == "heredoc_end" and _shares_its_line(node):
        return "text beside the end of a here-document"
    if (
        kind == "command_substitution"
        and "\\" in (text := text_of(node).strip())
        and text[0] == "`"
    ):
        return "a backslash in backticks"
    if (kind in _SUBSTITUTIONS or kind == "subshell") and ends_like_arithmetic(node):
        return "two closing brackets side by side"
    if kind == "binary_expression" and any(child.type == "=~" for child in node.children):
        return "`=~`"
    return None


def _has_a_program(redirect: Node) -> bool:
    body = redirect.parent.children[0] if redirect.parent else redirect
    return not body.type.startswith(("variable_assignment", "heredoc"))


def _shares_its_line(node: Node) -> bool:
    while (holder := node.parent) and not node.next_sibling:
        node = holder
    after = node.next_sibling
    return after is not None and after.start_point.row == node.end_point.row
