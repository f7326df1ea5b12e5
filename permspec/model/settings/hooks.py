"""The shape of `hooks`, and the hooks in it that can decide a call."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from permspec.model.calls import Json
from permspec.model.settings.events import EVENTS, GUARD_EVENTS
from permspec.model.settings.shapes import (
    POSITIVE,
    SWITCH,
    TEXT,
    TEXTS,
    URL,
    At,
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


class Handler(NamedTuple):
    event: str
    scope: str
    matcher: str
    spec: str
    """Its fields as JSON. Claude Code starts equal ones once."""
    file: int
    at: At

    @property
    def fields(self) -> Json:
        fields: Json = json.loads(self.spec)
        return fields

    @property
    def is_command(self) -> bool:
        return self.fields["type"] == "command" and self.fields.get("shell") != "powershell"

    @property
    def is_waited_for(self) -> bool:
        """A command in the background has no say."""
        return self.is_command and not (self.fields.get("async") or self.fields.get("asyncRewake"))

    @property
    def trigger(self) -> Json:
        """The fields of a scripted hook that fires when this one does."""
        return {"scope": self.scope, "matcher": self.matcher, "if": self.fields.get("if")}


def handlers(scope: str, contents: Json, file: int = 0) -> Iterator[Handler]:
    """One bad guard costs a file all its hooks."""
    hooks = contents.get("hooks")
    if not isinstance(hooks, dict) or any(fault.voids for fault in HOOKS.faults(hooks, ())):
        return
    for event in GUARD_EVENTS:
        for n, group in enumerate(hooks.get(event) or ()):
            for m, fields in enumerate(group["hooks"]):
                spec, at = json.dumps(fields, sort_keys=True), ("hooks", event, n, "hooks", m)
                yield Handler(event, scope, group.get("matcher", ""), spec, file, at)
