"""Puts calls to an engine, each with its files on disk."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from permspec.engines.workspace import Workspace, disk_state
from permspec.model.calls import Answer, Request
from permspec.model.engine import Engine
from permspec.model.errors import EngineError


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
