"""The calls that tell two sets of rules apart, worked out from their patterns.

A call gets another decision only if a changed rule matches it, at most one other rule must match
it too, and all else must not. Whatever matches a pattern whose stars hold a letter that no rule
has matches the whole pattern. So it is enough to try each changed pattern, and its overlap with
each other one, with such a letter for every star.
"""

import posixpath
import re
from collections.abc import Iterable, Iterator
from itertools import count, islice, product
from typing import NamedTuple

from permspec.model.calls import PATH_FIELDS
from permspec.model.tools import KNOWN_TOOLS
from permspec.reference import Rule
from permspec.reference.rules import DOMAIN, unescaped
from permspec.settings.examples import MAIN_FIELDS, Call, matches, near_misses

STAR, ONE = "\x01", "\x02"
"""Any text, and any one character. No rule that can match holds a control character."""

_MOST_SHAPES = 64
_LONGEST_PAIR = 250_000
_CLASS = re.compile(r"\[([!^]?)(\]?[^\]]*)\]")
_PARAMETER = re.compile(r"(\w+)\s*:\s*(.+)")
_SWITCHES = {"true": True, "false": False}
_BASH_PARAMETERS = ("run_in_background", "dangerouslyDisableSandbox", "timeout", "description")


class Shape(NamedTuple):
    """The texts that a rule matches, or a few more."""

    kind: str
    """A tool whose main input is meant, `path`, or `name` for the names of tools."""
    text: str


class Patterns:
    def __init__(self, rules: Iterable[Rule]) -> None:
        self._shapes = {rule: list(_shapes(rule)) for rule in rules}
        self._by_kind: dict[str, dict[str, None]] = {}
        for shape in (shape for shapes in self._shapes.values() for shape in shapes):
            if STAR in shape.text or ONE in shape.text:
                self._by_kind.setdefault(shape.kind, {})[shape.text] = None
        self._ends = {text: _ends(text) for texts in self._by_kind.values() for text in texts}
        used = set("".join(rule.text for rule in self._shapes).lower())
        letters = (*"qzjk7930", *map(chr, range(0x4E00, 0x9FFF)))
        self._fresh = next((letter for letter in letters if letter not in used), "q")
        self.cut_short: set[Rule] = set()
        """The rules of which not every overlap was tried."""

    def calls(self, rule: Rule) -> Iterator[Call]:
        """The plainest first."""
        yield from _with_parameter(rule)
        yield from (examples := matches(rule.text, rule.scope))
        shapes = self._shapes[rule]
        yield from (call for shape in shapes for call in self._filled(rule, shape, "x"))
        shared = (one._replace(text=text) for one in shapes for text in self._overlaps(rule, one))
        for shape in dict.fromkeys(shared):
            yield from self._filled(rule, shape)
        yield from (miss for example in examples for miss in near_misses(example))

    def _overlaps(self, rule: Rule, shape: Shape) -> Iterator[str]:
        if STAR not in shape.text and ONE not in shape.text:
            return
        head, tail = _ends(shape.text)
        for other in self._by_kind.get(shape.kind, ()):
            start, end = self._ends[other]
            if not (head.startswith(start) or start.startswith(head)) or other == shape.text:
                continue
            if tail.endswith(end) or end.endswith(tail):
                texts, is_whole = overlap(shape.text, other)
                self.cut_short |= set() if is_whole else {rule}
                yield from texts
        # A rule without a wildcard is its own overlap.
        yield from self._plain(shape.kind, head, tail)

    def _plain(self, kind: str, head: str, tail: str) -> Iterator[str]:
        for shapes in self._shapes.values():
            for of, text in shapes:
                if of == kind and text.startswith(head) and text.endswith(tail):
                    yield from () if text in self._ends else [text]

    def _filled(self, rule: Rule, shape: Shape, *plain: str) -> Iterator[Call]:
        fresh = self._fresh
        # An option takes a command off the read-only list, and a dot or slash goes a level down.
        further = {"Bash": f"--{fresh}", "WebFetch": f"{fresh}.{fresh}", "path": f"{fresh}/{fresh}"}
        # An Edit rule that allows lets the file be read as well.
        tools = {"Read": ["Read"], "Edit": ["Write", *["Read"] * (rule.kind == "allow")]}
        for fill in (*plain, fresh, further.get(shape.kind, fresh)):
            text = shape.text.replace(STAR, fill).replace(ONE, fill[-1])
            if shape.kind == "path":
                used = tools.get(rule.tool, ["Read", "Write"])
                yield from (Call.on(tool, posixpath.normpath(text)) for tool in used)
            elif shape.kind == "WebFetch":
                yield Call.on("WebFetch", f"https://{text}/")
            elif shape.kind != "name":
                yield Call.on(shape.kind, text)
            elif re.fullmatch(r"mcp__.+__.+", text) or text in KNOWN_TOOLS - MAIN_FIELDS.keys():
                yield Call(text, {})


