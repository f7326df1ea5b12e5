"""The interactive Claude Code, on a pseudo-terminal. One process decides one call."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from permspec.engines.claude_code.api import Script
from permspec.engines.claude_code.install import Program
from permspec.engines.claude_code.prefix import NOTING_HOOK
from permspec.engines.claude_code.process import START_SECONDS
from permspec.engines.claude_code.session import Session
from permspec.engines.claude_code.support import may_set_a_variable
from permspec.engines.claude_code.turn import REMOVED, Turn, names_of
from permspec.model.calls import Answer, Decision, Json, Request
from permspec.model.errors import EngineError, EngineTimeoutError

Found = TypeVar("Found")

_PROMPT = "Probe."
_INPUT_SIGN = "\u276f"
# The screen is drawn by moving the cursor, so its text is compared without blanks.
_NOT_TEXT = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07]*\x07|\s")
_CD_OUTCOMES: dict[str, Decision] = {
    "Can'tmoveto": "deny",
    "Movedto": "allow",
    "Yes,movehere": "ask",
}
_NO_CLASSIFIER = "Automodecan'tcheck"
_BY_HOOK = "PreToolUse:"


class TerminalSession(Session):
    """A hook of ours notes the dialog that is about to open, so little is read from the screen."""

    def __init__(self, program: Program, launch: Request, *, timeout: float) -> None:
        launch = replace(launch, hooks=(*launch.hooks, NOTING_HOOK))
        super().__init__(program, launch, shared=False, in_box=True, timeout=timeout)
        self._seconds = max(timeout, START_SECONDS)

    def decide(self, requests: Sequence[Request]) -> list[Answer | EngineError]:
        (request,) = requests
        self.spent = True
        api = self._process.connect()
        if request.tool == "Cd":
            self._enter(f"/cd {request.input.get('path')}")
            return [self._wait(self._cd_outcome)]
        call = self.conversation.call(request.tool, self.mirror.stand_in(request))
        earlier = self._read_before_writing(request)
        if may_set_a_variable(request):
            earlier = [self.conversation.call("Bash", {"command": "true"})]
        steps = [*filter(None, [earlier]), [call]]
        script = api.script = Script(_PROMPT, steps, keeps_results=True)
        self._enter(_PROMPT)
        return [self._wait(lambda: self._outcome(call, earlier, script))]

    def _outcome(
        self, call: Json, earlier: list[Json], script: Script
    ) -> Answer | EngineError | None:
        if script.offered is None:
            return None
        if not script.offered & names_of(call["name"]):
            return REMOVED
        if result := script.results.get(call["id"]):
            if result.get("is_error") and _BY_HOOK in str(result.get("content")):
                return Answer("deny", removed=False, reason=str(result["content"])[:300])
            turn = Turn(offered=script.offered)
            turn.record({"type": "user", "message": {"content": [result]}})
            return turn.answer(call)
        if not self.prefix.note_of(NOTING_HOOK).exists() and _NO_CLASSIFIER not in self._screen():
            return None
        if any(other["id"] not in script.results for other in earlier):
            return EngineError("the terminal asked about the call that must come before this one")
        return Answer("ask", removed=False)

    def _cd_outcome(self) -> Answer | None:
        screen = self._screen()
        return next((Answer(said) for words, said in _CD_OUTCOMES.items() if words in screen), None)

    def _enter(self, line: str) -> None:
        if not line.isprintable():
            raise EngineError("a terminal would take a control character for a key")
        self._wait(lambda: _INPUT_SIGN in self._screen())
        self._process.type(line)
        self._wait(lambda: _NOT_TEXT.sub("", line) in self._screen())
        self._process.type("\r")

    def _wait(self, look: Callable[[], Found | None]) -> Found:
        deadline = time.monotonic() + self._seconds
        while not (found := look()):
            if time.monotonic() > deadline:
                raise EngineTimeoutError(f"the terminal shows no decision: {self._screen()[-300:]}")
            time.sleep(0.05)
        return found

    def _screen(self) -> str:
        return _NOT_TEXT.sub("", self._process.screen())
