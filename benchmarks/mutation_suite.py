"""The conformance suite laid out once, so that thousands of mutants can be put to it cheaply."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from importlib import import_module
from importlib.machinery import SourceFileLoader
from inspect import CO_NEWLOCALS
from pathlib import Path
from pkgutil import walk_packages
from random import Random
from types import CodeType, FrameType
from typing import Any
from unittest.mock import patch

from permspec.lawcheck import draw_trials

from conformance.laws import LAWS
from permspec.model.calls import Request
from permspec.model.cases import Case
from permspec.model.engine import Engine
from permspec.model.results import ProbeResult
from permspec.scoring import score
from permspec.workspace import Workspace, disk_state

PACKAGE = "permspec.reference"
ADAPTER = "permspec.adapters.reference"

Line = tuple[str, int]


@dataclass
class Check:
    """One probe of a case, or one trial of a law, with its files on disk."""

    name: str
    case: Case
    placed: list[Request]
    is_law: bool

    def passes(self, engine: Engine) -> bool:
        scored: dict[str, ProbeResult] = {}
        for probe, request in zip(self.case.probes, self.placed, strict=True):
            answer = engine.evaluate(request)
            scored[probe.id] = score(probe, self.case.tier_of(probe), request, answer, scored)
        return not any(result.failed for result in scored.values())


@contextmanager
def laid_out(cases: Sequence[Case], with_laws: bool) -> Iterator[list[Check]]:
    """Each state of the disk gets a folder of its own, since the reference only reads it."""
    with ExitStack() as stack:
        folders: dict[str, Workspace] = {}

        def place(request: Request) -> Request:
            if (state := repr(disk_state(request))) not in folders:
                folders[state] = stack.enter_context(Workspace())
            return folders[state].place(request)

        def check(name: str, case: Case, is_law: bool) -> Check:
            return Check(name, case, [place(probe.request) for probe in case.probes], is_law)

        parts = [part for case in cases for part in _by_probe(case)]
        trials = _law_trials() if with_laws else []
        yield [
            *(check(f"{part.id}/{part.probes[0].id}", part, False) for part in parts),
            *(check(f"{trial.id}/{n}", trial, True) for n, trial in enumerate(trials)),
        ]


def _by_probe(case: Case) -> list[Case]:
    if any(probe.relation for probe in case.probes):
        return [case]
    return [replace(case, probes=(probe,)) for probe in case.probes]


def _law_trials() -> list[Case]:
    """Those of the default run, shuffled so that any stretch of them is a fair sample."""
    trials = [law.case(trial) for law in LAWS for trial in law.enumerated(None)]
    trials += [law.case(drawn.trial) for law in LAWS for drawn in draw_trials(law, None)]
    Random(0).shuffle(trials)
    return trials


class Reference:
    """The reference engine, imported anew, with the given modules in place of those on disk."""

    def __init__(self, changed: Mapping[str, CodeType] = {}) -> None:
        from_disk = SourceFileLoader.get_code

        def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
            return changed.get(str(loader.path)) or from_disk(loader, name)

        for name in [name for name in sys.modules if name.startswith((PACKAGE, ADAPTER))]:
            del sys.modules[name]
        with patch.object(SourceFileLoader, "get_code", get_code):
            self.engine: Engine = import_module(ADAPTER).ReferenceEngine()
            found = walk_packages(sys.modules[PACKAGE].__path__, f"{PACKAGE}.")
            modules = [import_module(module.name) for module in found]
        self.modules = {str(module.__file__): module for module in modules}
        members = [member for module in modules for member in vars(module).values()]
        self._clearers = [m.cache_clear for m in members if hasattr(m, "cache_clear")]
        self._clearers.append(sys.modules[f"{PACKAGE}.policy"]._recent.clear)

    def forget(self) -> None:
        """Empty its caches, so that nothing which other code worked out is reused."""
        for clear in self._clearers:
            clear()


@contextmanager
def lines_run(root: Path) -> Iterator[set[Line]]:
    lines: set[Line] = set()
    folder = str(root)

    def note(frame: FrameType, _event: str, _value: object) -> Any:
        lines.add((frame.f_code.co_filename, frame.f_lineno))
        return note

    def enter(frame: FrameType, _event: str, _value: object) -> Any:
        is_function = frame.f_code.co_flags & CO_NEWLOCALS
        return note if is_function and frame.f_code.co_filename.startswith(folder) else None

    sys.settrace(enter)
    try:
        yield lines
    finally:
        sys.settrace(None)
