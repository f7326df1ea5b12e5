"""Where no rule decides: the rule that came closest, and why it missed."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from permspec import reference
from permspec.model.calls import PATH_FIELDS, WRITING_TOOLS, Request
from permspec.reference.problems import SKIPPED
from permspec.settings.examples import Call, path_for
from permspec.settings.stack import Entry, Stack

_ASSIGNMENTS = re.compile(r"^(\w+=\S* +)+")
_LEAST_LIKENESS = 0.75
_LONGEST_COMPARED = 300


class Miss(NamedTuple):
    entry: Entry
    why: str


def nearest_rule(stack: Stack, request: Request, subcommand: str | None) -> Miss | None:
    target = subcommand or Call(request.tool, request.input).target or request.tool
    target = target[:_LONGEST_COMPARED]
    scored = [
        (score, Miss(entry, why))
        for entry in stack.entries()
        if (rule := reference.parse_rule(entry.text, entry.kind, entry.scope))
        for score, why in _misses(rule, request, target)
    ]
    if not scored:
        return None
    miss = max(scored, key=lambda pair: pair[0])[1]
    if stack.is_locked and miss.entry.scope != "managed":
        return miss._replace(why="a managed lock keeps it from loading")
    if not SKIPPED.isdisjoint(reference.problems_of(miss.entry.text, miss.entry.kind)):
        return miss._replace(why="it never fires; `permspec lint` says why")
    return miss


def _misses(rule: reference.Rule, request: Request, target: str) -> Iterator[tuple[float, str]]:
    tool, pattern = request.tool, rule.specifier
    if pattern is None:
        if tool.startswith("mcp__") and (score := _likeness(rule.tool, tool)):
            yield score, "it names another tool or server"
    elif tool in PATH_FIELDS and rule.tool in PATH_FIELDS:
        yield from _path_miss(rule, request, target)
    elif rule.tool.lower() != tool.lower():
        return
    elif tool == "WebFetch":
        yield from _host_miss(pattern.removeprefix("domain:"), target)
    else:
        for score, why in _command_miss(pattern, target):
            yield score, why if rule.tool == tool else f"the tool's name is {tool}; case matters"


def _command_miss(pattern: str, command: str) -> Iterator[tuple[float, str]]:
    bare = _ASSIGNMENTS.sub("", command)
    wanted, given = re.sub(r"[ :]\*$", "", pattern).split(), bare.split()
    if not wanted or not given:
        return
    same = next((n for n, (a, b) in enumerate(zip(wanted, given, strict=False)) if a != b), None)
    same = min(len(wanted), len(given)) if same is None else same
    if not same and wanted[0] != given[0].rpartition("/")[2] and not given[0].startswith(wanted[0]):
        return
    if wanted[same:] and given[same:]:
        why = f"it has '{wanted[same]}' where the command has '{given[same]}'"
        why += "; only a whole word matches" * given[same].startswith(wanted[same])
    elif wanted[same:]:
        why = f"the command ends before its '{wanted[same]}'"
    elif given[same:] and "*" not in pattern:
        why = f"it has no *, so it does not cover the further '{' '.join(given[same:])}'"
    elif bare != command:
        why = f"it does not see past '{command.removesuffix(bare).strip()}'"
    else:
        why = "the command is quoted or spaced otherwise"
    # Words that only stand elsewhere count too: `git push x --force` is near `git push --force`.
    shared = len(set(wanted) & set(given))
    yield same + shared - len(wanted) / 100 + SequenceMatcher(None, pattern, bare).ratio() / 2, why


def _path_miss(rule: reference.Rule, request: Request, path: str) -> Iterator[tuple[float, str]]:
    example = path_for(rule.specifier or "", rule.scope)
    example = example.replace("{project}", request.cwd).replace("{home}", request.home)
    # What they share down to the project says nothing.
    shown = [text.removeprefix(f"{request.cwd}/") for text in (example, path)]
    tops = {text.removeprefix(request.home).lstrip("/").partition("/")[0] for text in shown}
    is_same_folder = len(tops) == 1
    score = _likeness(*shown) or _LEAST_LIKENESS * (is_same_folder or example.endswith(path))
    if score and (rule.tool in WRITING_TOOLS) == (request.tool in WRITING_TOOLS):
        yield score, f"it covers paths such as {example}"
    elif score and shown[0] == shown[1]:
        yield score / 2, f"it is about {'writing' if rule.tool in WRITING_TOOLS else 'reading'}"


def _host_miss(wanted: str, url: str) -> Iterator[tuple[float, str]]:
    host = re.split(r"[/:?#]", url.partition("//")[2])[0].lower()
    if host.endswith(f".{wanted}"):
        yield 1, f"it does not cover subdomains, as domain:*.{wanted} would"
    elif wanted == f"*.{host}":
        yield 1, "it covers only the subdomains"
    elif score := _likeness(wanted, host):
        yield score, "it names another host"


def _likeness(left: str, right: str) -> float:
    matcher = SequenceMatcher(None, left, right)
    is_close = matcher.quick_ratio() >= _LEAST_LIKENESS and matcher.ratio() >= _LEAST_LIKENESS
    return matcher.ratio() if is_close else 0
