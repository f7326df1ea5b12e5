"""Puts the same calls to two engines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from permspec.engines.asking import ask
from permspec.engines.own_hooks import OwnHooks
from permspec.engines.workspace import Workspace
from permspec.model.calls import Answer, Decision, Json, Request, strictness, unsure_text
from permspec.model.engine import Engine
from permspec.model.errors import EngineError
from permspec.model.host import host_decision
from permspec.strategies.scenario import Scenario
from permspec.suite.asking import cheapest_order

_BATCH = 100

Agreement = Literal["agree", "looser", "stricter", "error", "unsupported"]
_Said = Decision | Literal["error", "unsupported"]


@dataclass(frozen=True)
class Side:
    """One engine's side of a comparison."""

    decision: _Said
    detail: str = ""
    unsure: str | None = None
    guess: Decision | None = None
    """The decision that was set aside for being unsure."""


@dataclass(frozen=True)
class Comparison:
    scenario: Scenario
    baseline: Side
    candidate: Side
    hooks: Sequence[Json] = ()
    """What the settings' own hooks said, under `--run-hooks`."""

    @property
    def request(self) -> Request:
        request = self.scenario.trial.request
        return replace(request, hooks=self.hooks) if self.hooks else request

    @property
    def outcome(self) -> Agreement:
        """Looser and stricter describe the candidate. Two errors are not an agreement."""
        return _agreement(self.baseline.decision, self.candidate.decision)

    @property
    def guessed_outcome(self) -> Agreement | None:
        """What the outcome would be if guesses counted. None if there is no guess."""
        old, new = self.baseline, self.candidate
        if not old.guess and not new.guess:
            return None
        return _agreement(old.guess or old.decision, new.guess or new.decision)

    @property
    def differs(self) -> bool:
        return self.outcome in ("looser", "stricter")

    @property
    def decisions(self) -> tuple[str, str]:
        return self.baseline.decision, self.candidate.decision


@dataclass(frozen=True)
class Pair:
    baseline: Engine
    candidate: Engine
    workspace: Workspace
    hooks: OwnHooks | None = None

    @property
    def capabilities(self) -> frozenset[str] | None:
        declared = [engine.capabilities for engine in (self.baseline, self.candidate)]
        limited = [names for names in declared if names is not None]
        return frozenset.intersection(*limited) if limited else None

    def compare(self, scenarios: Sequence[Scenario]) -> list[Comparison]:
        requests = [scenario.trial.request for scenario in scenarios]
        requests = list(map(self.hooks.applied, requests)) if self.hooks else requests
        old = list(replies(self.baseline, self.workspace, requests))
        new = list(replies(self.candidate, self.workspace, requests))
        if "claude-code" not in (self.baseline.name, self.candidate.name):
            # Only the release can show a guess to be right or wrong.
            old, new = list(map(_unless_guessed, old)), list(map(_unless_guessed, new))
        hooks = [request.hooks for request in requests]
        return [Comparison(*row) for row in zip(scenarios, old, new, hooks, strict=True)]

    def batches(self, scenarios: Sequence[Scenario]) -> Iterator[list[Comparison]]:
        requests = [scenario.trial.request for scenario in scenarios]
        ordered = [scenarios[n] for n in cheapest_order(requests, self.baseline, self.candidate)]
        for start in range(0, len(ordered), _BATCH):
            yield self.compare(ordered[start : start + _BATCH])

    def restart(self) -> None:
        self.baseline.restart()
        self.candidate.restart()


def replies(engine: Engine, workspace: Workspace, requests: Sequence[Request]) -> Iterator[Side]:
    return (_reply(*pair) for pair in ask(engine, workspace, requests))


def _unless_guessed(reply: Side) -> Side:
    guess = reply.decision
    if not reply.unsure or guess in ("error", "unsupported"):
        return reply
    return Side("unsupported", unsure_text(guess, reply.unsure), reply.unsure, guess)


def _agreement(old: _Said, new: _Said) -> Agreement:
    if old == "error" or new == "error":
        return "error"
    if old == "unsupported" or new == "unsupported":
        return "unsupported"
    if old == new:
        return "agree"
    return "looser" if strictness(new) < strictness(old) else "stricter"


def _reply(asked: Request, answer: Answer | EngineError) -> Side:
    if isinstance(answer, EngineError):
        return Side("error", str(answer))
    if answer.decision == "abstain":
        return Side(host_decision(asked), "abstains")
    return Side(answer.decision, answer.rule or answer.reason or "", answer.unsure)
