"""Scores whole cases on one engine, with no laws, causes or gate."""

from collections.abc import Sequence
from dataclasses import dataclass

from permspec.engines.asking import ask
from permspec.engines.workspace import Workspace
from permspec.model.cases import Case
from permspec.model.engine import Engine
from permspec.model.results import ProbeResult
from permspec.suite.scoring import score


@dataclass(frozen=True)
class CaseResult:
    case: Case
    probes: tuple[ProbeResult, ...]

    @property
    def failures(self) -> list[ProbeResult]:
        return [result for result in self.probes if result.failed]


def run_case(engine: Engine, workspace: Workspace, case: Case) -> CaseResult:
    return run_cases(engine, workspace, [case])[0]


def run_cases(engine: Engine, workspace: Workspace, cases: Sequence[Case]) -> list[CaseResult]:
    """Ask about all the cases at once, which lets a slow engine batch calls across them."""
    answers = ask(engine, workspace, [probe.request for case in cases for probe in case.probes])
    results = []
    for case in cases:
        scored: dict[str, ProbeResult] = {}
        for probe in case.probes:
            scored[probe.id] = score(probe, case.tier_of(probe), *next(answers), scored)
        results.append(CaseResult(case, tuple(scored.values())))
    return results
