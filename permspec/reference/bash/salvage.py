"""The commands that can still be made out in a line that cannot be read in full."""

import re
from itertools import dropwhile
from typing import NamedTuple

from tree_sitter import Node

from permspec.reference.bash.grammar import (
    ends_like_arithmetic,
    is_too_long,
    parse,
    statements,
    text_of,
)

MAX_DEPTH = 125
"""Of substitutions within substitutions. Commands below it are not looked at."""
MAX_SUBSTITUTIONS = 64
"""With more, an unreadable line is taken to hide a removal."""
MAX_HEREDOCS = 7
"""The grammar loses its way among more, so its errors then say nothing about the line."""

_COMMANDS = frozenset({"command", "declaration_command", "unset_command", "test_command"})
_SUBSTITUTIONS = frozenset({"command_substitution", "process_substitution"})
_EXPANSIONS = _SUBSTITUTIONS | {
    "simple_expansion",
    "expansion",
    "arithmetic_expansion",
    "ansi_c_string",
}
_KEYWORD = r"(?:[!{]|if|for|while|until|case|select|function|\w++\(\))\s"
# The grammar loses a compound command after `!` or `time`, and a here-document's
# substitution after leading blanks.
_STUMBLING_BLOCKS = re.compile(
    rf"(?<![^\s;&|(`])(?:!|time(?![ \t]+[!{{]))[ \t]+(?={_KEYWORD})|(?<=\n)[ \t]+(?=\$\()"
)
_SEPARATORS = re.compile(r"[;&|()`{}\n]")
_LEADING_KEYWORDS = re.compile(r"\s*+(?:(?:!|if|then|elif|else|while|until|do)\s++)*+")
_INERT = re.compile(
    r"""\\.|\$'(?:[^'\\]|\\.)*+'|'[^']*+'?|"(?:[^"\\$`]|\\.)*+(?:"|\Z)|(?<!\S)#[^\n]*+""", re.DOTALL
)
_QUOTE_IN_HEREDOC = re.compile(r"""<<[^\n<]*+\n[^'"<]*+['"]""")
_BACKTICKS = re.compile(r"(?<!\\)`(?:[^`\\]|\\.)*+`", re.DOTALL)
_BACKTICK_ESCAPE = re.compile(r"\\([`\\$])")
_TIGHT_ESAC = re.compile(r"(?<![^\s;])esac(?=\|)")  # the grammar takes it for a pattern
_COUNTING_LOOP = re.compile(r"\bfor\s*+\(\(")
_UNCLOSED = re.compile(r"\$[({]|\(\(")
_RUNS_COMMAND = re.compile(r"\$\(|`")
_PROCESS = re.compile(r"\A\$\{[^$`]*[<>]\(")
_OTHER_SUBSTITUTION = re.compile(r"[<>]\(|`")


class Sighting(NamedTuple):
    """A simple command, as it was written."""

    text: str
    words: list[str]
    """Quotes and all, without leading assignments and redirects."""
    certain_words: list[str]
    """Without those that are one expansion, and so may come to nothing."""


class Salvage(NamedTuple):
    sightings: list[Sighting]
    is_broken: bool
    """Whether the line could not be parsed."""
    may_hide_commands: bool


def salvage(line: str) -> Salvage:
    if is_too_long(line):
        return Salvage(_cut_at_separators(line), True, False)
    whole = _Text.of(line)
    sightings, texts, pending = [], [whole], [(whole.root, whole, 0)]
    substitutions, may_hide_commands = 0, False
    while pending:
        node, text, depth = pending.pop()
        if _is_overlooked(node) or _loses_its_commands(node, text):
            continue
        if node.type in _COMMANDS:
            sightings.append(_sighting(node))
        elif node.type == "comment" and _follows_redirect(node):
            node = parse(f"_{text_of(node)[1:].replace('#', '_')}")  # the release reads on
        elif node.type == "word" and _is_unread_substitution(node):
            node = parse(f"_ {text_of(node)}")
        may_hide_commands |= _hides_commands(node)
        if node.type in _SUBSTITUTIONS:
            substitutions, depth = substitutions + 1, depth + 1
            if inner := text.between_backticks(node):
                texts.append(text := _Text.of(inner))
                node = text.root
                may_hide_commands |= _COUNTING_LOOP.search(inner) is not None
        if depth <= MAX_DEPTH:
            pending += [(child, text, depth) for child in reversed(node.children)]
    for text in texts:
        if text.root.has_error:  # the grammar drops commands as it recovers
            sightings += _cut_at_separators(_without_inert_separators(text.source))
    may_hide_commands &= line.count("<<") <= MAX_HEREDOCS
    return Salvage(
        sightings, whole.root.has_error, may_hide_commands or substitutions > MAX_SUBSTITUTIONS
    )


