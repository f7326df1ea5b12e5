"""The widest grants: every command, every file, no prompt at all."""

import posixpath
from collections.abc import Iterator
from dataclasses import replace

from permspec.reference import parse_rule
from permspec.reference.any_json import as_list
from permspec.settings.examples import Call
from permspec.settings.lint.findings import (
    Finding,
    Judge,
    Setup,
    finding_at,
    finding_on,
    placed,
)
from permspec.settings.lint.wide import ANY_PROGRAM
from permspec.settings.stack import Entry, Layer

_CODE = "widest-grant"
_EVERYWHERE = {"/": "every file on the machine", "~": "every file in the home folder"}
_ELSEWHERE = "{home}/any-file"
_WHOLE_TREES = {"//**": "/", "//**/*": "/", "//*": "/", "~/**": "~", "~/**/*": "~", "~/*": "~"}


def widest_rule(judge: Judge, entry: Entry) -> Finding | None:
    rule = parse_rule(entry.text, entry.kind, entry.scope)
    if rule is None or rule.kind != "allow":
        return None
    if rule.tool in ("Bash", "PowerShell") and not (rule.specifier or "").strip("* "):
        call = Call.on(rule.tool, ANY_PROGRAM)
        message = "allows every command that no deny or ask rule spells out"
        fix = "write one rule for each command that should run, or use the sandbox"
    elif rule.tool in ("Read", "Edit") and (top := _WHOLE_TREES.get(rule.specifier or "")):
        call = Call.on("Read" if rule.tool == "Read" else "Write", _ELSEWHERE)
        message, fix = f"covers {_EVERYWHERE[top]}", "name the folders that are needed"
    else:
        return None
    witness = judge.witness([call], Setup([placed(entry)]), Setup())
    is_proven = witness and witness.decision == witness.overall_decision == "allow"
    return finding_on(entry, _CODE, message, fix, witness) if is_proven else None


def widest_settings(judge: Judge, layer: Layer) -> Iterator[Finding]:
    def proven(finding: Finding, call: Call, mode: str | None, **given: object) -> list[Finding]:
        alone = Setup(settings={layer.scope: {"permissions": given}})
        witness = judge.witness([call], alone, Setup(), [mode])
        is_proven = witness and witness.overall_decision == "allow"
        return [replace(finding, witness=witness)] if is_proven else []

    permissions = layer.file.permissions
    for index, folder in enumerate(as_list(permissions.get("additionalDirectories"))):
        if reach := _EVERYWHERE.get(posixpath.normpath(str(folder)).replace("//", "/")):
            at = "permissions", "additionalDirectories", index
            message = f"the added directory {folder} lets {reach} be read with no prompt"
            finding = finding_at(layer, at, _CODE, message, "name the folders that are needed")
            call = Call.on("Read", _ELSEWHERE)
            yield from proven(finding, call, "default", additionalDirectories=[folder])
    if (mode := permissions.get("defaultMode")) == "bypassPermissions":
        message = f"defaultMode {mode} allows every call that no deny or ask rule spells out"
        fix = "choose the mode at launch, for the sessions that need it"
        finding = finding_at(layer, ("permissions", "defaultMode"), _CODE, message, fix)
        yield from proven(finding, Call.bash(ANY_PROGRAM), None, defaultMode=mode)
