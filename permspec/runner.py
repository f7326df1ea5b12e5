"""Puts a case to an engine."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from permspec.model.calls import Answer, Request
from permspec.model.cases import Case
from permspec.model.engine import Engine
from permspec.model.errors import EngineError
from permspec.model.results import CaseResult, ProbeResult
from permspec.scoring import score
from permspec.workspace import Workspace, disk_state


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


def ask(
    engine: Engine, workspace: Workspace, requests: Sequence[Request]
) -> Iterator[tuple[Request, Answer | EngineError]]:
    """Each request as it was asked, with its answer. Placeholders are filled, then put back."""
    for _, group in groupby(requests, disk_state):
        placed = [workspace.place(request) for request in group]
        lacking = [engine.why_skipped(request) for request in placed]
        supported = [request for request, lacks in zip(placed, lacking, strict=True) if not lacks]
        answers = iter(engine.evaluate_many(supported))
        for request, lacks in zip(placed, lacking, strict=True):
            if lacks:
                yield request, Answer("unsupported", reason=lacks)
            else:
                yield request, _portable(next(answers), workspace)


def _portable(answer: Answer | EngineError, workspace: Workspace) -> Answer | EngineError:
    if isinstance(answer, EngineError):
        return type(answer)(workspace.unplace(str(answer)))
    if (
        str(workspace.root)
        not in f"{answer.rule}{answer.subcommand}{answer.reason}{answer.warnings}"
    ):
        return answer
    return replace(
        answer,
        rule=answer.rule and workspace.unplace(answer.rule),
        subcommand=answer.subcommand and workspace.unplace(answer.subcommand),
        reason=answer.reason and workspace.unplace(answer.reason),
        warnings=answer.warnings and tuple(map(workspace.unplace, answer.warnings)),
    )
