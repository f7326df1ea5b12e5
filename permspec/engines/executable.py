"""`exec:COMMAND`: one long-lived process that speaks the protocol on stdin and stdout."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from permspec.engines.child import Child
from permspec.engines.declared import read_capabilities
from permspec.engines.on_disk import ask_with_settings_on_disk
from permspec.engines.supervised import DEATHS, EngineDiedError, Supervisor
from permspec.model.calls import Answer, Json, Request
from permspec.model.engine import DEFAULT_TIMEOUT, BatchingEngine
from permspec.model.errors import EngineError, EngineUnavailableError, ProtocolError
from permspec.model.wire import PROTOCOL_VERSION, answer_from_wire, request_to_wire

MOST_SENT_AHEAD = 256

_HELLO = {"op": "hello", "protocol": PROTOCOL_VERSION}


class ExecEngine(BatchingEngine):
    """A second answer to one call must not pass for the answer to the next.

    A `pipelined` engine numbers its answers. For any other, a hello follows each answer, and all
    before its reply belongs to that call. One that takes only one hello is checked for surplus
    output instead, after each call and once more when it has ended.
    """

    start_timeout = DEFAULT_TIMEOUT
    echoes_stderr = False
    may_remember = True

    def __init__(
        self, command: str | list[str], timeout: float, env: Mapping[str, str] | None = None
    ) -> None:
        self._command, self._timeout, self._env = command, timeout, env
        self._folder = Path.cwd()
        self._child: Child | None = None
        self._last_answered: Request | None = None
        self._numbers = count()
        try:
            hello = self._start()[1]
            self.name = str(hello.get("name") or command)
            self.version = "" if hello.get("version") is None else str(hello["version"])
            self.capabilities = read_capabilities(hello.get("capabilities"))
            self._is_pipelined = hello.get("pipelined") is True
            self._wants_files = hello.get("settings_on_disk") is True
            self._repeats_hello = not self._is_pipelined and self._takes_second_hello()
        except BaseException:
            self._kill()
            raise
        self._supervisor = Supervisor(self.name, timeout, self._answers_again)

    def evaluate_many(self, requests: Sequence[Request]) -> list[Answer | EngineError]:
        answers: list[Answer | EngineError] = []
        size = MOST_SENT_AHEAD if self._is_pipelined else 1
        while window := requests[len(answers) : len(answers) + size]:
            for request, answer in zip(window, self._ask(window), strict=False):
                answers.append(answer)
                if isinstance(answer, Answer):
                    self._last_answered = request
                    self._supervisor.answered()
                elif isinstance(answer, DEATHS):
                    self._supervisor.died(answer)
        return answers

    def restart(self) -> None:
        self.close()

    def close(self) -> None:
        child, self._child = self._child, None
        if child is None:
            return
        child.close()
        if not (self._is_pipelined or self._repeats_hello) and _left_an_answer(child):
            raise EngineUnavailableError(
                f"{self.name} gave more answers than it got calls, so some may belong to another "
                "call. Make it answer every hello, and the call at fault will be named"
            )

    def why_not_started(self, error: EngineError) -> str:
        return (
            f"exec:{self._command} must answer {json.dumps(_HELLO)} with the line "
            f'{{"protocol": {PROTOCOL_VERSION}, "name": ...}} and flush stdout, but {error}'
        )

    def why_no_hello(self, child: Child, reply: Json) -> str:
        return child.with_stderr(f"it printed {json.dumps(reply):.200}")

    def _kill(self) -> None:
        if self._child:
            self._child.kill()
        self._child = None

    def _ask(self, window: Sequence[Request]) -> list[Answer | EngineError]:
        """The answers, up to and including the first call that cost the engine its process."""
        if self._wants_files:
            return ask_with_settings_on_disk(window, self._exchange)
        return self._exchange([request_to_wire(request) for request in window])

    def _exchange(self, messages: list[Json]) -> list[Answer | EngineError]:
        child = self._child or self._start()[0]
        child.forget_stderr()
        if self._is_pipelined:
            messages = [message | {"id": next(self._numbers)} for message in messages]
        _send(child, *messages)
        answers: list[Answer | EngineError] = []
        try:
            for message in messages:
                reply = _receive(child, self._timeout)
                self._confirm_that_it_answers(child, message, reply)
                answers.append(_answer(child, reply))
        except DEATHS as error:
            self._kill()
            answers.append(error)
        except BaseException:
            self._kill()  # what it has yet to answer must not pass for the next calls' answers
            raise
        return answers

    def _confirm_that_it_answers(self, child: Child, message: Json, reply: Json) -> None:
        if not self._is_pipelined:
            if self._has_surplus(child):
                raise EngineDiedError("the engine printed more than one line for one call")
        elif reply.get("id") != message["id"]:
            raise EngineDiedError(
                "a pipelined engine must answer each request once, in order, and repeat its 'id'"
            )

    def _answers_again(self) -> bool:
        known = self._last_answered
        return known is not None and isinstance(self._ask([known])[0], Answer)

    def _start(self) -> tuple[Child, Json]:
        self._child = child = Child(
            self._command, self._folder, self._env, echo_stderr=self.echoes_stderr
        )
        try:
            hello = _greet(child, max(self._timeout, self.start_timeout))
            if hello.get("protocol") != PROTOCOL_VERSION:
                raise EngineDiedError(self.why_no_hello(child, hello))
        except EngineError as error:
            self._kill()
            raise EngineUnavailableError(self.why_not_started(error)) from error
        return child, hello

    def _takes_second_hello(self) -> bool:
        assert self._child
        try:
            if _is_hello(_greet(self._child, min(self._timeout, 2))):
                return True
        except EngineError:
            pass
        self._kill()
        return False

    def _has_surplus(self, child: Child) -> bool:
        if self._repeats_hello:
            return not _is_hello(_greet(child, self._timeout))
        return child.has_unread_output()


def _greet(child: Child, timeout: float) -> Json:
    _send(child, _HELLO)
    return _receive(child, timeout)


def _send(child: Child, *messages: Json) -> None:
    child.send("".join(f"{json.dumps(message)}\n" for message in messages).encode())


def _receive(child: Child, timeout: float) -> Json:
    line = child.read_line(timeout)
    try:
        reply = json.loads(line)
    except (ValueError, RecursionError):
        reply = None
    if not isinstance(reply, dict):
        shown = line[:120].decode(errors="replace")
        cause = f"the engine printed {shown!r}, which is not a JSON object (logs go to stderr)"
        raise EngineDiedError(child.with_stderr(cause))
    return reply


def _answer(child: Child, reply: Json) -> Answer | EngineError:
    try:
        return answer_from_wire(reply)
    except ProtocolError as error:
        return EngineError(child.with_stderr(str(error)))


def _left_an_answer(child: Child) -> bool:
    with suppress(EngineError):
        while child.has_unread_output():
            if b'"decision"' in child.read_line(0):
                return True
    return False


def _is_hello(reply: Json) -> bool:
    return reply.get("protocol") == PROTOCOL_VERSION and "decision" not in reply
