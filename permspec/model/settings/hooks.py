"""The shape of `hooks`."""

from permspec.model.settings.events import EVENTS, GUARD_EVENTS
from permspec.model.settings.shapes import (
    POSITIVE,
    SWITCH,
    TEXT,
    TEXTS,
    URL,
    Choice,
    Disarmed,
    Forgiven,
    Lenient,
    ListOf,
    Object,
    OrNull,
    Tagged,
    map_of,
)

_ANY_HANDLER = {"if": TEXT, "timeout": POSITIVE, "statusMessage": TEXT, "once": SWITCH}
_ON_FAILURE = Choice("continue", "block")
_HANDLER = Tagged("type", {
    "command": Object({
        **_ANY_HANDLER, "command": TEXT, "args": TEXTS, "shell": Choice("bash", "powershell"),
        "async": SWITCH, "asyncRewake": SWITCH, "onFailure": _ON_FAILURE,
    }, ("command",)),
    "http": Object({
        **_ANY_HANDLER, "url": URL, "headers": map_of(TEXT), "allowedEnvVars": TEXTS,
        "onFailure": _ON_FAILURE,
    }, ("url",)),
    "mcp_tool": Object(
        {**_ANY_HANDLER, "server": TEXT, "tool": TEXT, "input": Object({})}, ("server", "tool")
    ),
    "prompt": Object(
        {**_ANY_HANDLER, "prompt": TEXT, "model": TEXT, "continueOnBlock": SWITCH}, ("prompt",)
    ),
    "agent": Object({**_ANY_HANDLER, "prompt": TEXT, "model": TEXT}, ("prompt",)),
})  # fmt: skip
_GROUPS = ListOf(Object({"matcher": TEXT, "hooks": ListOf(Disarmed(_HANDLER))}, ("hooks",)))
_BY_EVENT = Object({
    event: OrNull(_GROUPS) if event in GUARD_EVENTS else Forgiven(_GROUPS) for event in EVENTS
})  # fmt: skip

HOOKS = Lenient(_BY_EVENT)
