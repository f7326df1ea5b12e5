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


@dataclass(frozen=True)
class Side:
    """One engine's side of a comparison."""

    decision: Decision | Literal["error", "unsupported"]
    detail: str = ""
    unsure: str | None = None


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
        old, new = self.baseline.decision, self.candidate.decision
        if old == "error" or new == "error":
            return "error"
        if old == "unsupported" or new == "unsupported":
            return "unsupported"
        if old == new:
            return "agree"
        return "looser" if strictness(new) < strictness(old) else "stricter"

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
    if not reply.unsure:
        return reply
    return Side("unsupported", unsure_text(reply.decision, reply.unsure), reply.unsure)


def _reply(asked: Request, answer: Answer | EngineError) -> Side:
    if isinstance(answer, EngineError):
        return Side("error", str(answer))
    if answer.decision == "abstain":
        return Side(host_decision(asked), "abstains")
    return Side(answer.decision, answer.rule or answer.reason or "", answer.unsure)
