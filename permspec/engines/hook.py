"""`hook:COMMAND`: an unmodified hook program, started once for each distinct call."""

import hashlib
import json
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Lock

from permspec.engines.anchoring import anchored
from permspec.engines.child import Child, ended
from permspec.engines.installed_hook import HookRun, InstalledHook
from permspec.engines.on_disk import ScratchCopy
from permspec.engines.supervised import DEATHS, EngineDiedError, Supervisor
from permspec.model.calls import Json, Request
from permspec.model.capabilities import CAPABILITIES
from permspec.model.errors import EngineError, EngineUnavailableError
from permspec.model.hook_output import EVENTS, PRE_TOOL_USE
from permspec.system.cache import announce

_HIDDEN = {
    *("scope:managed", "scope:cli", "hooks", "flags"),
    *("earlier-calls", "subagents", "interactive", "windows", "warnings"),
    *("history", "classifier", "mods", "mentions"),
}
VISIBLE = frozenset(CAPABILITIES) - _HIDDEN
"""What a hook can learn from its input and from the scratch folders."""

_NOT_STARTED = (126, 127)
_SHELL_SIGNALS = range(129, 160)


class HookEngine(InstalledHook):
    def __init__(
        self, target: str, timeout: float, declared: frozenset[str] | None, alone: bool
    ) -> None:
        event, _, command = target.partition(":")
        events, command = ([event], command) if event in EVENTS else (list(EVENTS), target)
        if not command.strip():
            raise EngineUnavailableError(f"write hook:{event}:COMMAND")
        super().__init__(events, alone)
        self.name, self._timeout = f"hook:{target}", timeout
        self._command = anchored(command)
        # The caller's, less whatever would lead the hook to the caller's own settings.
        self._env = {k: v for k, v in os.environ.items() if not k.startswith(("CLAUDE", "XDG_"))}
        self.capabilities = VISIBLE if declared is None else declared & VISIBLE
        if unseen := sorted((declared or VISIBLE) - VISIBLE):
            announce(f"a hook cannot be shown {', '.join(unseen)}: those probes are skipped")
        self._runs: dict[bytes, HookRun | EngineError] = {}
        self._last_answered: tuple[str, Request] | None = None
        self._supervisor = Supervisor(self.name, timeout, self._answers_again)

    def run_hook(self, event: str, requests: Sequence[Request]) -> list[HookRun | EngineError]:
        keys = [_identity(event, request) for request in requests]
        new = {
            key: asked for key, asked in zip(keys, requests, strict=True) if key not in self._runs
        }
        children = _Children()
        with ThreadPoolExecutor(_workers()) as pool:
            try:
                runs = pool.map(lambda request: self._run(event, request, children), new.values())
                for (key, request), run in zip(new.items(), runs, strict=True):
                    self._runs[key] = run
                    if isinstance(run, HookRun):
                        self._last_answered = event, request
                        self._supervisor.answered()
                    elif isinstance(run, DEATHS):
                        self._supervisor.died(run)
            finally:
                pool.shutdown(wait=False, cancel_futures=True)
                children.kill_all()
        return [self._runs[key] for key in keys]

    def restart(self) -> None:
        """A hook keeps no state, but a call that failed is worth another try."""
        self._runs = {key: run for key, run in self._runs.items() if isinstance(run, HookRun)}

    def _answers_again(self) -> bool:
        known = self._last_answered
        return known is not None and isinstance(self._run(*known, _Children()), HookRun)

    def _run(self, event: str, request: Request, children: "_Children") -> HookRun | EngineError:
        try:
            copy = ScratchCopy(request)
        except EngineError as error:
            return error
        with copy:
            try:
                run = self._run_in_place(event, copy.moved(request), children)
            except EngineError as error:
                return type(error)(copy.restored(str(error)))
        return HookRun(*copy.restored(run))

    def _run_in_place(self, event: str, request: Request, children: "_Children") -> HookRun:
        folders = {"HOME": request.home, "PWD": request.cwd, "CLAUDE_PROJECT_DIR": request.cwd}
        child = Child(self._command, Path(request.cwd), self._env | folders)
        try:
            children.add(child)
            stdin = f"{json.dumps(hook_input(event, request))}\n".encode()
            status, stdout = child.communicate(stdin, self._timeout)
        finally:
            children.kill(child)
        if status < 0 or status in _NOT_STARTED or status in _SHELL_SIGNALS:
            raise EngineDiedError(child.with_stderr(f"the hook {ended(status)}"))
        return HookRun(stdout.decode(errors="replace"), status, child.stderr)


class _Children:
    """The running hooks of one batch, so that an interrupt need not wait for them."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._running: set[Child] = set()
        self._is_over = False

    def add(self, child: Child) -> None:
        with self._lock:
            self._running.add(child)
            if self._is_over:
                child.kill()

    def kill(self, child: Child) -> None:
        with self._lock:
            self._running.discard(child)
        child.kill()

    def kill_all(self) -> None:
        with self._lock:
            self._is_over = True
            for child in self._running:
                child.kill()


def _workers() -> int:
    """Two to a core, since a hook spends part of its time waiting."""
    has_affinity = hasattr(os, "sched_getaffinity")
    return 2 * (len(os.sched_getaffinity(0)) if has_affinity else os.cpu_count() or 1)


def _identity(event: str, request: Request) -> bytes:
    return hashlib.sha256(json.dumps([event, vars(request)], sort_keys=True).encode()).digest()


def hook_input(event: str, request: Request) -> Json:
    return {
        "session_id": "permspec",
        "transcript_path": os.devnull,
        "cwd": request.cwd,
        "permission_mode": request.mode,
        "hook_event_name": event,
        "tool_name": request.tool,
        "tool_input": request.input,
        **({"tool_use_id": "toolu_permspec"} if event == PRE_TOOL_USE else {}),
    }
