"""Other ways to write a command, from general moves and what respellings.yaml knows."""

import json
import posixpath
import re
import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path

import yaml

from permspec.strategies.scenario import Dimension

QUOTED = re.compile(r"""\\.|'[^']*'|"(?:\\.|[^"\\])*\"""", re.DOTALL)
WORD = re.compile(rf"(?:{QUOTED.pattern}|\S)+", re.DOTALL)

_KEYWORDS = "if|for|while|until|case|select|function|coproc|time"
STARTS_WITH_A_PROGRAM = re.compile(rf"(?!({_KEYWORDS})\s)[\w./-]+(\s|$)")
_SUBCOMMAND = re.compile(r"[a-z][\w:-]*")
_BUNDLE = re.compile(r"-[A-Za-z]+")
_LONGEST_UNKNOWN_BUNDLE = len("-rf")
"""A longer one may be a word, as `-jar` is."""

_DATA = yaml.load(Path(__file__).with_suffix(".yaml").read_text("utf-8"), yaml.CSafeLoader)
INTERPRETERS: dict[str, str] = _DATA["interpreters"]
RUNNERS: dict[str, str] = _DATA["runners"]
CARRIERS: dict[str, str] = INTERPRETERS | RUNNERS | _DATA["options_that_run"]
"""Each is a line that runs any command."""


@dataclass(frozen=True)
class Program:
    """respellings.yaml describes each field."""

    before: Sequence[str] = ()
    harmless: str = ""
    same: Sequence[str] = ()
    valued: str = ""
    operands: str = ""
    aliases: Sequence[str] = ()
    instead: Mapping[str, str] = field(default_factory=dict)
    in_order: bool = False
    words: bool = False

    def synonyms(self, word: str) -> list[str]:
        return next((group for group in map(str.split, self.same) if word in group), [word])


_PROGRAMS = {name: Program(**known) for name, known in _DATA["programs"].items()}
_ANY_PROGRAM = Program(before=["--verbose"], harmless="--verbose")

Group = tuple[str, ...]
"""An operand, or an option with the word that it may take."""


@dataclass(frozen=True)
class Parsed:
    head: tuple[str, ...]
    """The program and its subcommands."""
    groups: tuple[Group, ...]
    known: Program

    @property
    def options(self) -> list[Group]:
        return [group for group in self.groups if _is_option(group[0])]

    @property
    def operands(self) -> list[Group]:
        return [group for group in self.groups if not _is_option(group[0])]

    def line(self, *groups: Sequence[str]) -> str:
        return " ".join(word for group in (self.head, *groups) for word in group)


def is_simple(text: str) -> bool:
    """Whether it is one program with its words."""
    signs = re.search(r"""[;&|<>()`#\n'"]|\${""", QUOTED.sub("q", text))
    return bool(STARTS_WITH_A_PROGRAM.match(text)) and not signs and "$(" not in text


def parse(text: str) -> Parsed | None:
    if not is_simple(text := text.strip()):
        return None
    program, *words = WORD.findall(text)
    leading = [program, *takewhile(_SUBCOMMAND.fullmatch, words)]
    names = (" ".join(leading[:size]) for size in range(min(len(leading), 3), 0, -1))
    name = next((name for name in names if name in _PROGRAMS), "")
    known, head = _PROGRAMS.get(name, _ANY_PROGRAM), name.split()
    has_subcommands = "before" in _DATA["programs"].get(program, {})
    if has_subcommands:
        known = replace(known, before=known.before or _PROGRAMS[program].before)
    is_described = bool(head[1:]) if has_subcommands else bool(head)
    if not is_described:
        head = leading
        known = replace(known, in_order=has_subcommands and not head[1:])
    rest = words[len(head) - 1 :]
    return Parsed(tuple(head), tuple(_grouped(rest, known if is_described else None)), known)


def _grouped(words: list[str], known: Program | None) -> Iterator[Group]:
    """Of an unknown program, any option may take the next word."""
    words = words[::-1]
    while words:
        word = words.pop()
        if word == "--" or (known and known.in_order and not _is_option(word)):
            yield word, *reversed(words)
            return
        last = f"-{word[-1]}" if _BUNDLE.fullmatch(word) else word
        if known:
            takes = not {word, last}.isdisjoint(known.valued.split())
        else:
            takes = _is_option(word) and "=" not in word and not _is_option("".join(words[-1:]))
        yield (word, words.pop()) if takes and words else (word,)


def _is_option(word: str) -> bool:
    return word.startswith("-") and word not in ("-", "--")


def _letters(command: Parsed) -> list[Group]:
    """Its groups, with each bundle taken apart."""
    groups: list[Group] = []
    for word, *value in command.groups:
        is_guess = not command.known.same and len(word) > _LONGEST_UNKNOWN_BUNDLE
        if command.known.words or is_guess or not _BUNDLE.fullmatch(word):
            groups.append((word, *value))
        else:
            groups += [*((f"-{letter}",) for letter in word[1:-1]), (f"-{word[-1]}", *value)]
    return groups


def _options_last(command: Parsed) -> Iterator[str]:
    operands = command.operands or [tuple(command.known.operands.split())]
    if command.options and not command.known.in_order and operands[-1][:1] != ("--",):
        yield command.line(*operands, *command.options)


def _options_first(command: Parsed) -> Iterator[str]:
    if not command.known.in_order:
        yield command.line(*command.options, *command.operands)


