"""Hooks in the wrong place. Claude Code skips the file rather than run without such a guard."""

from collections.abc import Iterator
from typing import Any

from permspec.model.calls import DECISIONS
from permspec.model.settings.events import EVENTS, GUARD_EVENTS
from permspec.model.settings.shapes import DEEPEST, At, Fault

# Their keys are names that the user chose, or they hold only rules.
_UNSEARCHED = frozenset({
    *((key,) for key in ("env", "mcpServers", "pluginConfigs", "enabledPlugins")),
    *(("permissions", kind) for kind in DECISIONS),
})  # fmt: skip
_HOME = 'as in {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [...]}]}}'


def stray_hooks(value: Any, at: At = ()) -> Iterator[Fault]:
    if not isinstance(value, dict | list) or at in _UNSEARCHED or len(at) > DEEPEST:
        return
    if _is_group(value) and not _is_under_an_event(at):
        yield Fault((*at, "hooks"), f"lists hooks under no event, and must be {_HOME}")
        return
    for step, member in value.items() if isinstance(value, dict) else enumerate(value):
        if step in GUARD_EVENTS and at != ("hooks",) and member not in (None, []):
            yield Fault((*at, step), f"is in the wrong place, and must be {_HOME}")
        else:
            yield from stray_hooks(member, (*at, step))


def _is_group(value: object) -> bool:
    handlers = value.get("hooks") if isinstance(value, dict) else None
    return isinstance(handlers, list) and any(isinstance(one, dict) for one in handlers)


def _is_under_an_event(at: At) -> bool:
    """A list under a misspelt event is only passed over."""
    is_listed = len(at) > 2 and at[0] == "hooks" and isinstance(at[2], int)
    return is_listed or any(step in EVENTS for step in at)
