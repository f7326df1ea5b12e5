"""A few plain calls before the suite, so that a broken adapter gives one message."""

from permspec.engines.asking import ask
from permspec.engines.installed_hook import NON_BLOCKING_ERROR
from permspec.engines.workspace import Workspace
from permspec.model.calls import MODES, PATH_FIELDS, SCOPES, Answer, Json, Request
from permspec.model.capabilities import missing
from permspec.model.engine import Engine
from permspec.model.errors import EngineError, EngineUnavailableError

_WORDS = ("alpha", "beta", "gamma")
_CALLS: dict[str, tuple[str, str, str]] = {
    # By tool: the rule, the input field and its value, each with a gap for one of the words.
    "Bash": ("Bash(smoke-%s)", "command", "smoke-%s"),
    "Read": ("Read(%s)", PATH_FIELDS["Read"], "{project}/%s"),
    "WebFetch": ("WebFetch(domain:%s.test)", "url", "https://%s.test/"),
}


def smoke_test(engine: Engine, workspace: Workspace) -> None:
    """Raise `EngineUnavailableError` if the engine cannot answer. Wrong answers pass."""
    faults = []
    for request in _plain_requests(engine.capabilities):
        _, answer = next(ask(engine, workspace, [request]))
        faults += _fault(answer)
        # One fault may be bad luck, and the suite will show it.
        if len(faults) == 2:
            raise EngineUnavailableError(
                f"{engine.name} failed the smoke test, so the suite was not run. Next step: make "
                f"it answer the plain {request.tool} call {request.input}, as docs/engines.md "
                f"shows. What went wrong: {faults[0]}"
            )


def _fault(answer: Answer | EngineError) -> list[str]:
    if isinstance(answer, EngineError):
        return [str(answer)]
    return [answer.reason] if answer.reason and answer.reason.startswith(NON_BLOCKING_ERROR) else []


def _plain_requests(capabilities: frozenset[str] | None) -> list[Request]:
    """An allowed, a denied and an unmatched call, of the first kind that the engine declared."""
    candidates = (
        _requests(tool, scope, mode) for tool in _CALLS for scope in SCOPES[::-1] for mode in MODES
    )
    return next((calls for calls in candidates if not missing(calls[0], capabilities)), [])


def _requests(tool: str, scope: str, mode: str) -> list[Request]:
    rule, field, value = _CALLS[tool]
    rules: Json = {"allow": [rule % _WORDS[0]], "deny": [rule % _WORDS[1]]}
    files = {value % word: "" for word in _WORDS if tool in PATH_FIELDS}
    settings = {scope: {"permissions": rules}}
    return [Request(tool, {field: value % word}, settings, mode, files=files) for word in _WORDS]
