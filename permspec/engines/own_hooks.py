"""`--run-hooks`: starts a person's own command hooks, and hands on what they said as scripted ones.

Any engine that knows scripted hooks, the real release included, then combines them with the rules.
"""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from permspec.engines.child import Child
from permspec.engines.hook import hook_input
from permspec.engines.installed_hook import with_absolute_path
from permspec.engines.reference import session_mode, starts_hook
from permspec.model.calls import SCOPES, Json, Request
from permspec.model.errors import EngineError, EngineTimeoutError
from permspec.model.hook_output import EVENTS, HookOutput, read_hook_output
from permspec.model.settings.hooks import Handler, handlers
from permspec.model.text import with_folders

_DEFAULT_SECONDS = 600
_MISSING_OR_BROKEN = 127


class Ran(NamedTuple):
    handler: Handler
    scripted: Json
    output: HookOutput


class OwnHooks:
    """`folder` is the project in which they run, and which stands for a request's `cwd`."""

    def __init__(self, files: Sequence[tuple[str, Json]], folder: Path) -> None:
        self._folder = folder
        self.handlers = [
            handler
            for number, (scope, contents) in enumerate(files)
            for handler in handlers(scope, contents, number)
        ]
        self._env = dict(os.environ)
        for _, contents in sorted(files, key=lambda file: -SCOPES.index(file[0])):
            given = contents.get("env")
            self._env |= {k: str(v) for k, v in given.items()} if isinstance(given, dict) else {}
        self._env |= {"CLAUDE_PROJECT_DIR": str(folder), "PWD": str(folder)}
        self._said: dict[str, tuple[Json, str]] = {}
        self._failures: dict[Handler, str] = {}

    def troubles(self) -> Iterator[tuple[Handler, str]]:
        """After a failure Claude Code goes on, but a person should know."""
        for handler in self.handlers:
            if error := self._failures.get(handler):
                yield handler, f"failed: {' '.join(error.split()):.300}"
            elif not handler.is_command:
                yield handler, "is no shell command, so it was not run"

    def applied(self, request: Request) -> Request:
        return with_runs(request, self.run(request))

    def run(self, request: Request) -> list[Ran]:
        """The hooks of one event run side by side, so none of them sees what another says."""
        runs: list[Ran] = []
        for event in EVENTS:
            asked = with_runs(request, runs)
            rewrites = [ran.output.updated_input for ran in runs if ran.output.updated_input]
            tool_input = rewrites[-1] if rewrites else with_absolute_path(request)
            if not any(ran.output.decision in ("deny", "defer") for ran in runs):
                told = replace(request, input=tool_input, mode=session_mode(request))
                runs += [self._ran(handler, told) for handler in self._due(asked, event)]
        return runs

    def _due(self, request: Request, event: str) -> Iterator[Handler]:
        seen = set()
        for handler in self.handlers:
            is_new = handler.event == event and handler.is_waited_for and handler.spec not in seen
            if is_new and starts_hook(request, event, handler.trigger):
                seen.add(handler.spec)
                yield handler

    def _ran(self, handler: Handler, told: Request) -> Ran:
        real = {told.cwd: str(self._folder), told.home: str(Path.home())}
        told = told.map_text(lambda text: with_folders(text, real))
        stdin = json.dumps(hook_input(handler.event, told))
        if (key := handler.spec + stdin) not in self._said:
            self._said[key] = self._start(handler.fields, stdin)
        said, stderr = self._said[key]
        back = {json.dumps(new)[1:-1]: json.dumps(old)[1:-1] for old, new in real.items()}
        if "stdout" in said:
            said = said | {"stdout": with_folders(said["stdout"], back)}
            output = read_hook_output(handler.event, said["stdout"], said["exit"], stderr)
        else:
            output = HookOutput(error=stderr)
        if output.error:
            self._failures.setdefault(handler, output.error)
        blocks = {"on_failure": "block"} if handler.fields.get("onFailure") == "block" else {}
        return Ran(
            handler, {"event": handler.event, "scope": handler.scope} | said | blocks, output
        )

    def _start(self, fields: Json, stdin: str) -> tuple[Json, str]:
        command: Any = fields["command"]
        if "args" in fields:
            words = [command, *fields["args"]]
            command = [str(w).replace("${CLAUDE_PROJECT_DIR}", str(self._folder)) for w in words]
        try:
            child = Child(command, self._folder, self._env)
        except (OSError, ValueError) as error:
            return {"stdout": "", "exit": _MISSING_OR_BROKEN}, str(error)
        try:
            seconds = fields.get("timeout", _DEFAULT_SECONDS)
            status, stdout = child.communicate(f"{stdin}\n".encode(), seconds)
        except EngineError as error:
            fails = "timeout" if isinstance(error, EngineTimeoutError) else "missing"
            return {"fails": fails}, str(error)
        finally:
            child.kill()
        status = status if status >= 0 else 128 - status
        return {"stdout": stdout.decode(errors="replace"), "exit": status}, child.stderr


def with_runs(request: Request, runs: Sequence[Ran]) -> Request:
    return replace(request, hooks=[*request.hooks, *(ran.scripted for ran in runs)])
