"""Settings other than rules that restrict a session, and the calls that show whether they hold."""

import re
from collections.abc import Iterator
from functools import reduce
from typing import Any

from permspec.model.calls import SCOPES, Json
from permspec.model.settings.events import GUARD_EVENTS
from permspec.model.settings.shapes import DEEPEST, At
from permspec.settings.examples import Call
from permspec.settings.lint.findings import Judge, Setup, Witness
from permspec.settings.stack import RULES_LOCK

_OWN = ("managed", "cli", "user")
_SCOPES_OF: dict[At, tuple[str, ...]] = {
    **dict.fromkeys([
        *((key,) for key in (
            RULES_LOCK, "allowManagedHooksOnly", "allowManagedMcpServersOnly",
            "blockedMarketplaces", "disableCommandPluginSources", "disableSideloadFlags",
            "strictKnownMarketplaces", "strictPluginOnlyCustomization",
        )),
        ("sandbox", "filesystem", "allowManagedReadPathsOnly"),
        ("sandbox", "network", "allowManagedDomainsOnly"),
    ], ("managed",)),
    ("autoMode",): _OWN,
    ("permissions", "denyInsteadOfPrompting"): _OWN,
    ("sandbox", "network", "strictAllowlist"): _OWN,
}  # fmt: skip
"""From the scope column of the settings reference."""

_ON_RESTRICTS = re.compile(
    r"disable(?!AllHooks|d)|allowManaged|block|(hard_|soft_)?den|strict|failIf"
)
_OFF_RESTRICTS = ("allowUnsandboxedCommands", "autoAllowBashIfSandboxed")

_COMMAND = Call.bash("frob x")
_TRIALS: dict[str | int, tuple[Call, str | None, Setup]] = {
    RULES_LOCK: (_COMMAND, "default", Setup(flags={"allowed_tools": ["Bash(frob x)"]})),
    "allowManagedHooksOnly": (
        _COMMAND,
        "default",
        Setup(hooks=[{"scope": "local", "decision": "allow"}]),
    ),
    "disableBypassPermissionsMode": (_COMMAND, "bypassPermissions", Setup()),
    "blockReadsOutsideWorkingDirectories": (Call.on("Read", "{outside}/x"), "default", Setup()),
    "blockWritesOutsideWorkingDirectories": (Call.on("Write", "{outside}/x"), "default", Setup()),
    "denyInsteadOfPrompting": (_COMMAND, "default", Setup()),
    "defaultMode": (Call.on("Write", "{project}/x"), None, Setup()),
}


def scopes_reading(at: At, value: object) -> tuple[str, ...]:
    if at == ("permissions", "defaultMode") and value in ("auto", "bypassPermissions"):
        return _OWN
    return _SCOPES_OF.get(at[:1]) or _SCOPES_OF.get(at, SCOPES)


def is_restriction(at: At, value: object) -> bool:
    name, is_off = str(at[-1]), not value or value == "false"
    if name in _OFF_RESTRICTS:
        return is_off
    is_named = name in GUARD_EVENTS or at == ("sandbox", "enabled") or _ON_RESTRICTS.match(name)
    return bool(is_named) and not is_off


def is_in_force(judge: Judge, at: At, value: object) -> bool:
    """Whether some file also says it where Claude Code does read it."""
    layers = (layer for layer in judge.stack.layers if layer.scope in scopes_reading(at, value))
    return any(value_at(layer.file.contents, at) == value for layer in layers)


def lock_witness(judge: Judge, scope: str, written: At, meant: At, value: Any) -> Witness | None:
    if meant[-1] not in _TRIALS or not (value is True or str(value).isalpha()):
        return None
    call, mode, beside = _TRIALS[meant[-1]]
    read_in = scopes_reading(meant, value)
    alone = beside._replace(settings={scope: _nested(written, value)})
    moved = {scope if scope in read_in else read_in[-1]: _nested(meant, value)}
    return judge.witness([call], alone, beside._replace(settings=moved), [mode])


def leaves(value: Any, at: At = ()) -> Iterator[tuple[At, Any]]:
    if not isinstance(value, dict) or len(at) > DEEPEST:
        yield at, value
        return
    for key, member in value.items():
        yield from leaves(member, (*at, key))


def value_at(contents: Any, at: At) -> Any:
    try:
        return reduce(lambda holder, step: holder[step], at, contents)
    except (LookupError, TypeError):
        return None


def _nested(at: At, value: Any) -> Json:
    return {str(at[0]): _nested(at[1:], value) if at[1:] else value}
