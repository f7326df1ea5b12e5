"""All that a run was asked to do, read and checked before any engine starts."""

import difflib
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from permspec.casefile import bundled_cases, load_cases
from permspec.conformance.law import Law
from permspec.conformance.laws import LAWS
from permspec.gate.baseline import Baseline, load_baseline
from permspec.gate.judging import Gate
from permspec.model.cases import Case, Tier
from permspec.model.errors import FileError, PermspecError
from permspec.strategies.forms import in_every_form
from permspec.suite.fixed import edition
from permspec.suite.options import DRAWS, Options


@dataclass(frozen=True)
class Plan:
    options: Options
    cases: Sequence[Case]
    """The whole suite, or the user's own files, before any selection. So is `laws`."""
    laws: Sequence[Law]
    gate: Gate
    seed: int

    @property
    def own(self) -> bool:
        return bool(self.options.cases)

    def selects(self, subject: Case | Law) -> bool:
        options = self.options
        tiers = (
            map(subject.tier_of, subject.probes) if isinstance(subject, Case) else ["documented"]
        )
        return (
            (not options.ids or subject.id in options.ids)
            and (not options.areas or subject.area in options.areas)
            and (not options.tiers or not set(tiers).isdisjoint(options.tiers))
        )


def make_plan(options: Options) -> Plan:
    """Raises `PermspecError`."""
    _require_known("profile", [options.profile], set(DRAWS))
    _require_known("tier", options.tiers, set(get_args(Tier)))
    if options.accept_looser and not options.update_baseline:
        raise PermspecError("--accept-looser goes with --update-baseline")
    if options.run_hooks and not options.cases:
        raise PermspecError("--run-hooks goes with --cases")
    own, baseline = bool(options.cases), _baseline(options)
    gate = Gate(
        baseline,
        updating=options.update_baseline,
        accept_looser=options.accept_looser,
        observed=own or options.gate_observed or "observed" in options.tiers,
        permissive_only=options.permissive_only,
        same_suite=own or (baseline is not None and baseline.edition == edition()),
    )
    cases = load_cases(list(map(Path, options.cases))) if own else bundled_cases()
    laws = () if own else LAWS
    everything: list[Case | Law] = [*cases, *laws]
    _require_known("id", options.ids, {subject.id for subject in everything})
    _require_known("area", options.areas, {subject.area for subject in everything})
    fresh = secrets.randbelow(2**32) if options.profile == "nightly" else 0
    seed = fresh if options.seed is None else options.seed
    return Plan(options, list(map(in_every_form, cases)), laws, gate, seed)


def _baseline(options: Options) -> Baseline | None:
    if options.baseline is None:
        if options.update_baseline:
            raise PermspecError("--update-baseline needs --baseline FILE")
        return None
    path = Path(options.baseline)
    if options.update_baseline and (not path.exists() or not path.stat().st_size):
        return Baseline()
    if not path.exists():
        raise FileError(path, None, "there is no such baseline; --update-baseline makes one")
    return load_baseline(path)


def _require_known(what: str, given: Iterable[str], known: set[str]) -> None:
    for name in given:
        if name not in known:
            close = difflib.get_close_matches(name, sorted(known), n=1)
            advice = "--collect-only lists the ids"
            if what != "id":
                advice = f"use {', '.join(sorted(known))}"
            advice = f"did you mean '{close[0]}'?" if close else advice
            raise PermspecError(f"unknown {what} '{name}'; {advice}")
