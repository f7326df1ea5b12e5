"""`hook:COMMAND`: an unmodified PreToolUse hook program, started once for each call."""

import json
import os
from dataclasses import replace
from pathlib import Path

from permspec.adapters.anchoring import anchored
from permspec.adapters.child import Child, ended
from permspec.adapters.on_disk import decide_on_disk
from permspec.adapters.supervised import EngineDiedError, SupervisedEngine
from permspec.cache import announce
from permspec.model.calls import PATH_FIELDS, Answer, Json, Reply, Request
from permspec.model.capabilities import CAPABILITIES

NON_BLOCKING_ERROR = "non-blocking hook error"

_HIDDEN = {
    *("scope:managed", "scope:cli", "start-mode", "hooks", "flags"),
    *("earlier-calls", "interactive", "windows", "warnings"),
}
VISIBLE = frozenset(CAPABILITIES) - _HIDDEN
"""What a hook can learn from its input and from the scratch folders."""

_BLOCKING_STATUS = 2
_NOT_STARTED = (126, 127)
_SHELL_SIGNALS = range(129, 160)
_DECISIONS: dict[str, Reply] = {"allow": "allow", "ask": "ask", "deny": "deny", "defer": "ask"}
_LEGACY_DECISIONS: dict[str, Reply] = {"approve": "allow", "block": "deny"}


class HookEngine(SupervisedEngine):
    def __init__(self, command: str, timeout: float, declared: frozenset[str] | None) -> None:
        self.name, self._timeout = f"hook:{command}", timeout
        self._command = anchored(command)
        self.capabilities = VISIBLE if declared is None else declared & VISIBLE
        if unseen := sorted((declared or VISIBLE) - VISIBLE):
            announce(f"a hook cannot be shown {', '.join(unseen)}: those probes are skipped")

    def decide(self, request: Request) -> Answer:
        answer = decide_on_disk(request, self._run)
        return replace(answer, hook_decided=answer.decision != "abstain")

    def _run(self, request: Request) -> Answer:
        child = Child(self._command, Path(request.cwd), _environment(request))
        try:
            status, output = child.communicate(json.dumps(_event(request)).encode(), self._timeout)
        finally:
            child.kill()
        if status == _BLOCKING_STATUS:
            return Answer("deny", reason=child.stderr or None)
        failure = child.with_stderr(f"the hook {ended(status)}")
        if status < 0 or status in _NOT_STARTED or status in _SHELL_SIGNALS:
            raise EngineDiedError(failure)
        answer = _read_output(output.decode(errors="replace").strip())
        if status and answer.decision == "abstain":
            return _non_blocking(failure)
        return answer


def _environment(request: Request) -> dict[str, str]:
    """The caller's, less whatever would lead the hook to the caller's own settings."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("CLAUDE", "XDG_"))}
    return kept | {"HOME": request.home, "PWD": request.cwd, "CLAUDE_PROJECT_DIR": request.cwd}


def _event(request: Request) -> Json:
    tool_input = dict(request.input)
    field = PATH_FIELDS.get(request.tool, "")
    if field.endswith("_path") and isinstance(path := tool_input.get(field), str):
        # Claude Code hands a hook the absolute path.
        path = request.home + path[1:] if path.startswith("~/") else path
        tool_input[field] = os.path.normpath(Path(request.cwd, path))
    return {
        "session_id": "permspec",
        "transcript_path": os.devnull,
        "cwd": request.cwd,
        "permission_mode": "default" if request.mode in (None, "manual") else request.mode,
        "hook_event_name": "PreToolUse",
        "tool_name": request.tool,
        "tool_input": tool_input,
        "tool_use_id": "toolu_permspec",
    }


def _read_output(text: str) -> Answer:
    if not text.startswith("{"):
        return Answer("abstain")
    try:
        output = json.loads(text)
    except (ValueError, RecursionError):
        return _non_blocking(f"its output is not valid JSON: {text!r:.120}")
    specific = output.get("hookSpecificOutput") or {"hookEventName": "PreToolUse"}
    if not isinstance(specific, dict) or specific.get("hookEventName") != "PreToolUse":
        return _non_blocking('hookSpecificOutput lacks "hookEventName": "PreToolUse"')
    if output.get("continue") is False:
        return Answer("deny", reason=_text(output.get("stopReason")))
    for holder, key, reason, decisions in (
        (specific, "permissionDecision", "permissionDecisionReason", _DECISIONS),
        (output, "decision", "reason", _LEGACY_DECISIONS),
    ):
        if (value := holder.get(key)) is not None:
            if str(value) not in decisions:
                return _non_blocking(f"{key} is {value!r:.80}, not one of {', '.join(decisions)}")
            return Answer(decisions[value], reason=_text(holder.get(reason)))
    return Answer("abstain")


def _non_blocking(cause: str) -> Answer:
    """Claude Code reports such an error and goes on as if the hook had been silent."""
    return Answer("abstain", reason=f"{NON_BLOCKING_ERROR}: {cause}")


def _text(value: object) -> str | None:
    return value if isinstance(value, str) else None
