"""A Claude Code process in its scratch file system, given one set-up after another."""

import json
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from permspec.engines.claude_code import launch as launching
from permspec.engines.claude_code import powershell
from permspec.engines.claude_code.box import boxed, covering
from permspec.engines.claude_code.conversation import Conversation
from permspec.engines.claude_code.install import Program
from permspec.engines.claude_code.mirror import Mirror, target_of
from permspec.engines.claude_code.prefix import MCP_SERVER, Prefix
from permspec.engines.claude_code.process import LAUNCHER, Process
from permspec.engines.claude_code.settings import (
    added_directories,
    scope_contents,
    scope_texts,
    settings_path,
)
from permspec.engines.claude_code.support import (
    SHELL_TOOLS,
    may_be_sandboxed,
    may_set_a_variable,
    uses_powershell,
)
from permspec.engines.claude_code.turn import UnreadFileError
from permspec.engines.claude_code.unboxed import relocated
from permspec.engines.claude_code.warnings import rule_warnings
from permspec.model.calls import WRITING_TOOLS, Answer, Decision, Json, Request
from permspec.model.errors import EngineError
from permspec.model.hooks import hook_event
from permspec.system.scratch import scratch_folder


class Session:
    """A `shared` session is told each set-up as it comes. Any other keeps that of its launch."""

    def __init__(
        self, program: Program, launch: Request, *, shared: bool, in_box: bool, timeout: float
    ) -> None:
        self.calls = 0
        self.spent = False
        """Whether a call has left state behind that could change a later answer."""
        self._shared, self._in_box = shared, in_box
        self._laid_out: object = None
        self._texts: dict[str, str] = {}
        self._cli: Json = {}
        self._mode = launch.mode
        self._ran_under: object = None
        """The sandbox's rules when a command last ran."""
        with ExitStack() as stack:
            self._root = Path(stack.enter_context(scratch_folder()))
            self.mirror = Mirror(self._root, "/" if in_box else str(self._root))
            self._own = "/.permspec" if in_box else f"{self._root}/.permspec"
            self.mirror.write(f"{self._own}/", "")
            self.prefix = Prefix(self.mirror.locate(self._own), self._own)
            self._program, self._timeout = program, timeout
            self._process = self._start(program, self.as_seen(launch))
            stack.callback(lambda: self._process.close())  # a restart replaces it
            self.conversation = Conversation(self._process, timeout)
            self._cleanup = stack.pop_all()

    def close(self) -> None:
        self._cleanup.close()

    def restart(self, launch: Request) -> None:
        """A new process, which finds the files as the old one left them."""
        ended, self._process = self._process, self._start(self._program, launch)
        ended.close()
        self.conversation, self._ran_under = Conversation(self._process, self._timeout), None

    def as_seen(self, request: Request) -> Request:
        """In the box the mirror is `/`. Without one, the request's paths move into it."""
        return request if self._in_box else relocated(request, self._root)

    def decide(self, requests: Sequence[Request]) -> list[Answer | EngineError]:
        """Ask, in one turn, about calls that share a set-up. Only the last may be a write."""
        requests = [self.as_seen(request) for request in requests]
        setup, last = requests[0], requests[-1]
        self.conversation.clear_if_long()
        if self._needs_a_first_command(requests):
            self._run_first_command(setup)
        if self._shared:
            self._take_on(setup)
        with self.mirror.for_one_turn():
            inputs = [self.mirror.stand_in(request) for request in requests]
            answers = self._play(requests, inputs)
            if isinstance(answers[-1], UnreadFileError):
                # The set-up forbids the read that must come first, so make it under none.
                reads = self._read_before_writing(last)
                self._take_on(_without_rules(last))
                self.conversation.play([reads], approved=reads, await_hooks=False)
                self._take_on(setup)
                answers[-1:] = self._play([last], inputs[-1:])
        self.calls += len(requests)
        for request, answer in zip(requests, answers, strict=True):
            self._note_effects(request, answer)
        return self._with_warnings(setup, answers) if setup.report_warnings else answers

    def _needs_a_first_command(self, requests: Sequence[Request]) -> bool:
        """Until it has run one command, Claude Code asks about every line that sets a variable.

        It does so again whenever a rule changes that shapes its sandbox.
        """
        if self._ran_under is None:
            return any(request.tool in SHELL_TOOLS for request in requests)
        is_stale = self._ran_under != _sandbox_rules(requests[0])
        return is_stale and any(map(may_set_a_variable, requests))

    def _run_first_command(self, setup: Request) -> None:
        if self._shared:
            self._take_on(_without_rules(setup, kept=_sandbox_rules(setup)))
        calls = [self.conversation.call("Bash", {"command": "true"})]
        if uses_powershell(setup):
            calls.append(self.conversation.call("PowerShell", {"command": "Get-Location"}))
        turn = self.conversation.play([calls], approved=calls, await_hooks=False)
        for call in calls:
            turn.answer(call)  # a canary for this very process: it stops us if the command ran
        self._ran_under = _sandbox_rules(setup)
        self.prefix.forget_calls()  # or this one would vouch for the canary

    def _play(self, requests: list[Request], inputs: list[Json]) -> list[Answer | EngineError]:
        setup, talk = requests[0], self.conversation
        calls = [talk.call(r.tool, given) for r, given in zip(requests, inputs, strict=True)]
        reads = self._read_before_writing(requests[-1])
        earlier = [talk.call(call["tool"], call["input"]) for call in setup.before]
        earlier += [talk.delegation()] if setup.subagent_mode else []
        turn = talk.play(
            [*filter(None, [earlier]), [*calls[:-1], *reads, calls[-1]]],
            approved=[*earlier, *reads],
            await_hooks="PermissionRequest" in map(hook_event, setup.hooks),
        )
        if setup.subagent_mode and not turn.by_subagent.issuperset(call["id"] for call in calls):
            return [EngineError("Claude Code did not start the subagent")] * len(calls)
        turn.has_a_classifier = bool(setup.classifier)
        return [turn.answer(call) for call in calls]

    def _start(self, program: Program, launch: Request) -> Process:
        for folder in (launch.cwd, f"{launch.home}/.claude", *added_directories(launch)):
            self.mirror.write(f"{folder}/", "")
        self.mirror.keep()
        self._lay_out(launch)
        self._write_launch_files(launch)
        argv = [*program.argv, *launching.arguments(launch, self.prefix, shared=self._shared)]
        if launch.report_warnings:
            argv += ["--debug-file", f"{self._own}/debug.log"]
        folders = (launch.home, launch.cwd)
        readable = [*program.needs, LAUNCHER, MCP_SERVER]
        environment = launching.environment(launch, self.prefix, self._own)
        if uses_powershell(launch):
            # PowerShell cannot start for a user without a name.
            self.mirror.overwrite("/etc/passwd", f"user:x:1000:1000::{launch.home}:/bin/sh\n")
            self.prefix.guard_powershell(powershell.powershell())
            readable.append(powershell.powershell().parent)
            environment |= powershell.ENVIRONMENT
        box = []
        if self._in_box:
            # Claude Code prefers the system's bwrap to one that a sandboxed command could change.
            box = boxed(self._root, launch.cwd, readable, folders)
            box += covering(self.prefix.sandbox_programs)
        return Process(
            box,
            argv,
            environment,
            cwd=self.mirror.locate(launch.cwd),
            log=self.mirror.locate(f"{self._own}/stderr.log"),
            on_terminal=launch.interactive,
        )

    def _write_launch_files(self, launch: Request) -> None:
        trusted = [*launch.trusted_dirs]
        if launch.trusted:
            trusted += [launch.cwd, launch.git.get("root", launch.cwd)]
        state: Json = {"projects": {folder: {"hasTrustDialogAccepted": True} for folder in trusted}}
        if launch.interactive:
            state |= launching.PAST_FIRST_RUN
        self.mirror.overwrite(f"{launch.home}/.claude.json", json.dumps(state))
        cli = launching.ADAPTER_SETTINGS | scope_contents(launch, self.prefix).get("cli", {})
        is_raw = "cli" in launch.settings_text
        text = scope_texts(launch, self.prefix)["cli"] if is_raw else json.dumps(cli)
        self.mirror.overwrite(settings_path("cli", launch), text)

    def _lay_out(self, request: Request) -> bool:
        """Bring the mirror's files and settings up to date. True if the settings changed."""
        if self._laid_out != (wanted := (request.files, request.links)):
            self.mirror.clear()
            self.mirror.lay_out(request)
            self._laid_out = wanted
        texts = scope_texts(request, self.prefix)
        texts.pop("cli", None)
        changed = [s for s in {*texts, *self._texts} if texts.get(s) != self._texts.get(s)]
        for scope in changed:
            self.mirror.overwrite(settings_path(scope, request), texts.get(scope))
        self._texts = texts
        return bool(changed)

    def _take_on(self, request: Request) -> None:
        cli = scope_contents(request, self.prefix).get("cli", {})
        if self._lay_out(request) or cli != self._cli:
            # This request also makes Claude Code read the other four scopes from disk again.
            cleared = dict.fromkeys(self._cli)
            self.conversation.control("apply_flag_settings", settings=cleared | cli)
            self._cli = cli
        if request.mode != self._mode:
            self.conversation.control("set_permission_mode", mode=request.mode)
            self._mode = request.mode

    def _read_before_writing(self, request: Request) -> list[Json]:
        """An unread file cannot be changed, and that check comes before the permission's."""
        path = target_of(request)
        if request.tool in WRITING_TOOLS and path and self.mirror.holds(path):
            return [self.conversation.call("Read", {"file_path": path})]
        return []

    def _note_effects(self, request: Request, answer: Answer | EngineError) -> None:
        target = target_of(request)
        if target and self._shared:
            self._laid_out = None  # a write may have changed a file
        decision = answer.decision if isinstance(answer, Answer) else None
        if request.before or request.subagent_mode or decision == "unsupported":
            self.spent = True
        elif decision not in ("ask", "deny"):
            # Only a shared mirror is laid anew, and never its settings.
            lasting_write = request.tool in WRITING_TOOLS and (
                not self._shared or bool(launching.READ_AT_START.search(str(target)))
            )
            in_background = bool(request.input.get("run_in_background"))
            self.spent |= lasting_write or in_background or launching.leaves_state(request.tool)

    def _with_warnings(
        self, request: Request, answers: list[Answer | EngineError]
    ) -> list[Answer | EngineError]:
        log = self.mirror.locate(f"{self._own}/debug.log").read_text("utf-8", "replace")
        warnings = rule_warnings(request, log, self._process.stderr())
        return [a if isinstance(a, EngineError) else replace(a, warnings=warnings) for a in answers]


def _sandbox_rules(request: Request) -> list[tuple[str, Decision, str]]:
    rules = request.rules() if may_be_sandboxed(request) else ()
    return [rule for rule in rules if rule[2].startswith(("Read(", "Edit(", "WebFetch("))]


def _without_rules(request: Request, kept: Sequence[tuple[str, Decision, str]] = ()) -> Request:
    mode = "default" if request.mode == "dontAsk" else request.mode
    settings = launching.beyond_rules(request)
    for scope, kind, rule in kept:
        permissions = settings.setdefault(scope, {}).setdefault("permissions", {})
        permissions.setdefault(kind, []).append(rule)
    return replace(request, settings=settings, hooks=(), mode=mode)
