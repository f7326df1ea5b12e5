"""The value of a word, as far as it can be known before the command runs."""

import re
from collections.abc import Callable

from tree_sitter import Node

from permspec.reference.bash.grammar import (
    decoded,
    ends_like_arithmetic,
    text_of,
    unescape,
    unquote,
)
from permspec.reference.bash.script import UNKNOWN, Script, UnreadableError
from permspec.reference.bash.variables import QUOTABLE

_BRACE_LIST = re.compile(r"[^{]*\{.*(,|\.\.)", re.DOTALL)
_BRACES = re.compile(r"\{[^{}]*+\}")
_GLOB = re.compile(r"(?<!\\)[*?\[]")
_ARITHMETIC = re.compile(r"\$\(\((0x[\da-fA-F]++|\d++#\w++|[\d\s+\-*/%^&|~!<>=?:(),])*\)\)")
_ZSH_MODIFIER = re.compile(rb"\[|:[A-Za-z&]")
_HEREDOC_TEXT = re.compile(
    r"""\"\$\(\s*cat[ ]*<<[ ]*(['"])(\w+)\1\n(?P<body>(?:(?!\2\n).*\n)*)\2\n\s*\)\""""
)
_OPTION = re.compile(r"--?\w")
_SHORTEST_QUOTED_TEXT = 2
_BRANCHING = frozenset({"||", "|", "if", "for", "while", "until", "("})


class WordReader:
    """Hands each command substitution to `nest`. Raises `UnreadableError` where it is lost."""

    def __init__(self, script: Script, home: str, nest: Callable[[Node], None]) -> None:
        self._script, self._home, self._nest = script, home, nest

    def value(self, node: Node) -> str:
        kind, text = node.type, text_of(node)
        if kind == "string":
            return self._string(node, text)
        if kind in ("word", "number", "raw_string", "concatenation"):
            return self._joined(node, text)
        if kind == "simple_expansion":
            value = self._variable(text[1:])
            if UNKNOWN not in value or text[1:] in QUOTABLE:
                self._script.is_opaque |= UNKNOWN in value
                return value
        if kind == "arithmetic_expansion" and _ARITHMETIC.fullmatch(text):
            return UNKNOWN
        raise UnreadableError

    def stored_value(self, node: Node) -> str:
        """The value of a word that goes into a variable, where any text is harmless."""
        if node.type in ("command_substitution", "simple_expansion"):
            return self._embedded(node)
        return self.value(node)

    def _joined(self, node: Node, text: str) -> str:
        if "{" in text and _BRACE_LIST.match(_unquoted_part(node)):
            raise UnreadableError
        if node.type == "concatenation" and any(map(_BRACE_LIST.match, _BRACES.findall(text))):
            raise UnreadableError  # in a word of several parts, quotes do not excuse the braces
        return "".join(map(self.value, node.children)) if node.child_count else unquote(text)

    def _string(self, node: Node, text: str) -> str:
        if heredoc := _HEREDOC_TEXT.fullmatch(text):
            return self._heredoc_text(node, heredoc["body"].rstrip("\n"))
        source, start = node.text or b"", node.start_byte
        value, position = "", 1
        for part in node.named_children:
            if part.type != "string_content":
                # The grammar counts the blanks before an expansion as part of it.
                begin = part.end_byte - start - len((part.text or b"").lstrip())
                value += _quoted(source[position:begin]) + self._embedded(part)
                position = part.end_byte - start
                if part.type == "simple_expansion" and _ZSH_MODIFIER.match(source, position):
                    raise UnreadableError
        value += _quoted(source[position:-1])
        if UNKNOWN in value and len(value.replace(UNKNOWN, "")) < _SHORTEST_QUOTED_TEXT:
            if any(part.type == "command_substitution" for part in node.named_children):
                raise UnreadableError
            self._script.is_opaque = True
        return value

    def _heredoc_text(self, node: Node, body: str) -> str:
        """`"$(cat <<'END' ...)"` is how a message is passed, and counts as text."""
        if _OPTION.match(body):
            raise UnreadableError
        if "\n" in body.strip():
            return UNKNOWN
        before = node.prev_sibling
        self._script.is_opaque |= not (before and text_of(before).startswith("-"))
        return body

    def _embedded(self, node: Node) -> str:
        if node.type == "simple_expansion":
            return self._variable(text_of(node).lstrip()[1:])
        if node.type == "command_substitution":
            if ends_like_arithmetic(node):
                raise UnreadableError
            self._nest(node)
            return UNKNOWN
        return self.value(node)

    def _variable(self, name: str) -> str:
        if name in self._script.variables:
            value = self._script.variables[name]
            if value is None or (UNKNOWN in value and self._script.joints & _BRANCHING):
                raise UnreadableError
            self._script.is_doubtful |= UNKNOWN not in value
            return UNKNOWN if UNKNOWN in value else value
        if name not in QUOTABLE:
            raise UnreadableError
        return self._home if name == "HOME" else UNKNOWN


def has_glob(word: Node) -> bool:
    return _GLOB.search(_unquoted_part(word)) is not None


def _unquoted_part(word: Node) -> str:
    return "".join(text_of(part) for part in word.children or [word] if part.type == "word")


def _quoted(source: bytes) -> str:
    return unescape(decoded(source))
