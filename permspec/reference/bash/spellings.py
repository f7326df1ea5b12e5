"""The texts that rules are held against."""

import re
from collections.abc import Iterator
from itertools import chain, dropwhile

from permspec.reference.bash.launchers import LAUNCHERS, launched
from permspec.reference.bash.quoting import unquote
from permspec.reference.bash.script import SETTERS, Command, Script
from permspec.reference.bash.wrappers import (
    WRAPPERS,
    past_launching_wrapper,
    past_prefixes,
    program_name,
    without_wrappers,
)

_SIMPLE = re.compile(r"([\w-]++)(?: [^\n\\$<>`{]*+)?")
_WORD = re.compile(r"[^ \t\n]+")
_SIGNS = re.compile(r"[|;&()<>`#{]|\$'")
_TESTS = {"[": "]", "[[": "]]"}
_AS_WRITTEN = (*_TESTS, "unset")
_NOT_SIMPLE = WRAPPERS | LAUNCHERS.keys() | SETTERS
_REWRITTEN = re.compile(r"\n|\$[A-Za-z_]")
_NEEDS_QUOTES = re.compile(r"""[\s'"\\$`;|&<>(){}#]|\A\Z""")
_ASSIGNMENT = re.compile(r"[^\s=/(-][^\s=(]*=")


def as_allowed(command: Command) -> list[str]:
    """An allow rule must match the text itself, but for wrappers and safe assignments."""
    if _is_simple(command.text):
        return [command.text]
    text = _on_one_line(command)
    return [text, without_wrappers(text)]


def as_read(command: Command, *, by_path: bool = True) -> list[str]:
    """A deny or ask rule also sees through quotes, any assignment, launchers and a path."""
    if _is_simple(command.text):
        return [command.text, " ".join(command.argv).rstrip()]
    if (text := _on_one_line(command)) == command.text:
        return [*as_written(command, by_path=by_path), *_layers(command.argv, by_path)]
    return [*past_prefixes(text), *_layers(command.argv, by_path), *_keyword(command)]


def as_written(command: Command, *, by_path: bool = True) -> list[str]:
    """What those rules see where nothing is expanded."""
    if command.text.isascii() and _is_simple(command.text):
        return [command.text, " ".join(command.argv).rstrip()]
    texts = list(past_prefixes(command.text.strip().strip("\ufeff")))
    for words in dict.fromkeys((tuple(command.words), tuple(command.certain_words))):
        texts += _layers(list(map(unquote, words)), by_path)
    return texts + _keyword(command)


def as_split(command: Command) -> list[str]:
    """At a second look, what a launcher starts is also seen with its quotes."""
    text = command.text
    for assignment in command.written_assignments:
        text = text.removeprefix(assignment).lstrip()
    return [] if _SIGNS.search(text) else list(_layers(_WORD.findall(text), True))


def as_one_command(script: Script) -> list[str]:
    """The line as a whole, and each of its outermost statements."""
    whole = " ".join(script.outline)
    texts = dict.fromkeys((whole, whole.replace(" ;", ";"), *script.outline))
    for first in script.statements[:1]:
        for assignment in first.written_assignments:
            whole = whole.removeprefix(assignment).lstrip()
    return [*chain(*map(past_prefixes, texts)), *_layers(_WORD.findall(unquote(whole)), True)]


def as_spelt_out(line: str, script: Script) -> list[str]:
    """The line, as a rule with no wildcard sees it before anything is expanded."""
    if script.joints - {"!"} or len(script.statements) != 1 or not script.statements[0].words:
        return [line.strip()]
    command = script.statements[0]
    joined = (" ".join(map(unquote, words)) for words in (command.words, command.certain_words))
    return [line.strip(), *chain(*map(past_prefixes, (command.text, *joined)))]


def _is_simple(text: str) -> bool:
    found = _SIMPLE.fullmatch(text)
    return found is not None and found[1] not in _NOT_SIMPLE


def _keyword(command: Command) -> list[str]:
    """A declaration is also seen as its first word alone: `Bash(export)` denies `export A=1`."""
    return [word for word in command.words[:1] if word in SETTERS and not command.is_ordinary]


def _on_one_line(command: Command) -> str:
    if not command.argv or command.words[0] in _AS_WRITTEN or not _REWRITTEN.search(command.text):
        return command.text
    return " ".join([*command.written_assignments, *map(_quoted, command.argv)])


def _quoted(word: str) -> str:
    return "'" + word.replace("'", "'\\''") + "'" if _NEEDS_QUOTES.search(word) else word


def _layers(argv: list[str], by_path: bool) -> Iterator[str]:
    """The command, and what remains after each prefix."""
    while argv and (inner := _peeled(argv, by_path)):
        if not _ASSIGNMENT.match(argv[0]):
            yield " ".join(argv).rstrip()
        if argv[0] in LAUNCHERS:
            started = launched(LAUNCHERS[argv[0]], argv[1:], reads_clusters=False)
            yield " ".join(dropwhile(_ASSIGNMENT.match, started))
        argv = inner
    if argv and not _ASSIGNMENT.match(argv[0]):
        yield from filter(None, past_prefixes(" ".join(argv).rstrip()))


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
    is_stopped = word != "command" and any(_ASSIGNMENT.match(w) and "$" in w for w in inner[:1])
    return [] if inner == argv or is_stopped else inner
