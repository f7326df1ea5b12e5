"""What was edited between two stacks of settings, and where."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from permspec.model.calls import DECISIONS, Json
from permspec.model.settings.hooks import handlers
from permspec.model.settings.keys import DECIDING_KEYS
from permspec.model.settings.shapes import At, spelt
from permspec.reference import Rule
from permspec.reference.validity import usable
from permspec.settings.lint.locks import is_restriction, leaves, value_at
from permspec.settings.stack import Entry, Stack

_GRANTING_KEYS = ("enableAllProjectMcpServers", "enabledMcpjsonServers", "enabledPlugins")
_DECIDED_BY_CALLS = (
    *("permissions", "allowManagedPermissionRulesOnly", "allowManagedHooksOnly"),
    *("disableAllHooks", "disableAutoMode"),
)


class Edit(NamedTuple):
    what: str
    path: Path
    line: int
    rule: str | None = None
    shows_in_calls: bool = True
    """If so, and no call shows it, it changes nothing."""
    only_restricts: bool = False
    """Whether its key says that it cannot loosen anything."""


class KeyEdit(NamedTuple):
    """Of a value other than a rule, or of one member of a list. None stands for absent."""

    edit: Edit
    scope: str
    at: At
    old: Any
    new: Any
    is_member: bool = False

    def made(self, settings: dict[str, Json], *, undone: bool = False) -> dict[str, Json]:
        """The settings with this edit alone made, or taken back."""
        old, new = (self.new, self.old) if undone else (self.old, self.new)
        if self.is_member:
            held = value_at(settings, (self.scope, *self.at)) or []
            new = [*(member for member in held if member != old), *([new] * (new is not None))]
        return _with(settings, (self.scope, *self.at), new)


def _with(holder: Any, at: At, value: Any) -> Json:
    holder = holder if isinstance(holder, dict) else {}
    value = _with(holder.get(at[0]), at[1:], value) if at[1:] else value
    return {k: v for k, v in (holder | {at[0]: value}).items() if v is not None}


class Written:
    """The rules of a stack as they stand in its files, loaded or not."""

    def __init__(self, stack: Stack) -> None:
        self.stack = stack
        self._entries = {(e.scope, e.kind, e.text): e for e in reversed(list(stack.entries()))}

    def entry(self, rule: Rule) -> Entry | None:
        return self._entries.get((rule.scope, rule.kind, rule.text))

    def void(self, scope: str) -> Edit | None:
        errors = (error for of, error in self.stack.skipped if of == scope)
        edits = (Edit(error.cause, Path(error.path), error.line or 1) for error in errors)
        return next(edits, None)


def rule_edit(entry: Entry, verb: str) -> Edit:
    return Edit(f"{verb} {entry.kind} {entry.text}", entry.file.path, entry.line, entry.text)


def key_edits(before: Stack, after: Stack) -> Iterator[KeyEdit]:
    old, new = _values(before), _values(after)
    for key in dict.fromkeys([*old, *new]):
        scope, at, member = key
        (was, was_at), (now, now_at) = (side.get(key, (None, None)) for side in (old, new))
        if was == now or not (place := now_at or was_at):
            continue
        name, shown = spelt(at), [json.dumps(value, ensure_ascii=False) for value in (was, now)]
        what = f"changed {name} from {shown[0]} to {shown[1]}"
        what = f"added {name} {shown[1]}" if was is None else what
        what = f"removed {name} {shown[0]}" if now is None else what
        edit = Edit(what, *place, shows_in_calls=at[0] in _DECIDED_BY_CALLS)
        edit = edit._replace(only_restricts=_only_restricts(at, was, now, member is not None))
        yield KeyEdit(edit, scope, at, was, now, member is not None)


def _only_restricts(at: At, was: Any, now: Any, is_member: bool) -> bool:
    name = str(at[-1])
    if not is_member:
        is_switch = isinstance(now, bool) and at[0] not in _GRANTING_KEYS
        return is_switch and is_restriction(at, now)
    if was is None:
        return name.startswith(("den", "block"))
    return at[0] == "sandbox" and name.startswith(("allow", "excluded"))


def _values(stack: Stack) -> dict[tuple[str, At, str | None], tuple[Any, tuple[Path, int]]]:
    """Each value that bears on permissions, as Claude Code reads it."""
    found: dict[tuple[str, At, str | None], tuple[Any, tuple[Path, int]]] = {}
    for scope, file in stack.layers:
        for at, value in leaves(usable(file.contents, scope)):
            bears = at and (at[0] in (*DECIDING_KEYS, *_GRANTING_KEYS) or is_restriction(at[:1], 1))
            if not bears or at[0] == "hooks" or (at[0] == "permissions" and at[-1] in DECISIONS):
                continue
            if not isinstance(value, list):
                found[scope, at, None] = value, (file.path, file.line_of(*at))
            for n, member in enumerate(value) if isinstance(value, list) else ():
                found[scope, at, json.dumps(member)] = member, (file.path, file.line_of(*at, n))
    return found


def hook_edits(before: Stack, after: Stack) -> Iterator[Edit]:
    old, new = _hooks(before), _hooks(after)
    for verb, mine, theirs in (("removed", old, new), ("added", new, old)):
        for key in (key for key in mine if key not in theirs):
            yield Edit(f"{verb} a {key[1]} hook", *mine[key], shows_in_calls=False)


def _hooks(stack: Stack) -> dict[tuple[str, ...], tuple[Path, int]]:
    return {
        (scope, one.event, one.matcher, one.spec): (file.path, file.line_of(*one.at))
        for scope, file in stack.layers
        for one in handlers(scope, file.contents)
    }