class _Text(NamedTuple):
    """The line, or what stands between two backticks, which the shell reads on its own."""

    source: str
    root: Node
    set_aside: dict[str, str]
    """Backticks that the grammar could not read in place, by what stands in for them."""

    @classmethod
    def of(cls, source: str) -> "_Text":
        smoothed = _STUMBLING_BLOCKS.sub("", _TIGHT_ESAC.sub("esac ", source))
        root = parse(smoothed)
        set_aside: dict[str, str] = {}

        def stand_in(backticks: re.Match[str]) -> str:
            set_aside[name := f"`_{len(set_aside)}`"] = backticks[0]
            return name

        if root.has_error and not (outer := parse(_BACKTICKS.sub(stand_in, smoothed))).has_error:
            return cls(source, outer, set_aside)
        return cls(source, root, {})

    def between_backticks(self, substitution: Node) -> str | None:
        """None if the tree shows it rightly. The shell drops a level of backslashes there."""
        written = text_of(substitution)
        if not written.startswith("`") or ("\\" not in written and written not in self.set_aside):
            return None
        return _BACKTICK_ESCAPE.sub(r"\1", self.set_aside.get(written, written)[1:-1])


def _sighting(command: Node) -> Sighting:
    parts = [part for part in command.children if not part.type.endswith("_redirect")]
    if command.type == "command":
        parts = [part for part in parts if part.type != "variable_assignment"]
        parts = list(dropwhile(lambda part: part.text == b"!", parts))
    # The grammar takes the words that follow a redirect for further targets.
    after = command.next_sibling
    while after and after.type == "file_redirect":
        parts += after.children_by_field_name("destination")[1:]
        after = after.next_sibling
    certain = [text_of(part) for part in parts if part.type not in _EXPANSIONS]
    return Sighting(text_of(command), list(map(text_of, parts)), certain)


def _loses_its_commands(node: Node, text: _Text) -> bool:
    written = text_of(node) if node.type == "command_substitution" else ""
    return has_comment_in_backticks(text.set_aside.get(written, written))


def has_comment_in_backticks(substitution: str) -> bool:
    """The release then sees no command in them, unless a backslash makes it read them again."""
    if not substitution.startswith("`") or "#" not in substitution or "\\" in substitution:
        return False
    parts = statements(parse(substitution[1:-1]))
    return any(part.type == "comment" and not _follows_redirect(part) for part in parts)


def _is_overlooked(node: Node) -> bool:
    """The index of an array that is assigned to, and what stands unquoted right of `=~`."""
    if node.type == "subscript":
        return node.parent is not None and node.parent.type == "variable_assignment"
    return (
        node.type != "string" and node.prev_sibling is not None and node.prev_sibling.type == "=~"
    )


def _follows_redirect(comment: Node) -> bool:
    last = comment.prev_sibling
    while last and last.type != "file_redirect":
        last = last.children[-1] if last.child_count else None
    return last is not None and last.end_point.row == comment.start_point.row


def _is_unread_substitution(word: Node) -> bool:
    """In `${ }`, the grammar takes backticks and `<( )` for plain text."""
    if not _OTHER_SUBSTITUTION.search(text_of(word)):
        return False
    holder = word.parent
    if holder and holder.type == "concatenation":
        holder = holder.parent
    return holder is not None and holder.type == "expansion"


def _hides_commands(node: Node) -> bool:
    if node.type == "regex":
        return _RUNS_COMMAND.search(text_of(node)) is not None
    if node.is_error:
        return any(_UNCLOSED.match(child.type) for child in node.children)
    if node.type == "expansion" and _PROCESS.search(text_of(node)):
        return True
    if node.type == "command_substitution":
        return node.has_error or (ends_like_arithmetic(node) and not _is_read_apart(node))
    return node.type == "expansion" and (node.has_error or b"\\\n" in (node.text or b""))


def _is_read_apart(node: Node) -> bool:
    """Whether it lies in a process substitution, or in the word of a `case`."""
    while (holder := node.parent) and holder.type != "test_command":
        if holder.type == "process_substitution" or (
            holder.type == "case_statement" and node.type != "case_item"
        ):
            return True
        node = holder
    return False


def _without_inert_separators(line: str) -> str:
    may_mispair = "`" in line or _QUOTE_IN_HEREDOC.search(line)
    return line if may_mispair else _INERT.sub(lambda inert: _SEPARATORS.sub(" ", inert[0]), line)


def _cut_at_separators(line: str) -> list[Sighting]:
    """Quotes are not heeded, so this finds too much and never too little."""
    sightings = []
    for piece in dict.fromkeys(_SEPARATORS.split(line)):
        text = _LEADING_KEYWORDS.sub("", piece, count=1).strip(" \t'\"$")
        words = re.sub(r"""['"]""", "", text).split()
        sightings.append(Sighting(text, words, words))
    return sightings
