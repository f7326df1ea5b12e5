"""Turns and control requests, as the Agent SDK exchanges them with a Claude Code process."""

import time
from collections.abc import Collection
from itertools import chain, count

from permspec.engines.claude_code.api import Script
from permspec.engines.claude_code.launch import SUBAGENT
from permspec.engines.claude_code.process import START_SECONDS, Process
from permspec.engines.claude_code.turn import REFUSAL, Turn
from permspec.model.calls import Json
from permspec.model.errors import EngineError, EngineTimeoutError

_CALLS_BEFORE_CLEARING = 24
"""Each turn resends the whole conversation, so it is cleared before that costs more."""

_HOOK_SECONDS = 3

_PROGRESS = ("assistant", "user", "control_request")
"""Only these put off the time-out: a tool that is stuck sends heartbeats for ever."""


class Conversation:
    def __init__(self, process: Process, timeout: float) -> None:
        self.version = ""
        self._process = process
        self._timeout, self._patience = timeout, max(timeout, START_SECONDS)
        self._ids = count()
        self._calls = 0
        self._unanswered: dict[str, str] = {}
        self._lasting: set[str] = set()

    def call(self, tool: str, tool_input: Json, *, for_good: bool = False) -> Json:
        """An approval `for_good` takes what the prompt offers under "don't ask again"."""
        name = f"toolu_{next(self._ids)}"
        self._lasting |= {name} if for_good else set()
        return {"id": name, "name": tool, "input": tool_input}

    def wish_for_mode(self, mode: str) -> None:
        """Claude Code may refuse, and then stays in its mode."""
        request = {"subtype": "set_permission_mode", "mode": mode}
        name = str(next(self._ids))
        self._process.send({"type": "control_request", "request_id": name, "request": request})

    def attaches(self, path: str, contents: str) -> bool:
        """Whether the model is sent the contents of a file that the user mentions."""
        script = self._process.connect().script = Script(f"Probe {next(self._ids)}.", [])
        self._exchange(f'{script.prompt} @"{path}"', (), await_hooks=False)
        if script.offered is None:
            raise EngineError(f"Claude Code never called the model: {self._process.stderr()}")
        return contents.encode() in script.first_request

    def control(self, subtype: str, **fields: object) -> None:
        """Requests are served in order, so the reply is checked after the turn, not awaited."""
        name = str(next(self._ids))
        self._unanswered[name] = subtype
        request = {"subtype": subtype, **fields}
        self._process.send({"type": "control_request", "request_id": name, "request": request})

    def delegation(self) -> Json:
        """As a turn's first step, it hands the later ones to our subagent."""
        task = {"description": "Probe", "subagent_type": SUBAGENT, "run_in_background": False}
        return self.call("Agent", task)

    def clear_if_long(self) -> None:
        if self._calls >= _CALLS_BEFORE_CLEARING:
            self._calls = 0
            self._exchange("/clear", (), await_hooks=False)

    def play(self, steps: list[list[Json]], approved: list[Json], *, await_hooks: bool) -> Turn:
        """Have the model make these calls. Every prompt but those for `approved` is refused."""
        script = self._process.connect().script = Script(f"Probe {next(self._ids)}.", steps)
        for call in chain(*steps[:1]):
            if call["input"].get("subagent_type") == SUBAGENT:
                call["input"]["prompt"] = script.prompt
        self._calls += sum(map(len, steps))
        ids = [call["id"] for call in approved]
        turn = self._exchange(script.prompt, ids, await_hooks=await_hooks)
        if self._unanswered:
            raise EngineError(f"Claude Code ignored {', '.join(self._unanswered.values())}")
        if script.offered is None:
            raise EngineError(f"Claude Code never called the model: {self._process.stderr()}")
        turn.offered = script.offered
        return turn

    def _exchange(self, prompt: str, approved: Collection[str], *, await_hooks: bool) -> Turn:
        self._process.send({"type": "user", "message": {"role": "user", "content": prompt}})
        turn = Turn()
        held: list[Json] = []
        since = time.monotonic()
        while True:
            timeout = _HOOK_SECONDS if held else self._patience
            try:
                message = self._process.receive(timeout, waited=time.monotonic() - since)
            except EngineTimeoutError:
                if not held:
                    raise
                self._reply(held.pop(), approved)
                since = time.monotonic()
                continue
            if message["type"] in _PROGRESS:
                since = time.monotonic()
            turn.record(message)
            if message["type"] == "control_request" and await_hooks:
                # A PermissionRequest hook races the prompt, and no person answers at once.
                held.append(message)
            elif message["type"] == "control_request":
                self._reply(message, approved)
            elif message["type"] == "result":
                self._patience = self._timeout
                return turn
            else:
                self._note(message)

    def _note(self, message: Json) -> None:
        if message["type"] == "control_response" and message["response"]["subtype"] == "success":
            self._unanswered.pop(message["response"]["request_id"], None)
        self.version = message.get("claude_code_version", self.version)

    def _reply(self, message: Json, approved: Collection[str]) -> None:
        request = message["request"]
        verdict: Json = {"behavior": "deny", "message": REFUSAL}
        if request.get("tool_use_id") in approved:
            verdict = {"behavior": "allow", "updatedInput": request["input"]}
            if request["tool_use_id"] in self._lasting:
                verdict["updatedPermissions"] = request.get("permission_suggestions", [])
        response = {"subtype": "success", "request_id": message["request_id"], "response": verdict}
        self._process.send({"type": "control_response", "response": response})
