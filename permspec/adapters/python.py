"""`python:MODULE:NAME`: an object with an `evaluate` method, in this process."""

import json
import runpy
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import Any, TypeVar

from permspec.adapters.declared import read_capabilities
from permspec.adapters.supervised import EngineDiedError, SupervisedEngine
from permspec.model.calls import Answer, Request
from permspec.model.engine import Engine
from permspec.model.errors import (
    EngineError,
    EngineTimeoutError,
    EngineUnavailableError,
    ProtocolError,
)
from permspec.model.wire import answer_from_wire, request_to_wire

IMPORT_TIMEOUT = 60.0

T = TypeVar("T")


class ObjectEngine(Engine):
    """An object with `evaluate(request)`, in this process and so with no time-out."""

    def __init__(self, engine: Any) -> None:
        if not callable(getattr(engine, "evaluate", None)):
            raise EngineUnavailableError(f"{engine!r:.80} has no method evaluate(request)")
        self._engine = engine
        version = getattr(engine, "version", None)
        self.name = str(getattr(engine, "name", type(engine).__name__))
        self.version = "" if version is None else str(version)
        self.capabilities = read_capabilities(getattr(engine, "capabilities", None))

    def evaluate(self, request: Request) -> Answer:
        # Through JSON, so that the engine gets its own copy, exactly as another process would.
        message = json.loads(json.dumps(request_to_wire(request)))
        try:
            return answer_from_wire(self._engine.evaluate(message))
        except ProtocolError as error:
            raise EngineError(str(error)) from error
        except (Exception, SystemExit) as error:
            raise EngineError(_describe(error)) from error


class PythonEngine(SupervisedEngine):
    def __init__(self, target: str, timeout: float) -> None:
        module, _, attribute = target.partition(":")
        if not module or not attribute:
            raise EngineUnavailableError("write python:MODULE:NAME, as in python:my_engine:Engine")
        self._target, self._timeout = target, timeout
        self._source = self._load(lambda: getattr(_import(module), attribute))
        self._instance: Any = None
        engine = self._engine()
        if not callable(getattr(engine, "evaluate", None)):
            raise EngineUnavailableError(f"{target} has no method evaluate(request)")
        self.introduce(
            getattr(engine, "name", attribute),
            getattr(engine, "version", None),
            getattr(engine, "capabilities", None),
        )

    def decide(self, request: Request) -> Answer:
        # Through JSON, so that the engine gets its own copy, exactly as another process would.
        message = json.loads(json.dumps(request_to_wire(request)))
        engine = self._engine()
        try:
            return answer_from_wire(_guarded(lambda: engine.evaluate(message), self._timeout))
        except ProtocolError as error:
            raise EngineError(str(error)) from error

    def restart(self) -> None:
        self._instance = None

    def _engine(self) -> Any:
        if self._instance is None:
            is_class = isinstance(self._source, type)
            self._instance = self._load(self._source) if is_class else self._source
        return self._instance

    def _load(self, step: Callable[[], T]) -> T:
        try:
            return _guarded(step, max(self._timeout, IMPORT_TIMEOUT))
        except EngineError as error:
            raise EngineUnavailableError(f"cannot load python:{self._target}: {error}") from error


def _import(module: str) -> object:
    """Import a module, or a file such as `tools/adapter.py`, from the user's current folder."""
    folder = Path.cwd()
    path = folder / Path(module).expanduser()
    if is_path := module.endswith(".py") or "/" in module:
        folder, module = path.parent, path.stem
    sys.path.insert(0, str(folder))
    try:
        if is_path and module in sys.modules:  # it may be another file of that name
            return SimpleNamespace(**runpy.run_path(str(path), run_name=module))
        return import_module(module)
    finally:
        # Last from now on: the engine's late imports work, and its names cannot hide the suite's.
        sys.path.remove(str(folder))
        if str(folder) not in sys.path:
            sys.path.append(str(folder))


class _Expired(BaseException):
    """Not an `Exception`, so that an engine's own `except Exception` lets it by."""


def _guarded(call: Callable[[], T], seconds: float) -> T:
    try:
        return _within(seconds, call)
    except _Expired:
        raise EngineTimeoutError(f"no answer within {seconds:g} s") from None
    except SystemExit as error:
        raise EngineDiedError(f"the engine called sys.exit({error.code!r:.200})") from error
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise EngineError(_describe(error)) from error


def _within(seconds: float, call: Callable[[], T]) -> T:
    """A signal, unlike a thread, also ends a busy loop or a regular expression that backtracks."""
    if threading.current_thread() is not threading.main_thread():
        return call()
    expired = False

    def expire(*_: object) -> None:
        nonlocal expired
        expired = True
        raise _Expired

    handler = signal.signal(signal.SIGALRM, expire)
    timer = signal.setitimer(signal.ITIMER_REAL, seconds, 1.0)
    try:
        result = call()
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)
    if expired:
        raise _Expired
    return result


def _describe(error: BaseException) -> str:
    text = f"{type(error).__name__}: {error!s:.500}"
    frame = traceback.extract_tb(error.__traceback__)[-1]
    if frame.filename == __file__ or frame.filename.startswith("<"):
        return text
    return f"{text} ({Path(frame.filename).name}:{frame.lineno})"
