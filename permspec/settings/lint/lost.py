"""Rules that Claude Code never loads, because of how the files around them are written."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from permspec.model.calls import DECISIONS, Decision, Json, strictness
from permspec.model.settings.events import GUARD_EVENTS
from permspec.model.settings.keys import DECIDING_KEYS, SETTINGS
from permspec.model.settings.shapes import At, spelt
from permspec.model.text import counted
from permspec.reference.settings_file import STRING
from permspec.settings.examples import matches
from permspec.settings.lint.findings import Finding, Judge, Setup, Witness, finding_at
from permspec.settings.lint.locks import is_restriction, value_at
from permspec.settings.lint.spelling import meant_place
from permspec.settings.stack import RULES_LOCK, Layer

_KINDS: dict[str, Decision] = {kind: kind for kind in DECISIONS}
_KINDS |= {"allowedtools": "allow", "disallowedtools": "deny", "denied": "deny"}
_MOST_TRIED = 20

Written = list[tuple[Decision, str]]


def repeated_keys(judge: Judge, layer: Layer) -> Iterator[Finding]:
    file = layer.file
    loaded = {(kind, text) for kind, _, text in file.entries() if isinstance(text, str)}
    for at, lines in file.repeated_keys().items():
        if at[0] not in (*DECIDING_KEYS, "hooks"):
            continue
        rules = written_rules(file.text) if at[0] == "permissions" else []
        lost = [rule for rule in rules if rule not in loaded and at[1:] in ((), rule[:1])]
        message = f"'{at[-1]}' comes again on line {lines[-1]}, and only the last one counts"
        finding = finding_at(layer, at, "duplicate-key", message, "join the two")
        finding = with_lost_rules(judge, replace(finding, line=lines[0]), lost)
        yield replace(finding, weakens=finding.weakens or _hides_a_restriction(layer, at))


def misplaced_rules(judge: Judge, layer: Layer) -> Iterator[Finding]:
    for at, kind, value in _strays(layer.file.contents):
        if lost := rules_in(kind, value):
            message = f"Claude Code reads no rules from {spelt(at)}"
            fix = f"list each as a string in permissions.{kind}"
            finding = finding_at(layer, at, "misplaced-rules", message, fix)
            yield with_lost_rules(judge, finding, lost)


def locked_out(judge: Judge, layer: Layer) -> Iterator[Finding]:
    lost = [(kind, text) for kind, _, text in layer.file.entries() if isinstance(text, str)]
    if lost and layer.scope != "managed" and judge.stack.is_locked:
        message = f"the managed {RULES_LOCK} keeps {counted(len(lost), 'rule')} here from loading"
        fix = "move the rules that are wanted to the managed settings"
        finding = finding_at(layer, ("permissions",), "locked-out", message, fix)
        yield with_lost_rules(judge, finding, lost)


def with_lost_rules(judge: Judge, finding: Finding, lost: Written) -> Finding:
    """The finding with a call that one of the rules would have decided."""
    witness = _witness(judge, finding.scope, lost)
    return replace(finding, witness=witness, weakens=bool(witness and witness.shows_a_gap))


def list_meant_by(key: str) -> Decision | None:
    return _KINDS.get(key.strip().lower())


def rules_in(kind: Decision, value: object) -> Written:
    return [(kind, text) for text in _strings(json.dumps(value))]


def written_rules(text: str) -> Written:
    """The rules that a text seems to hold, whether or not it is JSON."""
    written: Written = []
    kind: Decision | None = None
    for token, colon in re.findall(rf"({STRING})(\s*+:)?", text):
        if colon:
            kind = _KINDS.get(token[1:-1])
        elif kind:
            written += [(kind, rule) for rule in _strings(token)]
    return written


def _hides_a_restriction(layer: Layer, at: At) -> bool:
    """Whether the copies that do not count hold a lock or a hook that can refuse a call."""
    within = (place for place in layer.file.places() if place[: len(at)] == at)
    hidden = (place for place in within if value_at(layer.file.contents, place) is None)
    return at[-1] in GUARD_EVENTS or any(
        place[-1] not in DECISIONS and is_restriction(place, True) for place in hidden
    )


def _strays(contents: Json) -> Iterator[tuple[At, Decision, object]]:
    """Lists of rules under a wrong key, and members of the right lists that are not strings."""
    holders: list[tuple[At, object]] = [((), contents)]
    holders += [
        ((key,), held)
        for key, held in contents.items()
        if key == "permissions"
        or ("permission" in key.lower() and not meant_place((key,), SETTINGS.keys))
    ]
    for within, holder in holders:
        for key, value in holder.items() if isinstance(holder, dict) else ():
            if (kind := list_meant_by(key)) is None:
                continue
            if (*within, key) != ("permissions", kind):
                yield (*within, key), kind, value
                continue
            for index, member in enumerate(value if isinstance(value, list) else ()):
                if not isinstance(member, str):
                    values = list(member.values()) if isinstance(member, dict) else member
                    yield (*within, key, index), kind, values


def _strings(text: str) -> Iterator[str]:
    for token in re.findall(STRING, text):
        with suppress(ValueError):
            yield json.loads(token)


def _witness(judge: Judge, scope: str, lost: Written) -> Witness | None:
    """One that shows a gap, if any deny or ask leaves one."""
    strictest_first = sorted(lost, key=lambda rule: -strictness(rule[0]))
    first = None
    for count, (kind, text) in enumerate(strictest_first):
        if kind == "allow" and (first or count > _MOST_TRIED):
            break
        witness = judge.witness(matches(text, scope), Setup(), Setup([(scope, kind, text)]))
        if witness and witness.shows_a_gap:
            return witness
        first = first or witness
    return first
