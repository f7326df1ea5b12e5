"""Chooses the fixed trials: the cover, the moved cases, and Hypothesis's recorded draws."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from random import Random

from permspec.conformance.deviations import RARE_EXAMPLES
from permspec.conformance.judging import demand_of
from permspec.model.cases import ANY
from permspec.strategies.commands import COMMANDS
from permspec.strategies.cover import Cover
from permspec.strategies.families import FAMILIES
from permspec.strategies.scenario import Family, Feature, Scenario

RECORDED_DRAWS = 5_000
QUICK_TRIALS = 2_200

_MIXED = {"command": 4_100, "file": 1_000, "powershell": 40}
_CROWDED = {"command": 500, "file": 100}
_MOVES_OF_A_PROBE = 2
_DENY, _ASK, _ALLOW, _NONE = ((Feature("list", name),) for name in ("deny", "ask", "allow", "none"))
_COLON_STAR = (Feature("rule", "colon-star"),)


def is_telling(scenario: Scenario) -> bool:
    """Whether an engine that overlooked the rule under test would give a wrong answer."""
    demand = demand_of(scenario)
    if demand.deviations or demand.lawful == ANY:
        return False
    kind = scenario.values.get("list")
    if kind not in ("deny", "ask"):
        return True
    trial = scenario.trial
    without = scenario.having(Feature("list", "none"))
    decides = trial.denied if kind == "deny" else trial.asked and trial.denied is False
    if not decides or trial.hook in ("deny", "ask", "deny a prompt"):
        return False
    return kind == "deny" or not without.trial.asked


def _has_one_answer(scenario: Scenario) -> bool:
    return len(demand_of(scenario).accepted) == 1


def covering(family: Family) -> Iterator[Scenario]:
    """The plain ones first, so that the crowded ones need add only what is still missing."""
    cover = Cover(family, is_telling)
    lists = (_DENY, _ASK, _ALLOW, _NONE) if "list" in family.by_name else ((),)
    rows = [*cover.singles(lists)]
    if family is COMMANDS:
        rows += cover.singles((*base, *_COLON_STAR) for base in lists[:3])
        rows += cover.pairs((), vary=False)
        rows += cover.pairs(_COLON_STAR, vary=False)
        rows += filter(is_telling, cover.pairs(_ASK, vary=True))
        rows += filter(_has_one_answer, cover.pairs(_ALLOW, vary=False))
        rows += (family.parse(*features.split()) for features in RARE_EXAMPLES)
        rows += cover.mixed(1_500, _COLON_STAR)
    elif family.name == "file":
        rows += cover.pairs((), vary=False)
    elif family.name == "powershell":
        rows += cover.mixed(50, _ALLOW)
    rows += cover.mixed(_MIXED.get(family.name, 200))
    for base in lists[:2] if lists[0] else ():
        rows += cover.crowded(_CROWDED.get(family.name, 0), base)
        rows += cover.triples(rows, base)
    yield from (*rows, *cover.triples(rows))


def moved(family: Family) -> Iterator[Scenario]:
    """Each probe has its own seed, so that a new case leaves the trials of the others alone."""
    source, *moves = family.dimensions
    for name in source.groups:
        random = Random(name)
        for number in range(_MOVES_OF_A_PROBE):
            scenario = family.of([Feature(source.name, name)])
            for move in moves:
                larger = scenario.having(Feature(move.name, random.choice(list(move.groups))))
                # Few cases are written with ask, so each is moved there once if it can be.
                is_due = move.name == "list" and number == 0
                if (random.random() < move.share or is_due) and larger.is_valid:
                    scenario = larger
            if scenario.features[1:]:
                yield scenario


def quick_subset(scenarios: Sequence[Scenario]) -> set[Scenario]:
    """Every pair of groups, and then as many of the plainest trials as fit."""
    chosen: set[Scenario] = set()
    seen: set[tuple[str, Feature, Feature]] = set()
    covered = [scenario for scenario in scenarios if scenario.family in FAMILIES]
    modest = [s for s in covered if len(s.features) <= 9 and is_telling(s)]
    for candidates, least in ((modest, 16), (modest, 8), (modest, 3), (covered, 3), (covered, 1)):
        for scenario in candidates:
            if len(new := _pairs(scenario) - seen) >= least:
                chosen.add(scenario)
                seen |= new
    for scenario in sorted(covered, key=_plainness):
        if len(chosen) < QUICK_TRIALS:
            chosen.add(scenario)
    return chosen | set([s for s in scenarios if s.family not in FAMILIES][::12])


def _pairs(scenario: Scenario) -> set[tuple[str, Feature, Feature]]:
    pairs: Iterable[tuple[Feature, Feature]] = combinations(sorted(set(scenario.groups)), 2)
    return {(scenario.family.name, a, b) for a, b in pairs if a.dimension != b.dimension}


def _plainness(scenario: Scenario) -> tuple[int, int]:
    rare = len(set(scenario.features) - set(scenario.groups))
    return len(scenario.features), rare
