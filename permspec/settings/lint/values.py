"""Bad values, and what each costs: the file, the key, or a strict reading in a managed file."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from permspec.model.limits import SETTINGS_FILE_BYTES
from permspec.model.settings import faults
from permspec.model.settings.shapes import Fault, spelt
from permspec.model.settings.stray_hooks import stray_hooks
from permspec.reference import validity
from permspec.reference.settings_file import SKIPPED, SkippedFileError
from permspec.settings.lint.findings import Finding, Judge, finding_at
from permspec.settings.lint.locks import value_at
from permspec.settings.lint.lost import list_meant_by, rules_in, with_lost_rules, written_rules
from permspec.settings.stack import Layer
from permspec.system.files import read_text

_FAILING_CLOSED = {
    *((key,) for key in validity.STRICTEST_TOP_LEVEL),
    *(("permissions", key) for key in validity.STRICTEST_PERMISSIONS),
    *(("sandbox", key) for key in validity.STRICTEST_SANDBOX),
}
_DENY_LIST = re.compile(r"(^|\.)(den(y|ied)|blocked)[A-Z]")


def skipped_file(judge: Judge, scope: str, error: SkippedFileError) -> Iterator[Finding]:
    path, file = Path(error.path), error.file
    fix = "correct this line, then run lint again to check the rules"
    first = Finding("skipped-file", scope, path, error.line or 1, path.name, error.cause, fix)
    first = with_lost_rules(judge, first, written_rules(read_text(path, SETTINGS_FILE_BYTES)))
    first = replace(first, weakens=True)
    if file is None:
        yield first
        return
    for fault in (fault for fault in faults(file.contents) if fault.voids):
        line, message = file.line_of(*fault.at), f"{fault}. {SKIPPED}"
        yield replace(first, line=line, subject=spelt(fault.at), message=message)


def bad_values(judge: Judge, layer: Layer) -> Iterator[Finding]:
    contents = layer.file.contents
    strays = set(stray_hooks(contents))
    for fault in faults(contents):
        cost, weakens = ("never runs those hooks", True) if fault in strays else _cost(layer, fault)
        message = f"{fault}. Claude Code {cost}"
        finding = finding_at(layer, fault.at, "bad-value", message, "correct the value")
        if fault.at[:-1] == ("permissions",) and (kind := list_meant_by(str(fault.at[-1]))):
            yield with_lost_rules(judge, finding, rules_in(kind, value_at(contents, fault.at)))
        else:
            yield replace(finding, weakens=weakens)


def _cost(layer: Layer, fault: Fault) -> tuple[str, bool]:
    """What Claude Code does about it, and whether a restriction is lost."""
    at, contents = fault.at, layer.file.contents
    is_deny_list = bool(_DENY_LIST.search(spelt(at)))
    if layer.scope != "managed":
        return "passes over this value", is_deny_list
    if at[0] == "hooks":
        return ("drops every hook of this file" if fault.voids else "passes over it"), fault.voids
    if value_at(contents, at) is None:
        return "takes the key for absent", False
    if at in (("permissions", "deny"), ("permissions", "ask")):
        return "reads no rule from it, and withholds this file's allow rules and directories", True
    if at == ("permissions",):
        return "reads no rule from it, and takes each of its locks for switched on", True
    if at in _FAILING_CLOSED:
        read = value_at(validity.usable(contents, "managed"), at)
        return (
            "takes the key for absent" if read is None else f"reads it as {json.dumps(read)}",
            False,
        )
    return "keeps the file, and drops this value or takes the strictest one", is_deny_list
