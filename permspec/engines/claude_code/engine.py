"""Puts requests to as few Claude Code processes, in as few turns, as keeps the answers true."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace

from permspec.engines.claude_code import selftest, unboxed
from permspec.engines.claude_code.box import remedy, why_no_box
from permspec.engines.claude_code.history import LongSession, has_a_history
from permspec.engines.claude_code.install import Program
from permspec.engines.claude_code.launch import (
    EVERYDAY_TOOLS,
    exact_launch,
    is_everyday,
    removal_trial,
    shared_launch,
)
from permspec.engines.claude_code.mirror import with_manifest
from permspec.engines.claude_code.pool import Launch, Pool
from permspec.engines.claude_code.session import Session
from permspec.engines.claude_code.settings import may_remove_tool
from permspec.engines.claude_code.support import why_unsupported
from permspec.engines.claude_code.terminal import TerminalSession
from permspec.engines.claude_code.turn import REMOVED
from permspec.model.calls import PATH_FIELDS, WRITING_TOOLS, Answer, Request
from permspec.model.engine import BatchingEngine
from permspec.model.errors import EngineError, EngineUnavailableError, PermspecError
from permspec.system.cache import announce, blaming_the_cache

CALLS_PER_TURN = 50
CALLS_PER_PROCESS = 3_000

_BAD_SETUP = (PermspecError, OSError, ValueError)

_Calls = dict[int, Request]
"""Requests by their place in the batch."""


class ClaudeCodeEngine(BatchingEngine):
    name = "claude-code"

    def __init__(self, program: Program, timeout: float) -> None:
        self._program, self._timeout = program, timeout
        self._pool = Pool(self._start)
        self._proven: set[selftest.Route] = set()
        self._reusable: bool | None = None
        self._next_is_fresh = False
        self._removed: dict[str, bool] = {}
        self._in_box = why_no_box() is None
        if not self._in_box:
            unboxed.require_no_managed_settings()
            announce(f"{why_no_box()}: calls that need it are skipped")
        self._prove_nothing_runs(selftest.Route())

    def evaluate_many(self, requests: Sequence[Request]) -> list[Answer | EngineError]:
        answers: dict[int, Answer | EngineError] = {}
        by_setup: dict[str, _Calls] = defaultdict(dict)
        for index, request in enumerate(map(with_manifest, requests)):
            if reason := self.why_skipped(request):
                answers[index] = Answer("unsupported", reason=reason)
                continue
            for route in selftest.routes_of(request):
                self._prove_nothing_runs(route)
            by_setup[repr(exact_launch(request))][index] = request
        work = self._by_process(by_setup.values())
        self._next_is_fresh = False
        for at, (launch, turns) in enumerate(work):
            self._start_ahead([launch for launch, _ in work[at : at + 2]])
            for turn in turns:
                answers.update(zip(turn, self._decide(launch, list(turn.values())), strict=True))
        return [answers[index] for index in range(len(requests))]

    def why_skipped(self, request: Request) -> str | None:
        return why_unsupported(request) or self._why_unsafe(request)

    def process_key(self, request: Request) -> str:
        """Equal for requests that one process can answer. Long runs are quickest sorted by it."""
        return repr(self._shared_launch(request) or exact_launch(request))

    def restart(self) -> None:
        """The next calls go to processes that were started with their whole set-up."""
        self._pool.end_all()
        self._next_is_fresh = True

    def close(self) -> None:
        self._pool.end_all()
        self._program.release()

    def _why_unsafe(self, request: Request) -> str | None:
        if self._in_box or not (need := unboxed.what_needs_a_box(with_manifest(request))):
            return None
        return f"{need} needs bubblewrap, but {why_no_box()}. {remedy()}"

    def _by_process(self, setups: Iterable[_Calls]) -> list[tuple[Launch, list[_Calls]]]:
        """All the turns that one process can play follow each other, so it starts only once."""
        work: dict[str, tuple[Launch, list[_Calls]]] = {}
        for calls in setups:
            launch = self._launch_for(next(iter(calls.values())))
            work.setdefault(repr(launch), (launch, []))[1].extend(_turns(calls))
        return list(work.values())

    def _launch_for(self, request: Request) -> Launch:
        shared = self._shared_launch(request)
        if shared and not self._next_is_fresh and self._can_reuse():
            return shared
        return Launch(exact_launch(request), shared=False)

    def _shared_launch(self, request: Request) -> Launch | None:
        setup = shared_launch(request)
        if setup and not self._in_box and unboxed.is_root():
            setup = replace(setup, flags=request.flags)  # root may not even enable bypass
        return Launch(setup, shared=True) if setup else None

    def _start_ahead(self, launches: list[Launch]) -> None:
        """The next process starts while this one plays its turns."""
        for launch in launches:
            with suppress(*_BAD_SETUP):  # reported when its turn comes
                self._pool.session_for(launch)

    def _decide(self, launch: Launch, requests: list[Request]) -> list[Answer | EngineError]:
        """An error stands only if the call gets it alone, in a process of its own."""
        answers = self._play(launch, requests)
        for index, request in enumerate(requests):
            if len(requests) > 1 and isinstance(answers[index], EngineError):
                # One call can spoil a turn: some releases cancel those that follow a refusal.
                (answers[index],) = self._play(launch, [request])
            if launch.shared and may_remove_tool(request):
                answers[index] = self._with_removal(request, answers[index])
            if isinstance(answers[index], EngineError):
                self._pool.end(fresh := Launch(exact_launch(request), shared=False))
                (answers[index],) = self._play(fresh, [request])
        return list(map(self._unless_unknown, requests, answers))

    def _with_removal(self, request: Request, answer: Answer | EngineError) -> Answer | EngineError:
        """Built-in tools are withheld only at the start, so a process is started to see that."""
        if isinstance(answer, EngineError) or answer.removed or request.tool.startswith("mcp__"):
            return answer
        trial = removal_trial(request)
        if repr(trial) not in self._removed:
            (seen,) = self._play(Launch(exact_launch(trial), shared=False), [trial])
            # The empty input of a tool that is on offer is an error, and runs nothing.
            self._removed[repr(trial)] = isinstance(seen, Answer) and bool(seen.removed)
        if self._removed[repr(trial)] and answer.decision == "deny":
            return REMOVED
        return EngineError("only a fresh process can tell")

    def _play(self, launch: Launch, requests: list[Request]) -> list[Answer | EngineError]:
        try:
            session = self._pool.session_for(launch)
            answers = session.decide(requests)
        except EngineUnavailableError:
            raise
        except _BAD_SETUP as error:
            self._pool.end(launch)
            failure = error if isinstance(error, EngineError) else EngineError(str(error))
            return [failure] * len(requests)
        if session.spent or session.calls > CALLS_PER_PROCESS:
            self._pool.end(launch)
        return answers

    def _unless_unknown(
        self, request: Request, answer: Answer | EngineError
    ) -> Answer | EngineError:
        """A tool that is absent although nothing removes it is one that this release lacks."""
        if isinstance(answer, EngineError) or not answer.removed:
            return answer
        is_known = request.tool in (*EVERYDAY_TOOLS, "EndConversation")
        if is_known or may_remove_tool(request) or request.flags:
            return answer
        return Answer("unsupported", reason=f"Claude Code {self.version} offers no {request.tool}")

    def _start(self, launch: Launch) -> Session:
        if launch.setup.interactive:
            return TerminalSession(self._program, launch.setup, timeout=self._timeout)
        return (LongSession if has_a_history(launch.setup) else Session)(
            self._program,
            launch.setup,
            shared=launch.shared,
            in_box=self._in_box,
            timeout=self._timeout,
        )

    def _prove_nothing_runs(self, route: selftest.Route) -> None:
        if route not in self._proven:
            canary = selftest.canary_for(route)
            try:
                with closing(self._start(Launch(exact_launch(canary), shared=False))) as session:
                    selftest.prove_nothing_runs(session, canary)
                    self.version = self.version or session.conversation.version
            except EngineError as error:
                with blaming_the_cache(self._program.cached_in):
                    raise EngineUnavailableError(f"Claude Code cannot be asked: {error}") from error
            self._proven.add(route)

    def _can_reuse(self) -> bool:
        """Old releases cannot be given new settings, or keep some of the old ones."""
        if self._reusable is None:
            trials = list(selftest.reuse_trials(in_box=self._in_box))
            launch = self._shared_launch(trials[0][0])
            assert launch
            with closing(self._start(launch)) as session:
                self._reusable = selftest.can_be_reused(session, trials)
        return self._reusable


def _turns(requests: _Calls) -> Iterator[_Calls]:
    """Calls share a turn, but a call that can change files or the process ends its turn."""
    for on_files in (False, True):  # no command may see the stand-in for another call's file
        calls = [item for item in requests.items() if (item[1].tool in PATH_FIELDS) == on_files]
        turn: _Calls = {}
        for index, request in sorted(calls, key=lambda item: _ends_turn(item[1])):
            turn[index] = request
            if _ends_turn(request) or len(turn) == CALLS_PER_TURN:
                yield turn
                turn = {}
        if turn:
            yield turn


def _ends_turn(request: Request) -> bool:
    hooks = str(request.hooks)
    holds_turn = (
        request.interactive
        or has_a_history(request)
        or "defer" in hooks
        or "PermissionRequest" in hooks
    )
    return request.tool in WRITING_TOOLS or not is_everyday(request.tool) or holds_turn
