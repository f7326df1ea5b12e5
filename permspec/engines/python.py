"""Engines that are Python objects with an `evaluate` method."""

import json
import sys
from collections.abc import Sequence
from typing import Any

from permspec.engines import python_process
from permspec.engines.child import Child
from permspec.engines.declared import read_capabilities
from permspec.engines.executable import ExecEngine
from permspec.engines.on_disk import ask_with_settings_on_disk
from permspec.model.calls import Answer, Json, Request
from permspec.model.engine import BatchingEngine
from permspec.model.errors import EngineError, EngineUnavailableError, ProtocolError
from permspec.model.wire import answer_from_wire, request_to_wire

# Our own import path comes first of all, so that no file of the user's hides a module that we need.
_START = (
    f"import sys; sys.path[:] = sys.argv[2:]; from {python_process.__name__} import main; main()"
)


class PythonEngine(ExecEngine):
    """`python:MODULE:NAME`, in a process of its own, where nothing that it does ends the run."""

    start_timeout = 60.0
    echoes_stderr = True

    def __init__(self, target: str, timeout: float) -> None:
        module, _, attribute = target.partition(":")
        if not module or not attribute:
            raise EngineUnavailableError("write python:MODULE:NAME, as in python:my_engine:Engine")
        self._target = target
        super().__init__([sys.executable, "-c", _START, target, *map(str, sys.path)], timeout)

    def why_not_started(self, error: EngineError) -> str:
        return f"cannot load python:{self._target}: {error}"

    def why_no_hello(self, child: Child, reply: Json) -> str:
        return str(reply.get("error"))


class ObjectEngine(BatchingEngine):
    """An object of the caller's, in this process and so with no time-out."""

    def __init__(self, source: Any) -> None:
        engine = source() if isinstance(source, type) else source
        if not callable(getattr(engine, "evaluate", None)):
            raise EngineUnavailableError(f"{engine!r:.80} has no method evaluate(request)")
        self._engine = engine
        version = getattr(engine, "version", None)
        self.name = str(getattr(engine, "name", type(engine).__name__))
        self.version = "" if version is None else str(version)
        self.capabilities = read_capabilities(getattr(engine, "capabilities", None))

    def evaluate_many(self, requests: Sequence[Request]) -> list[Answer | EngineError]:
        if getattr(self._engine, "settings_on_disk", False):
            return [ask_with_settings_on_disk([asked], self._exchange)[0] for asked in requests]
        return self._exchange([request_to_wire(request) for request in requests])

    def _exchange(self, messages: list[Json]) -> list[Answer | EngineError]:
        # Through JSON, so that the engine gets its own copy, exactly as another process would.
        return [self._answer(json.loads(json.dumps(message))) for message in messages]

    def _answer(self, message: Json) -> Answer | EngineError:
        try:
            return answer_from_wire(self._engine.evaluate(message))
        except ProtocolError as error:
            return EngineError(str(error))
        except (Exception, SystemExit) as error:
            return EngineError(python_process.describe(error))
