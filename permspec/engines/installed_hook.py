"""What Claude Code does with a hook installed. The reference engine stands in for Claude Code."""

import json
import os
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from permspec.engines.reference import ReferenceEngine, session_mode, starts_hook
from permspec.model.calls import PATH_FIELDS, Answer, Json, Reply, Request
from permspec.model.engine import BatchingEngine
from permspec.model.errors import EngineError, PermspecError
from permspec.model.hook_output import PRE_TOOL_USE, HookOutput, read_hook_output
from permspec.model.host import host_decision

NON_BLOCKING_ERROR = "non-blocking hook error"

_REPLIES: dict[str, Reply] = {"allow": "allow", "ask": "ask", "deny": "deny", "defer": "deny"}


class HookRun(NamedTuple):
    stdout: str
    status: int = 0
    stderr: str = ""


@dataclass
class _Call:
    request: Request
    """As Claude Code has it, with each run of the hook so far as a scripted hook."""
    outputs: list[HookOutput] = field(default_factory=list)
    failure: EngineError | None = None

    @property
    def said(self) -> HookOutput:
        """The hook's last word, and failing that its first run."""
        spoken = [output for output in self.outputs if output.has_say]
        return (spoken[-1:] or self.outputs or [HookOutput()])[0]


class InstalledHook(BatchingEngine):
    """With `alone`, no rule is applied but by the hook: where it is silent, it abstains."""

    def __init__(self, events: Sequence[str], alone: bool) -> None:
        self._events, self._alone = events, alone

    @abstractmethod
    def run_hook(self, event: str, requests: Sequence[Request]) -> Sequence[HookRun | EngineError]:
        """Each request has the mode and the input that the hook is to be told."""

    def as_hosted(self, request: Request) -> Request:
        """The call as it reaches Claude Code."""
        return request

    def evaluate_many(self, requests: Sequence[Request]) -> list[Answer | EngineError]:
        calls = [_Call(self.as_hosted(request)) for request in requests]
        for event in self._events:
            due = [(call, told) for call in calls if (told := self._told(call, event))]
            runs = self.run_hook(event, [told for _, told in due])
            for (call, _), run in zip(due, runs, strict=True):
                self._record(call, event, run)
        return [call.failure or self._answer(call) for call in calls]

    def _told(self, call: _Call, event: str) -> Request | None:
        """None where the hook is not started."""
        request, said = call.request, call.said
        try:
            if call.failure or said.decision in ("deny", "defer") or not self._fires(call, event):
                return None
            mode = session_mode(request)
        except PermspecError as error:
            call.failure = EngineError(str(error))
            return None
        tool_input = said.updated_input or with_absolute_path(request)
        return replace(request, input=tool_input, mode=mode, hooks=())

    def _fires(self, call: _Call, event: str) -> bool:
        if not self._alone:
            return starts_hook(call.request, event)
        return event == PRE_TOOL_USE or (call.said.decision or host_decision(call.request)) == "ask"

    def _record(self, call: _Call, event: str, run: HookRun | EngineError) -> None:
        if isinstance(run, EngineError):
            call.failure = run
            return
        output = read_hook_output(event, *run)
        # A hook that was written for the other event is not at fault.
        is_for_other = output.other_event in self._events
        call.outputs.append(output._replace(error=None) if is_for_other else output)
        scripted = {"event": event, "stdout": run.stdout, "exit": run.status}
        call.request = replace(call.request, hooks=[*call.request.hooks, scripted])

    def _answer(self, call: _Call) -> Answer | EngineError:
        said = call.said
        try:
            if self._alone:
                answer = Answer(_REPLIES.get(said.decision, "abstain"), reason=said.reason)
            else:
                answer = ReferenceEngine().evaluate(call.request)
                answer = replace(answer, reason=_reason(said, answer))
        except EngineError as error:
            return error
        if said.error and not said.has_say:
            answer = replace(answer, reason=f"{NON_BLOCKING_ERROR}: {said.error}")
        return replace(answer, hook_decided=bool(said.decision) if self._alone else said.has_say)


def _reason(said: HookOutput, answer: Answer) -> str | None:
    if said.updated_input is not None:
        return f"the hook made the input {json.dumps(said.updated_input):.300}; {answer.reason}"
    return said.reason if said.reason and said.decision == answer.decision else answer.reason


def with_absolute_path(request: Request) -> Json:
    name = PATH_FIELDS.get(request.tool, "")
    if not (name.endswith("_path") and isinstance(path := request.input.get(name), str)):
        return request.input
    path = request.home + path[1:] if path.startswith("~/") else path
    return request.input | {name: os.path.normpath(Path(request.cwd, path))}
