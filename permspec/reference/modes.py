"""The mode that a session starts in."""

from permspec.model.calls import MODES, Request
from permspec.reference.settings import REPOSITORY_SCOPES, Settings

BYPASS = "bypassPermissions"

LOCKS = {BYPASS: "disableBypassPermissionsMode", "auto": "disableAutoMode"}
"""The modes that a setting can turn off. A repository's files cannot choose them either."""


def starting_mode(request: Request, settings: Settings) -> str:
    """A refused bypass gives way to the next wish. A refused auto mode gives way to `default`."""
    wishes = [request.mode, *_configured(settings), "auto" if request.interactive else "default"]
    mode = next(m for m in wishes if m and (m != BYPASS or is_available(m, settings)))
    return mode if mode in MODES and is_available(mode, settings) else "default"


def mode_of_call(request: Request, settings: Settings) -> str:
    """A subagent's own mode counts only under a parent that would prompt or refuse."""
    parent, own = starting_mode(request, settings), request.subagent_mode
    return own if parent in ("default", "dontAsk") and own in MODES and own not in LOCKS else parent


def is_available(mode: str, settings: Settings) -> bool:
    lock = LOCKS.get(mode)
    outside = settings.top_level(LOCKS["auto"]) if mode == "auto" else []  # it has two places
    return lock is None or "disable" not in settings.values(lock) + outside


def _configured(settings: Settings) -> list[str]:
    return [
        mode
        for scope, permissions in settings.permissions.items()
        if (mode := permissions.get("defaultMode"))
        and not (scope in REPOSITORY_SCOPES and mode in LOCKS)
    ]
