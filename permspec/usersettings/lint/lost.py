"""Rules that Claude Code never loads, because of how the file around them is written."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from permspec.files import read_text
from permspec.model.calls import DECISIONS, Decision, strictness
from permspec.model.limits import SETTINGS_FILE_BYTES
from permspec.model.settings.shapes import At, spelt
from permspec.settings_file import STRING, SkippedFileError
from permspec.usersettings.examples import matches
from permspec.usersettings.lint.findings import Finding, Judge, Witness
from permspec.usersettings.stack import Layer

_KINDS: dict[str, Decision] = {kind: kind for kind in DECISIONS}
_KINDS |= {"allowedtools": "allow", "disallowedtools": "deny", "denied": "deny"}
_MOST_TRIED = 20

Written = list[tuple[Decision, str]]


def skipped_file(judge: Judge, scope: str, error: SkippedFileError) -> Finding:
    path = Path(error.path)
    witness = _witness(judge, scope, _written(read_text(path, SETTINGS_FILE_BYTES)))
    fix = "correct this line, then run lint again to check the rules"
    return Finding("skipped-file", path, error.line or 1, None, error.cause, fix, witness, True)


def lost_rules(judge: Judge, layer: Layer) -> Iterator[Finding]:
    def finding(code: str, line: int, message: str, fix: str, lost: Written) -> Finding:
        witness = _witness(judge, layer.scope, lost)
        weakens = bool(witness and witness.shows_a_gap)
        return Finding(code, layer.file.path, line, None, message, fix, witness, weakens)

    file = layer.file
    for at, lines in file.repeated_keys().items():
        if at[0] == "permissions":
            loaded = {(kind, text) for kind, _, text in file.entries() if isinstance(text, str)}
            lost = [rule for rule in _written(file.text) if rule not in loaded]
            lost = [rule for rule in lost if at[1:] in ((), rule[:1])]
            message = f"'{at[-1]}' comes again on line {lines[-1]}, and only the last one counts"
            yield finding("duplicate-key", lines[0], message, "join the two", lost)
    for at, kind, value in _strays(file.contents):
        if lost := [(kind, text) for text in _strings(json.dumps(value))]:
            message = f"Claude Code reads no rules from {spelt(at)}"
            fix = f"list each as a string in permissions.{kind}"
            yield finding("misplaced-rules", file.line_of(*at), message, fix, lost)


def _strays(contents: dict[str, object]) -> Iterator[tuple[At, Decision, object]]:
    """Lists of rules under a wrong key, and members of the right lists that are not strings."""
    holders: list[tuple[At, object]] = [((), contents)]
    holders += [((key,), held) for key, held in contents.items() if "permission" in key.lower()]
    for within, holder in holders:
        for key, value in holder.items() if isinstance(holder, dict) else ():
            if (kind := _KINDS.get(key.strip().lower())) is None:
                continue
            if (*within, key) != ("permissions", kind) or not isinstance(value, list):
                yield (*within, key), kind, value
                continue
            for index, member in enumerate(value):
                if not isinstance(member, str):
                    values = list(member.values()) if isinstance(member, dict) else member
                    yield (*within, key, index), kind, values


def _written(text: str) -> Written:
    """The rules that a text seems to hold, whether or not it is JSON."""
    written: Written = []
    kind: Decision | None = None
    for token, colon in re.findall(rf"({STRING})(\s*+:)?", text):
        if colon:
            kind = _KINDS.get(token[1:-1])
        elif kind:
            written += [(kind, rule) for rule in _strings(token)]
    return written


def _strings(text: str) -> Iterator[str]:
    for token in re.findall(STRING, text):
        with suppress(ValueError):
            yield json.loads(token)


def _witness(judge: Judge, scope: str, lost: Written) -> Witness | None:
    strictest_first = sorted(lost, key=lambda rule: -strictness(rule[0]))[:_MOST_TRIED]
    tried = (
        judge.witness(matches(text, scope), [], [(scope, kind, text)])
        for kind, text in strictest_first
    )
    return max(filter(None, tried), key=lambda witness: witness.shows_a_gap, default=None)
