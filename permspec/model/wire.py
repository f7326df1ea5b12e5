"""Requests and answers as the JSON objects of protocol version 1."""

from dataclasses import fields
from typing import Any, get_args

from permspec.model.calls import MODES, SCOPES, Answer, Json, Reply, Request
from permspec.model.errors import ProtocolError

PROTOCOL_VERSION = 1

_BLANK = Request(tool="", input={})
_ALWAYS_SENT = ("settings", "mode", "trusted", "cwd", "home", "tool", "input")
_JSON_TYPES: dict[type, tuple[type, str]] = {
    str: (str, "a string"),
    bool: (bool, "true or false"),
    dict: (dict, "an object"),
    tuple: (list, "a list"),
}
_REQUEST_TYPES = {f.name: _JSON_TYPES[type(getattr(_BLANK, f.name))] for f in fields(Request)}
_MEMBER_TYPES = {
    **dict.fromkeys(("settings", "hooks", "mcp", "before", "history"), _JSON_TYPES[dict]),
    **dict.fromkeys(("settings_text", "env", "files", "links", "trusted_dirs"), _JSON_TYPES[str]),
}
_ANSWER_TYPES = {
    **dict.fromkeys(("rule", "scope", "subcommand", "reason", "unsure"), _JSON_TYPES[str]),
    "removed": _JSON_TYPES[bool],
    "warnings": _JSON_TYPES[tuple],
}


def request_to_wire(request: Request) -> Json:
    message: Json = {"op": "evaluate"}
    for name, value in vars(request).items():
        if name in _ALWAYS_SENT or (value and value != getattr(_BLANK, name)):
            message[name] = list(value) if isinstance(value, tuple) else value
    if request.mode is None:
        # `mode` is always there, so that the simplest engine need not test for it.
        message |= {"mode": "default", "mode_from_settings": True}
    return message


def request_from_wire(message: Json) -> Request:
    """Read an `evaluate` message, ignoring unknown fields."""
    values = _typed_fields(message, _REQUEST_TYPES)
    for name in ("tool", "input", "cwd", "home"):
        if name not in values:
            raise ProtocolError(f"the request has no '{name}'")
    for name, (kind, noun) in _MEMBER_TYPES.items():
        members = values.get(name, ())
        members = members.values() if isinstance(members, dict) else members
        if not all(isinstance(member, kind) for member in members):
            raise ProtocolError(f"each member of '{name}' must be {noun}")
    for scope in (*values.get("settings", ()), *values.get("settings_text", ())):
        _require_one_of("a scope", scope, SCOPES)
    if message.get("mode_from_settings") or "mode" not in values:
        values["mode"] = None
    else:
        _require_one_of("'mode'", values["mode"], (*MODES, "manual"))
    return Request(**values)


def answer_to_wire(answer: Answer) -> Json:
    return {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in vars(answer).items()
        if value is not None and name != "hook_decided"
    }


def answer_from_wire(message: object) -> Answer:
    """Read an engine's reply, ignoring unknown fields."""
    if not isinstance(message, dict):
        raise ProtocolError(f"the answer must be an object with a 'decision', not {message!r:.80}")
    if "decision" not in message and "error" in message:
        raise ProtocolError(f"the engine reported an error: {message['error']!s:.500}")
    _require_one_of("'decision'", message.get("decision"), get_args(Reply))
    values = _typed_fields(message, _ANSWER_TYPES)
    if "warnings" in values:
        values["warnings"] = tuple(map(str, values["warnings"]))
    return Answer(message["decision"], **values)


def _typed_fields(message: Json, types: dict[str, tuple[type, str]]) -> dict[str, Any]:
    values = {name: message[name] for name in types if message.get(name) is not None}
    for name, value in values.items():
        kind, noun = types[name]
        if not isinstance(value, kind):
            raise ProtocolError(f"'{name}' must be {noun}, not {value!r:.80}")
    return values


def _require_one_of(what: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise ProtocolError(f"{what} must be one of {', '.join(choices)}, not {value!r:.80}")
