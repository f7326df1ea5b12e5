"""The announced changes of changes.yaml, and whether the cases see them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.releases.cases import CaseResult
from permspec.casefile import bundled_cases
from permspec.difference.verdicts import verdict
from permspec.engines.claude_code.launch import exact_launch
from permspec.model.cases import Case
from permspec.system.yamlfile import read_yaml


@dataclass(frozen=True)
class Change:
    release: str
    before: str
    change: str
    cases: Sequence[Case]
    cause: str | None = None
    """Why no case flips."""


@dataclass(frozen=True)
class Flip:
    probe: str
    before: str
    after: str


def load_changes() -> list[Change]:
    by_id = {case.id: case for case in bundled_cases()}
    changes = []
    for entry in read_yaml(Path(__file__).with_name("changes.yaml")).data["changes"]:
        cases = [by_id[id] for id in entry.pop("cases")]
        asked = cases if entry.pop("whole", False) else list(map(in_first_setup, cases))
        changes.append(Change(**entry, cases=asked))
    return changes


def in_first_setup(case: Case) -> Case:
    """The probes that one process can answer, since a start is most of an old release's cost."""
    setup = exact_launch(case.probes[0].request)
    return replace(case, probes=tuple(p for p in case.probes if exact_launch(p.request) == setup))


def flips(before: Sequence[CaseResult], after: Sequence[CaseResult]) -> Iterator[Flip]:
    """Probes that pass on one release and are wrong on the other. An error is no flip."""
    for old_case, new_case in zip(before, after, strict=True):
        for old, new in zip(old_case.probes, new_case.probes, strict=True):
            if old.answer and new.answer and {old.outcome, new.outcome} == {"pass", "wrong"}:
                verdicts = verdict(old.probe, old.answer), verdict(new.probe, new.answer)
                yield Flip(f"{old_case.case.id}/{old.probe.id}", *verdicts)
