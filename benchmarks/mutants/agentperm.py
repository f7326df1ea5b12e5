"""agentperm as it is installed, loaded into this process so that its code can be swapped."""

import json
import os
import signal
import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from types import CodeType
from typing import Any

from benchmarks.mutants.source import Mutant
from permspec.engines.declared import read_capabilities
from permspec.engines.installed_hook import HookRun, InstalledHook
from permspec.engines.third_party import packages
from permspec.model.calls import Json, Request
from permspec.model.errors import EngineError
from permspec.model.hook_output import PRE_TOOL_USE

DECISION_CODE = ("shell.py", "shellpattern.py", "domain.py", "rules.py", "adapters/claude.py")

Line = tuple[str, int]

_SECONDS_FOR_A_CALL = 2


class _TimeOutError(BaseException):
    pass


class Agentperm(InstalledHook):
    name = "agentperm"

    def __init__(self, home: str) -> None:
        super().__init__([PRE_TOOL_USE], alone=False)
        (site,) = packages.agentperm(Path(sys.executable)).glob("lib/*/site-packages")
        sys.path.append(str(site))
        os.environ["HOME"] = home  # its importer writes there
        self.folder = site / "agentperm"
        bridge: Any = import_module("permspec.engines.third_party.bridges.agentperm_bridge")
        self._bridge, self._import = bridge, bridge.imported_policy.__wrapped__
        self._bridge.imported_policy = cache(self._import)
        self.capabilities = read_capabilities(self._bridge.CAPABILITIES)
        self.crashes = 0
        self._on_import: set[Line] = set()
        self._swap: Callable[[], None] = lambda: None
        signal.signal(signal.SIGVTALRM, _time_out)

    def run_hook(self, event: str, requests: Sequence[Request]) -> list[HookRun | EngineError]:
        outputs = (self._output(message_of(request)) for request in requests)
        return [EngineError("it raised") if out is None else HookRun(out) for out in outputs]

    def says(self, message: Json) -> object:
        """Its decision alone. That is cheap, and where it stays, so does Claude Code's."""
        output = self._output(message)
        said = json.loads(output or "{}") if output is None or output.startswith("{") else output
        inner = said.get("hookSpecificOutput") if isinstance(said, dict) else None
        if isinstance(inner, dict) and isinstance(inner.get("permissionDecisionReason"), str):
            del inner["permissionDecisionReason"]
        return None if output is None else sys.intern(str(said))

    def _output(self, message: Json) -> str | None:
        stdin = sys.stdin
        signal.setitimer(signal.ITIMER_VIRTUAL, _SECONDS_FOR_A_CALL)
        try:
            return str(self._bridge.hook_output(message))
        except (Exception, _TimeOutError):
            self.crashes += 1
            return None
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            sys.stdin = stdin

    def lines_run(
        self, messages: Sequence[Json], watched: Collection[Line]
    ) -> Iterator[tuple[object, set[Line]]]:
        """For each message, what it says and which of the watched lines it runs."""
        monitoring: Any = vars(sys)["monitoring"]
        tool, hit = monitoring.COVERAGE_ID, set[Line]()

        def note(code: CodeType, number: int) -> object:
            if (code.co_filename, number) not in watched:
                return monitoring.DISABLE
            hit.add((code.co_filename, number))
            return None

        @cache
        def importing(user_settings: str) -> set[Line]:
            hit.clear()
            self._import(user_settings)
            self._on_import |= hit
            return set(hit)

        monitoring.use_tool_id(tool, __name__)
        monitoring.register_callback(tool, monitoring.events.LINE, note)
        monitoring.set_events(tool, monitoring.events.LINE)
        try:
            for message in messages:
                imported = importing(json.dumps(message["settings"]["user"]))
                hit.clear()
                yield self.says(message), hit | imported
        finally:
            monitoring.set_events(tool, 0)
            monitoring.free_tool_id(tool)

    @contextmanager
    def mutated(self, mutant: Mutant) -> Iterator[None]:
        module = ".".join(mutant.path.relative_to(self.folder.parent).with_suffix("").parts)
        function = attrgetter(mutant.function)(import_module(module))
        function = getattr(function, "__func__", function)
        code = compile(mutant.source, str(mutant.path), "exec")
        for name in mutant.function.split("."):
            code = next(c for c in code.co_consts if isinstance(c, CodeType) and c.co_name == name)
        policies = self._bridge.imported_policy
        if not self._on_import.isdisjoint(lines_of(mutant)):
            policies = cache(self._import)

        def swap() -> None:
            nonlocal code, policies
            function.__code__, code = code, function.__code__
            self._bridge.imported_policy, policies = policies, self._bridge.imported_policy

        self._swap = swap
        with self._swapped():
            yield

    def unmutated(self) -> AbstractContextManager[None]:
        """Within `mutated`."""
        return self._swapped()

    @contextmanager
    def _swapped(self) -> Iterator[None]:
        self._swap()
        try:
            yield
        finally:
            self._swap()


def lines_of(mutant: Mutant) -> list[Line]:
    return [(str(mutant.path), number) for number in mutant.lines]


def message_of(request: Request) -> Json:
    """All that the hook sees of a call."""
    seen = {key: getattr(request, key) for key in ("tool", "input", "cwd", "home", "mode")}
    return seen | {"settings": {"user": request.settings.get("user", {})}}


def _time_out(*_: object) -> None:
    raise _TimeOutError
