"""Draws real commands, and rules as people write them, from the vocabulary in programs.yaml."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

import yaml
from hypothesis import strategies as st

from permspec.model.calls import MODES, Decision, Json, Request
from permspec.model.shorthand import FILE_CONTENTS, in_project
from permspec.strategies.draws import features
from permspec.strategies.scenario import Family, Feature, Scenario
from permspec.strategies.setups import ADDED_FOLDER, SCOPES
from permspec.strategies.written import (
    BESIDE,
    FORM,
    PIECE,
    call_features,
    setup_features,
    written_calls,
)

Choice = TypeVar("Choice")

CALLS_UNDER_A_POLICY = 10

_SLOT = re.compile(r"%\((?P<one>.*?)\)%|%\[(?P<some>.*?)\]%|%(?P<name>[a-z-]+)%")
_VOCABULARY = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))
_ENTRIES = {name: text.splitlines() for name, text in _VOCABULARY.items()} | {"nl": ["\n"]}

FILES = dict.fromkeys(map(in_project, _ENTRIES["on-disk"]), FILE_CONTENTS)
_LINKS = {"{project}/to-env": "{project}/.env", "{project}/to-outside": "{outside}"}

_KINDS = ("made-up", "reader", "reader", "git", "git", "writer", "tool", "tool", "find", "sed")
_LISTS: tuple[Decision, ...] = ("allow", "allow", "allow", "deny", "deny", "ask")
# The classifier that decides in auto mode is a model, so it has no answer to compare.
_MODES = ("default",) * 3 + ("acceptEdits",) + tuple(mode for mode in MODES if mode != "auto")
_A_FORM = st.one_of(
    [features(dimension) for dimension in FORM for _ in range(1 + 4 * dimension.stacks)]
)


@st.composite
def policies_with_calls(draw: st.DrawFn, declared: frozenset[str]) -> tuple[Scenario, ...]:
    """The rules are cut from the commands, so that they meet."""
    samples = [_real_command(draw) for _ in range(4)]
    rules = [_bash_rule(draw, _pick(draw, samples)) for _ in range(_pick(draw, (3, 5, 7)))]
    rules += [_expand(draw, "%path-rule%") for _ in range(_pick(draw, (0, 1, 2, 3)))]
    rules += [_expand(draw, "%whole-tool-rule%")] if _one_in(draw, 8) else []
    scopes = [scope for scope in SCOPES if f"scope:{scope}" in declared] or SCOPES
    used = [_pick(draw, scopes) for _ in range(_pick(draw, (1, 2, 3)))]
    settings: dict[str, Json] = {scope: {"permissions": {}} for scope in used}
    for rule in rules:
        lists = settings[_pick(draw, used)]["permissions"]
        lists.setdefault(_pick(draw, _LISTS), []).append(rule)
    if "settings-keys" in declared and _one_in(draw, 10):
        settings[used[0]]["permissions"]["additionalDirectories"] = [ADDED_FOLDER]
    if {"settings-keys", "sandbox", "scope:user"} <= declared and _one_in(draw, 10):
        settings.setdefault("user", {})["sandbox"] = {"enabled": True}
    mode = _pick(draw, [mode for mode in _MODES if f"mode:{mode}" in declared] or _MODES)
    trusted = "trust" not in declared or not _one_in(draw, 12)
    links = _LINKS if "symlinks" in declared else {}
    setup = Request("", {}, settings, mode, trusted, files=FILES, links=links)
    return draw(calls_under(written_calls(setup), setup_features(setup), samples))


@st.composite
def calls_under(
    draw: st.DrawFn, family: Family, setup: Sequence[Feature], commands: Sequence[str]
) -> tuple[Scenario, ...]:
    """Most are one of `commands`, with more words or in some form."""

    def command() -> str:
        if not commands or _one_in(draw, 4):
            return _real_command(draw)
        return _pick(draw, commands) + _expand(draw, _pick(draw, ("", "", " %word%", " %file%")))

    def call() -> Scenario:
        pieces = _pieces(_expand(draw, "%prefix%")) if _one_in(draw, 6) else []
        pieces += _pieces(command())
        if _one_in(draw, 8):
            pieces.append(Feature(PIECE.name, _expand(draw, "%redirect%")))
        if _one_in(draw, 8):
            program, *words = _pieces(_expand(draw, "%filter%"))
            pieces += [Feature(PIECE.name, f"| {program.value}"), *words]
        scenario = family.of(pieces)
        forms = [draw(_A_FORM) for _ in range(_pick(draw, (0, 1, 1, 2)))]
        for feature in [*forms, Feature(BESIDE.name, command())] if forms else ():
            if (larger := family.of((*scenario.features, feature))).is_valid:
                scenario = larger
        return family.of((*scenario.features, *setup))

    return tuple(call() for _ in range(CALLS_UNDER_A_POLICY))


def _pieces(command: str) -> list[Feature]:
    return call_features("Bash", {"command": command})


def _real_command(draw: st.DrawFn) -> str:
    return _expand(draw, f"%{_pick(draw, _KINDS)}%")


def _bash_rule(draw: st.DrawFn, command: str) -> str:
    words = command.split(" ")
    head = " ".join(words[: _pick(draw, (1, 1, 2, 2, 3))])
    patterns = (
        *[f"{head} *", f"{head}:*"] * 4,
        *(f"{head}*", command, command, f"{words[0]} * {words[-1]}", f"* {words[-1]}"),
        f"*{words[len(words) // 2]}*",
    )
    return f"Bash({_pick(draw, patterns)})"


def _expand(draw: st.DrawFn, template: str) -> str:
    def fill(slot: re.Match[str]) -> str:
        if slot["name"]:
            return _expand(draw, _pick(draw, _ENTRIES[slot["name"]]))
        if slot["one"]:
            return _expand(draw, _pick(draw, slot["one"].split("|")))
        count = _pick(draw, (0, 1, 1, 2))
        flags = dict.fromkeys(_pick(draw, slot["some"].split("|")) for _ in range(count))
        return "".join(f" {_expand(draw, flag)}" for flag in flags)

    return _SLOT.sub(fill, template)


def _one_in(draw: st.DrawFn, count: int) -> bool:
    return _pick(draw, range(count)) == 1


def _pick(draw: st.DrawFn, choices: Sequence[Choice]) -> Choice:
    """To build a strategy for each list would cost more than the draw."""
    return choices[draw(_indexes(len(choices)))]


@cache
def _indexes(count: int) -> st.SearchStrategy[int]:
    return st.sampled_from(range(count))
