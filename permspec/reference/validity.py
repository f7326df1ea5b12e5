"""What is left of a settings file that holds a bad value."""

from permspec.model.calls import Json
from permspec.model.settings import is_void
from permspec.model.settings.keys import PERMISSIONS, SETTINGS
from permspec.model.settings.sandbox import SANDBOX
from permspec.model.settings.shapes import Object
from permspec.reference.any_json import as_texts
from permspec.reference.problems import SKIPPED, problems_of

STRICTEST_PERMISSIONS: Json = {
    "defaultMode": "default",
    "disableBypassPermissionsMode": "disable",
    "disableAutoMode": "disable",
    "blockReadsOutsideWorkingDirectories": True,
    "blockWritesOutsideWorkingDirectories": True,
    "denyInsteadOfPrompting": True,
}
"""What a bad value of each key reads as in a managed file."""
STRICTEST_TOP_LEVEL: Json = {
    "disableAutoMode": "disable",
    "allowManagedPermissionRulesOnly": True,
    "allowManagedHooksOnly": True,
}
STRICTEST_SANDBOX: Json = {
    "enabled": True,
    "autoAllowBashIfSandboxed": False,
    "allowUnsandboxedCommands": False,
}
GRANTS = ("allow", "additionalDirectories")
GRANTING_MODES = ("acceptEdits", "auto", "bypassPermissions")

_BLOCKS = ("permissions", "sandbox", "autoMode")
_QUOTED = {"true": True, "false": False}


def usable(contents: Json, scope: str) -> Json:
    """One bad value voids a file. A managed file stays, and is read in the strictest way."""
    if scope == "managed":
        return _failing_closed(contents)
    return {} if is_void(contents) else contents


def is_unreadable(rules: object) -> bool:
    """Whether a deny or ask list was written, and no rule of it can be read."""
    if not isinstance(rules, list):
        return rules is not None
    return bool(rules) and not any(
        isinstance(text, str) and SKIPPED.isdisjoint(problems_of(text, "deny")) for text in rules
    )


def _failing_closed(contents: Json) -> Json:
    mended = _mended(contents, SETTINGS, STRICTEST_TOP_LEVEL)
    if isinstance(sandbox := contents.get("sandbox"), dict):
        mended["sandbox"] = _mended(sandbox, SANDBOX, STRICTEST_SANDBOX)
    given = contents.get("permissions")
    if not isinstance(given, dict):
        given = {} if given is None else STRICTEST_PERMISSIONS
    permissions = _mended(given, PERMISSIONS, STRICTEST_PERMISSIONS)
    if any(is_unreadable(given.get(kind)) for kind in ("deny", "ask")):
        permissions = {key: value for key, value in permissions.items() if key not in GRANTS}
        if permissions.get("defaultMode") in GRANTING_MODES:
            permissions["defaultMode"] = "default"
    return mended | {"permissions": permissions}


def _mended(holder: Json, shape: Object, strictest: Json) -> Json:
    mended = {}
    for key, value in holder.items():
        if value is None or key not in shape.keys:
            continue
        wanted = shape.keys[key]
        if not any(wanted.faults(value, ())) or (key in _BLOCKS and wanted.fits(value)):
            mended[key] = value
        elif isinstance(value, list) and wanted.fits(value):
            mended[key] = as_texts(value)
        elif isinstance(strictest.get(key), bool):
            mended[key] = _QUOTED.get(str(value), strictest[key])
        elif key in strictest and not _means_off(key, value):
            mended[key] = strictest[key]
    return mended


def _means_off(key: str, value: object) -> bool:
    return key != "defaultMode" and (value is False or value == "false")