def overlap(left: str, right: str) -> tuple[list[str], bool]:
    """Patterns that together match what both do, and whether that is all of them."""
    if len(left) * len(right) > _LONGEST_PAIR:
        return [], False
    is_whole = True
    below: list[set[str]] = []
    for i in range(len(left), -1, -1):
        row: list[set[str]] = [set() for _ in range(len(right) + 1)]
        for j in range(len(right), -1, -1):
            row[j] = _step(left[i : i + 1], right[j : j + 1], j, row, below)
            if len(row[j]) > _MOST_SHAPES:
                row[j], is_whole = set(_shortest_first(row[j])[:_MOST_SHAPES]), False
        below = row
    return _shortest_first(below[0]), is_whole


def _step(a: str, b: str, j: int, row: list[set[str]], below: list[set[str]]) -> set[str]:
    """`row` is for the left pattern from `a` on, and `below` from just after it."""
    if not a and not b:
        return {""}
    if a == b == STAR:
        return {STAR + rest.removeprefix(STAR) for rest in below[j] | row[j + 1]}
    if a == STAR:
        return below[j] | ({b + rest for rest in row[j + 1]} if b else set())
    if b == STAR:
        return row[j + 1] | ({a + rest for rest in below[j]} if a else set())
    if a and b and (a == b or ONE in (a, b)):
        return {(b if a == ONE else a) + rest for rest in below[j + 1]}
    return set()


def _shortest_first(texts: set[str]) -> list[str]:
    return sorted(texts, key=lambda text: (len(text), text))


def _ends(text: str) -> tuple[str, str]:
    pieces = re.split(f"[{STAR}{ONE}]", text)
    return pieces[0], pieces[-1]


def _shapes(rule: Rule) -> Iterator[Shape]:
    if rule.specifier is None:
        name = rule.tool.replace("*", STAR)
        yield from (Shape("name", text) for text in (name, f"{name}__{STAR}"))
        named = re.compile(re.escape(rule.tool).replace(r"\*", ".*")).fullmatch
        for tool in filter(named, sorted(KNOWN_TOOLS)):
            yield from _whole(tool)
    elif rule.tool in ("Read", "Edit"):
        yield from (Shape("path", text) for text in _paths(rule))
    elif rule.tool == "WebFetch":
        host = rule.specifier.removeprefix(DOMAIN).lower()
        yield Shape("WebFetch", host.replace("*", STAR))
    elif rule.tool in MAIN_FIELDS and rule.tool not in PATH_FIELDS:
        yield from (Shape(rule.tool, text) for text in _commands(unescaped(rule.specifier)))


def _whole(tool: str) -> Iterator[Shape]:
    if tool in PATH_FIELDS:
        yield from (Shape("path", f"{{{top}}}/{STAR}") for top in ("project", "home", "outside"))
    else:
        yield Shape(tool, STAR) if tool in MAIN_FIELDS else Shape("name", tool)


def _commands(pattern: str) -> Iterator[str]:
    if pattern.endswith(":*"):
        yield from (f"{pattern[:-2]} {STAR}", pattern[:-2])
        return
    text = re.sub(r"(?<!\\)\*+", STAR, pattern.strip()).replace(r"\*", "*")
    yield text
    if text.endswith(f" {STAR}"):
        yield text[:-2]
    if f"/{STAR}/" in text:
        yield text.replace(f"/{STAR}/", "/")


def _paths(rule: Rule) -> Iterator[str]:
    text = unescaped(rule.specifier or "").removeprefix("!").rstrip()
    source = "{home}/.claude" if rule.scope == "user" else "{project}"
    anchors = {"//": "", "~/": "{home}", "/": source, "./": "{project}", "": "{project}"}
    prefix = next(prefix for prefix in anchors if text.startswith(prefix))
    rest = text.removeprefix(prefix).removesuffix("/**").rstrip("/")
    # A name without a slash matches at any depth, and a folder brings all that it holds.
    rest = f"**/{rest}" if anchors[prefix] == "{project}" and "/" not in rest else rest
    pieces = re.split(r"(\*\*/|\*+|\?|\\.|\[[!^]?\]?[^\]]*\])", rest)
    choices = [_choices(piece) if n % 2 else [piece] for n, piece in zip(count(), pieces)]
    for chosen in islice(product(*choices, ["", f"/{STAR}"]), 4 * _MOST_SHAPES):
        yield f"{anchors[prefix]}/{''.join(chosen)}"


def _choices(wildcard: str) -> list[str]:
    if found := _CLASS.fullmatch(wildcard):
        members = re.sub(r"(.)-(.)", _spelt_out, found[2])
        return [*dict.fromkeys(members), ONE]
    known = {"**/": ["", f"{STAR}/"], "?": [ONE]}
    return known.get(wildcard, [STAR if wildcard.startswith("*") else wildcard[1:]])


def _spelt_out(span: re.Match[str]) -> str:
    return "".join(map(chr, range(ord(span[1]), ord(span[2]) + 1)[:_MOST_SHAPES]))


def _with_parameter(rule: Rule) -> Iterator[Call]:
    found = _PARAMETER.fullmatch(rule.specifier or "")
    if not found or (rule.tool == "Bash" and found[1] not in _BASH_PARAMETERS):
        return
    if f"{found[1]}:" != DOMAIN:
        value = _SWITCHES.get(found[2], found[2].replace("*", "x"))
        plain = [Call.bash("ls")] if rule.tool == "Bash" else matches(rule.tool, rule.scope)
        yield from (Call(call.tool, call.input | {found[1]: value}) for call in plain)