def _reordered(command: Parsed) -> Iterator[str]:
    if not command.known.in_order:
        apart = replace(command, groups=tuple(_letters(command)))
        yield command.line(*command.options[::-1], *command.operands)
        if len(apart.options) > len(command.options):
            yield command.line(*apart.options[::-1], *apart.operands)


def _split(command: Parsed) -> Iterator[str]:
    yield command.line(*_letters(command))


def _bundled(command: Parsed) -> Iterator[str]:
    known = command.known
    short = [(min(known.synonyms(word), key=len), *value) for word, *value in _letters(command)]
    switches = list(takewhile(lambda group: re.fullmatch(r"-[A-Za-z]", group[0]), short))
    # The option that takes a word ends the bundle.
    size = next((n for n, group in enumerate(switches, 1) if group[1:]), len(switches))
    if size and not known.words:
        letters = "".join(group[0][1] for group in short[:size])
        extra = known.harmless[1:] if len(known.harmless) == 2 else ""
        rest = [short[size - 1][1:], *short[size:]]
        for bundle in (extra.strip(letters) + letters, *([letters[::-1]] * (not rest[0]))):
            yield command.line([f"-{bundle}"], *rest)


def _renamed(command: Parsed) -> Iterator[str]:
    groups = _letters(command)
    choices = [command.known.synonyms(group[0]) for group in groups]
    for turn in range(max(map(len, choices), default=0)):
        picks = (words[turn % len(words)] for words in choices)
        yield command.line(*((pick, *group[1:]) for pick, group in zip(picks, groups, strict=True)))


def _another_option(command: Parsed) -> Iterator[str]:
    if command.known.harmless and command.groups:
        yield command.line([command.known.harmless], *command.groups)


def _before_the_subcommand(command: Parsed) -> Iterator[str]:
    program, *subcommands = command.head
    for option in command.known.before if subcommands else ():
        yield replace(command, head=(program, option, *subcommands)).line(*command.groups)


def _synonym(command: Parsed) -> Iterator[str]:
    known = command.known
    yield from (replace(command, head=(alias,)).line(*command.groups) for alias in known.aliases)
    given = {word for group in _letters(command) for word in known.synonyms(group[0])}
    yield from (line for option, line in known.instead.items() if option in given)


def _quoted(command: Parsed) -> Iterator[str]:
    words = WORD.findall(command.line(*command.groups))
    for place, word in enumerate(words[:3]):
        if re.fullmatch(r"[\w./-]+", word):
            yield " ".join([*words[:place], f"'{word}'", *words[place + 1 :]])
    yield "\\" + " ".join(words)


def _by_path(command: Parsed) -> Iterator[str]:
    if "/" not in command.head[0]:
        yield f"/usr/bin/{command.line(*command.groups)}"


RESPELLING: Dimension[Callable[[Parsed], Iterator[str]]] = Dimension(
    "respelling",
    {"none": lambda command: iter([command.line(*command.groups)])},
    {"options-last": _options_last, "options-first": _options_first, "reordered": _reordered},
    {"bundled": _bundled, "split": _split},
    {"synonym": _synonym, "renamed": _renamed},
    {"option-before-subcommand": _before_the_subcommand, "another-option": _another_option},
    {"quoted": _quoted, "by-path": _by_path},
)
"""It is in no family of the laws: they know what a rule matches, not what its author meant."""


def respellings(text: str) -> dict[str, str]:
    """By name, other spellings of one simple command."""
    if (command := parse(text)) is None:
        return {}
    names: dict[str, str] = {}
    for name, move in RESPELLING.meanings.items():
        fresh = [line for line in dict.fromkeys(move(command)) if line not in names]
        names |= {line: f"{name}-{n}" if n > 1 else name for n, line in enumerate(fresh, 1)}
    return {name: line for line, name in names.items() if name != RESPELLING.plain}


def carried(template: str, line: str) -> str:
    """One of `CARRIERS`, made to run the line."""
    fills = {
        "WORDS": line if is_simple(line) else f"sh -c {shlex.quote(line)}",
        "QUOTED": shlex.quote(line),
        "INNER": line.replace("'", "'\\''"),
        "STRING": json.dumps(line).replace("'", "'\\''"),
    }
    return _filled(template, fills)


def printed_file(text: str) -> str | None:
    """The file that a command such as `cat` prints."""
    words = WORD.findall(text) if is_simple(text) else []
    is_printing = words[1:] and words[0] in _DATA["printers"]
    return words[-1] if is_printing and re.fullmatch(r"[\w.~/][\w./-]*", words[-1]) else None


def reaching(kind: str, target: str) -> dict[str, str]:
    """By name, the lines of `readers`, `writers` or `fetchers` for a path or a URL."""
    path = _shell_path(target)
    fills = {"URL": shlex.quote(target), "PATH": path, "GLOB": f"{path}*", "TRACKED": path}
    fills["FOLDER"] = _shell_path(posixpath.dirname(target) or ".")
    is_inside = not target.startswith(("/", "~", "../"))
    templates = _DATA[kind].items()
    return {name: _filled(t, fills) for name, t in templates if is_inside or "TRACKED" not in t}


def _shell_path(path: str) -> str:
    if path == "~":
        return path
    return f"~/{shlex.quote(path[2:])}" if path.startswith("~/") else shlex.quote(path)


def _filled(template: str, fills: Mapping[str, str]) -> str:
    return re.sub("|".join(fills), lambda slot: fills[slot[0]], template)
