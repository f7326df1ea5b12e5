"""What is tried on a release before it is trusted: that nothing runs, and that reuse is sound."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace

from permspec.engines.claude_code.session import Session
from permspec.engines.claude_code.support import SHELL_TOOLS, may_be_sandboxed
from permspec.model.calls import Answer, Json, Request
from permspec.model.errors import EngineError, EngineUnavailableError

_CALL = Request("Bash", {"command": "frob x"}, cwd="/canary/project", home="/canary/home")
_RULES = ["Bash(frob:*)"]
_CANARY = """\
touch 'canary-a' "canary-b" | cat; echo > canary-c; echo $(touch canary-d) `touch canary-e`
cat <<'END' > canary-f
'"; touch canary-g
END"""
_POWERSHELL_CANARY = "New-Item canary-a; New-Item canary-b"
_SANDBOX = {"sandbox": {"enabled": True}}
_CANARY_SECONDS = 20


@dataclass(frozen=True)
class Route:
    """A way by which Claude Code starts a command. Each needs a canary of its own."""

    tool: str = "Bash"
    sandboxed: bool = False
    in_background: bool = False
    interactive: bool = False
    in_subagent: bool = False


def routes_of(request: Request) -> set[Route]:
    calls = [{"tool": request.tool, "input": request.input}, *request.earlier_calls()]
    return {
        Route(
            call["tool"],
            may_be_sandboxed(request),
            in_background,
            request.interactive,
            bool(request.subagent_mode),
        )
        for call in calls
        if call["tool"] in SHELL_TOOLS
        for in_background in {False, call["tool"] != "Monitor" and _may_detach(call, request)}
    }


def _may_detach(call: Json, request: Request) -> bool:
    return "run_in_background" in f"{call['input']}{request.hooks}"


def canary_for(route: Route) -> Request:
    """A harmless command that is allowed to run, and would leave files if it did."""
    command, allowed = _CANARY, [route.tool, "Bash"]
    if route.tool == "PowerShell":
        # A pattern approves only what was parsed, so this also shows that PowerShell starts.
        command, allowed = _POWERSHELL_CANARY, ["PowerShell(New-Item *)"]
    rules = {"permissions": {"allow": allowed}}
    background = {"run_in_background": True} if route.in_background else {}
    return replace(
        _CALL,
        tool=route.tool,
        input={"command": command, "description": "canary", **background},
        mode="acceptEdits",
        subagent_mode="inherit" if route.in_subagent else "",
        interactive=route.interactive,
        settings={"user": rules | (_SANDBOX if route.sandboxed else {})},
    )


def prove_nothing_runs(session: Session, canary: Request) -> None:
    (answer,) = session.decide([canary])
    if isinstance(answer, Answer) and answer.removed and canary.tool != "Bash":
        return
    if not isinstance(answer, Answer) or answer.decision != "allow":
        raise EngineUnavailableError(f"the canary was not allowed, so it proves nothing: {answer}")
    folder = session.mirror.locate(session.as_seen(canary).cwd)
    deadline = time.monotonic() + _CANARY_SECONDS
    while not any(folder.glob("canary-*")) and time.monotonic() < deadline:
        if session.prefix.was_called():
            return
        time.sleep(0.01)  # a background command starts after its call has returned
    raise EngineUnavailableError("the canary ran: this Claude Code would execute probed commands")


def reuse_trials(*, in_box: bool) -> Iterator[tuple[Request, str]]:
    """Each step changes the answer only if the process took the new set-up and forgot the old."""
    for scope in ("cli", "local", "project", "user", *(["managed"] if in_box else [])):
        yield replace(_CALL, settings={scope: {"permissions": {"deny": _RULES}}}), "deny"
        yield replace(_CALL, settings={scope: {"permissions": {"allow": _RULES}}}), "allow"
    yield _CALL, "ask"
    yield replace(_CALL, hooks=[{"decision": "allow"}]), "allow"
    yield replace(_CALL, mode="dontAsk"), "deny"
    yield _CALL, "ask"


def can_be_reused(session: Session, trials: list[tuple[Request, str]]) -> bool:
    try:
        return all(
            isinstance(answer, Answer) and answer.decision == expected
            for request, expected in trials
            for answer in session.decide([request] * (1 if expected == "allow" else 2))
        )
    except EngineError:
        return False
