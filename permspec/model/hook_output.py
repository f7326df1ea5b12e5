"""What Claude Code makes of a hook's output and exit status."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple, NoReturn

from permspec.model.calls import DECISIONS, MODES, Json

PRE_TOOL_USE, PERMISSION_REQUEST = EVENTS = ("PreToolUse", "PermissionRequest")
BLOCKING_STATUS = 2

# JavaScript's white space, which has the byte order mark and lacks Python's separators.
_SPACE = (
    " \t\n\v\f\r\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u2028\u2029\u202f\u205f\u3000\ufeff"
)
_LEGACY_DECISIONS = {"approve": "allow", "block": "deny"}


class HookOutput(NamedTuple):
    decision: str = ""
    """allow, ask, defer or deny. Empty for none."""
    updated_input: Json | None = None
    reason: str | None = None
    error: str | None = None
    """Why Claude Code counts the hook as failed. A decision may stand all the same."""
    other_event: str | None = None
    """The event that the output was written for, if it is not the one that fired."""

    @property
    def has_say(self) -> bool:
        return bool(self.decision) or self.updated_input is not None


class _Kinds(NamedTuple):
    """An object whose fields depend on the value of one of them."""

    key: str
    fields: Mapping[str, Json]


# A shape is a type, a set of texts, a list of one shape, `_Kinds`, or an object's fields. A field
# that ends in `!` is required, and one that is not listed is ignored. Null fits no shape.
_DESTINATION = {
    "destination!": {"session", "localSettings", "projectSettings", "userSettings", "cliArg"}
}
_RULES = {"rules!": [{"toolName!": str, "ruleContent": str}], "behavior!": set(DECISIONS)}
_DIRECTORIES: Json = {"directories!": [str]}
_PERMISSION_UPDATE = _Kinds(
    "type",
    {
        **dict.fromkeys(("addRules", "replaceRules", "removeRules"), _RULES | _DESTINATION),
        **dict.fromkeys(("addDirectories", "removeDirectories"), _DIRECTORIES | _DESTINATION),
        "setMode": {"mode!": {*MODES, "manual"}, **_DESTINATION},
    },
)
_PROMPT_DECISION = _Kinds(
    "behavior",
    {
        "allow": {"updatedInput": dict, "updatedPermissions": [_PERMISSION_UPDATE]},
        "deny": {"message": str, "interrupt": bool},
    },
)
_EVENTS_WITH_CONTEXT = (
    *("PostToolUse", "PostToolUseFailure", "PostToolBatch", "PostModelSwitch", "Notification"),
    *("UserPromptSubmit", "UserPromptExpansion", "SessionStart", "Setup"),
    *("Stop", "SubagentStart", "SubagentStop"),
)
_EVENTS_WITH_OTHER_OUTPUT = (
    *("PermissionDenied", "PreModelSwitch", "MessageDisplay", "CwdChanged", "FileChanged"),
    *("Elicitation", "ElicitationResult"),
)
_OUTPUT = {
    **dict.fromkeys(("continue", "suppressOutput"), bool),
    **dict.fromkeys(("stopReason", "systemMessage", "terminalSequence", "reason"), str),
    "decision": set(_LEGACY_DECISIONS),
    "hookSpecificOutput": _Kinds(
        "hookEventName",
        {
            PRE_TOOL_USE: {
                "permissionDecision": {*DECISIONS, "defer"},
                "permissionDecisionReason": str,
                "updatedInput": dict,
                "additionalContext": str,
            },
            PERMISSION_REQUEST: {"decision!": _PROMPT_DECISION},
            **{event: {"additionalContext": str} for event in _EVENTS_WITH_CONTEXT},
            **{event: {} for event in _EVENTS_WITH_OTHER_OUTPUT},
            "WorktreeCreate": {"worktreePath!": str},
        },
    ),
}
_NOUNS = {str: "a string", bool: "true or false", dict: "an object", list: "a list"}


def read_hook_output(event: str, stdout: str, status: int = 0, stderr: str = "") -> HookOutput:
    """One field of the wrong type makes Claude Code drop the whole output, even a deny."""
    try:
        printed = _parse(stdout.strip(_SPACE))
        if printed.get("async") is True:
            return HookOutput()  # it goes on in the background, and nothing waits for its verdict
        _check(printed, _OUTPUT, "")
        output = _meaning(event, printed)
    except ValueError as error:
        output = HookOutput(error=f"its output is dropped: {error}")
    if status == BLOCKING_STATUS and event == PRE_TOOL_USE:
        return HookOutput("deny", reason=stderr or output.reason)
    if status not in (0, BLOCKING_STATUS) and not output.error:
        said = f"; its stderr ends:\n{stderr}" if stderr else ""
        return output._replace(error=f"the hook exited with status {status}{said}")
    return output


def _parse(text: str) -> Json:
    """Anything that is not in braces is plain text, which says nothing."""
    if not (text.startswith("{") and text.endswith("}")):
        return {}
    try:
        printed: Json = json.loads(text, parse_int=_number, parse_constant=_refuse)
    except (ValueError, RecursionError):
        raise ValueError(f"{text!r:.120} is not valid JSON") from None
    return printed


def _number(digits: str) -> float:
    """JavaScript refuses no integer for its length, as Python does."""
    return int(digits) if len(digits) < 20 else float(digits)


def _refuse(constant: str) -> NoReturn:
    raise ValueError(constant)


def _check(value: Any, shape: Any, path: str) -> None:
    if isinstance(shape, _Kinds):
        _check(value, {f"{shape.key}!": set(shape.fields)}, path)
        _check(value, shape.fields[value[shape.key]], path)
    elif isinstance(shape, dict):
        _check(value, dict, path)
        for field, inner in shape.items():
            name = field.removesuffix("!")
            if name in value:
                _check(value[name], inner, f"{path}.{name}".lstrip("."))
            elif name != field:
                raise ValueError(f"{path} lacks {name}")
    elif isinstance(shape, list):
        _check(value, list, path)
        for index, member in enumerate(value):
            _check(member, shape[0], f"{path}[{index}]")
    elif isinstance(shape, set):
        if not (isinstance(value, str) and value in shape):
            raise ValueError(f"{path} is {_shown(value)}, not one of {', '.join(sorted(shape))}")
    elif not isinstance(value, shape):
        raise ValueError(f"{path} is {_shown(value)}, not {_NOUNS[shape]}")


def _shown(value: object) -> str:
    return _NOUNS[type(value)] if isinstance(value, dict | list) else json.dumps(value)[:80]


def _meaning(event: str, printed: Json) -> HookOutput:
    specific = printed.get("hookSpecificOutput", {})
    legacy = _LEGACY_DECISIONS.get(printed.get("decision", ""), "") if event == PRE_TOOL_USE else ""
    output = HookOutput(legacy, reason=printed.get("reason"))
    if (meant_for := specific.get("hookEventName", event)) != event:
        kept = output if legacy == "deny" else HookOutput()
        return kept._replace(error=f"its output is for {meant_for}", other_event=meant_for)
    if event == PERMISSION_REQUEST:
        decision = specific.get("decision", {})
        if decision.get("behavior") == "deny":
            return HookOutput("deny", reason=decision.get("message"))
        return HookOutput(decision.get("behavior", ""), decision.get("updatedInput") or None)
    if legacy != "deny" and "permissionDecision" in specific:
        reason = specific.get("permissionDecisionReason")
        output = HookOutput(specific["permissionDecision"], reason=reason)
    return output._replace(updated_input=specific.get("updatedInput"))
