"""The texts that rules are held against."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import chain, count

from permspec.reference.bash.grammar import unquote
from permspec.reference.bash.launchers import LAUNCHERS, launched
from permspec.reference.bash.outline import outline
from permspec.reference.bash.salvage import Sighting
from permspec.reference.bash.script import Command
from permspec.reference.bash.wrappers import (
    WRAPPERS,
    past_each_prefix,
    past_launching_wrapper,
    program_name,
    without_wrappers,
)

_WHOLE_LAYERS, _HEAD_WORDS = 8, 24
"""Behind more prefixes than that, only so many words of a prefix are held against rules."""

_SIMPLE = re.compile(r"([\w-]++)(?: [^\n\\$<>]*+)?")
_WORD = re.compile(r"[^ \t\n]+")
_SIGNS = re.compile(r"[|;&()<>`#{]|\$'")
_NAME = re.compile(r"(?<![\w-])\w++\+?=?")
_TESTS = {"[": "]", "[[": "]]"}
_INDIRECT = WRAPPERS | LAUNCHERS.keys()
_REWRITTEN = re.compile(r"\n|\$[A-Za-z_]")
_NEEDS_QUOTES = re.compile(r"""[\s'"\\$`;|&<>(){}#*]|\A\Z""")
_ASSIGNMENT = re.compile(r"[^\s=/(-][^\s=(]*=")
_SUBSTITUTION = r"\$\((?:[^()]|\([^()]*+\))*+\)|`[^`]*+`"
_LEADING_ASSIGNMENTS = re.compile(
    rf"""(?:\w++=(?:{_SUBSTITUTION}|[^\s'"\\]|\\.|'[^']*+'|"[^"]*+")*+\s++)*+"""
)


def as_allowed(command: Command) -> list[str]:
    """An allow rule must match the text itself, but for wrappers and safe assignments."""
    if _is_simple(command.text):
        return [command.text]
    text = _on_one_line(command)
    return [text, without_wrappers(text)]


def as_restricted(command: Command, *, by_path: bool = True) -> list[str]:
    """A deny or ask rule also sees through quotes, any assignment, launchers and a path."""
    if _is_simple(command.text):
        unquoted = " ".join(command.argv).rstrip()
        return [command.text] if unquoted == command.text else [command.text, unquoted]
    texts = dict.fromkeys((command.text, _on_one_line(command)))
    return [*chain(*map(past_each_prefix, texts)), *_layers(command.argv, by_path)]


def as_piped(command: Command) -> list[str]:
    texts = as_restricted(command)
    return texts if _is_simple(command.text) else [*texts, *_launched_as_written(command.text)]


def as_sighted(sighting: Sighting, *, by_path: bool = True) -> list[str]:
    texts = [*past_each_prefix(sighting.text.strip().strip("\ufeff"))]
    texts += _launched_as_written(sighting.text, by_path)
    for words in dict.fromkeys((tuple(sighting.words), tuple(sighting.certain_words))):
        texts += _layers(list(map(unquote, words)), by_path)
    return texts


def as_one_command(line: str) -> list[str]:
    """A whole line, as wildcard rules see it where they see it at all."""
    texts = list(dict.fromkeys(outline(line)))
    words = _WORD.findall(unquote(_past_assignments(texts[0])))
    return [*chain(*map(past_each_prefix, texts)), *_layers(words, True)]


def has_prefix(line: str) -> bool:
    return any(word in _INDIRECT or word.endswith("=") for word in _NAME.findall(line))


def _launched_as_written(text: str, by_path: bool = True) -> Iterator[str]:
    """Beside a pipe or a doubt, what a launcher starts is also seen with its quotes."""
    return _layers([] if _SIGNS.search(text) else _WORD.findall(_past_assignments(text)), by_path)


def _past_assignments(text: str) -> str:
    return _LEADING_ASSIGNMENTS.sub("", text, count=1)


def _is_simple(text: str) -> bool:
    found = _SIMPLE.fullmatch(text)
    return found is not None and found[1] not in _INDIRECT


def _on_one_line(command: Command) -> str:
    if not _REWRITTEN.search(command.text):
        return command.text
    assignments = _LEADING_ASSIGNMENTS.match(command.text)
    return (assignments[0] if assignments else "") + " ".join(map(_quoted, command.argv))


def _quoted(word: str) -> str:
    return "'" + word.replace("'", "'\\''") + "'" if _NEEDS_QUOTES.search(word) else word


def _layers(argv: list[str], by_path: bool) -> Iterator[str]:
    """The command, and what remains after each prefix. Time is linear in their number."""
    head, rest = argv, deque[str]()
    for depth in count():
        if depth == _WHOLE_LAYERS:
            head, rest = head[:_HEAD_WORDS], deque(head[_HEAD_WORDS:])
        while rest and len(head) < _HEAD_WORDS:
            head.append(rest.popleft())
        inner = _peeled(head, by_path) if head else []
        if not inner:
            yield from filter(None, past_each_prefix(" ".join([*head, *rest]).rstrip()))
            return
        yield " ".join(head)
        if head[0] in LAUNCHERS:
            yield " ".join(launched(LAUNCHERS[head[0]], head[1:], reads_clusters=False))
        head = inner


def _peeled(argv: list[str], by_path: bool) -> list[str]:
    word, *arguments = argv
    if word in _TESTS and arguments[-1:] == [_TESTS[word]]:
        return ["[[", *arguments[:-1]]
    if _ASSIGNMENT.match(word):
        return arguments
    if by_path and (name := program_name(word).removesuffix(".exe")) != word:
        return [name, *arguments]
    if "\\" in word:  # even between quotes
        return [word.replace("\\", ""), *arguments]
    if word in LAUNCHERS:
        return launched(LAUNCHERS[word], arguments)
    inner = past_launching_wrapper(argv)
    return inner if inner != argv else []
