"""Turns the differences of a search into a few small, confirmed cases."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice, zip_longest

from permspec.difference.compare import Comparison, Pair, replies
from permspec.model.calls import DECISIONS, Request
from permspec.model.cases import EXPECTATIONS, Case, Probe
from permspec.strategies.scenario import Feature, Scenario
from permspec.strategies.shrinking import shrink
from permspec.strategies.written import PIECE, RULE

MOST_CALLS_TO_SHRINK = 150
_MAX_CONTROLS = 8


@dataclass(frozen=True)
class Difference:
    comparison: Comparison
    case: Case


def most_varied(comparisons: Iterable[Comparison]) -> list[Comparison]:
    """The differences: loosened first, and one of each kind before a second of any."""
    ordered: list[Comparison] = []
    by_size = sorted(comparisons, key=lambda found: len(str(found.request.input)))
    for outcome in ("looser", "stricter"):
        kinds: dict[object, list[Comparison]] = {}
        for found in by_size:
            if found.outcome == outcome:
                program = str(found.request.input.get("command")).split(" ")[0]
                kinds.setdefault((found.request.tool, found.decisions, program), []).append(found)
        ordered += filter(None, chain.from_iterable(zip_longest(*kinds.values())))
    return ordered


class Shrinker:
    def __init__(self, pair: Pair) -> None:
        self._pair = pair
        self._seen: set[object] = set()
        self.unconfirmed: list[Comparison] = []
        """Differences that fresh processes did not show again."""

    def add(self, found: Comparison) -> Difference | None:
        """The difference made small, unless it is of a kind already seen or does not recur."""
        small = self._shrunk(found)
        if _signature(small) in self._seen:
            return None
        for attempt in (small, found):
            self._pair.restart()
            (again,) = self._pair.compare([attempt.scenario])
            if again.decisions == attempt.decisions:
                self._seen.add(_signature(again))
                return Difference(again, self._case(again))
        self.unconfirmed.append(found)
        return None

    def _shrunk(self, found: Comparison) -> Comparison:
        """A smaller call to which each engine still gives the answer that it gave."""
        compared = {found.scenario: found}

        def differs_alike(scenario: Scenario) -> bool:
            if len(compared) > MOST_CALLS_TO_SHRINK:
                return False
            (compared[scenario],) = self._pair.compare([scenario])
            return compared[scenario].decisions == found.decisions

        return compared[shrink(found.scenario, differs_alike)]

    def _case(self, found: Comparison) -> Case:
        names = [
            f"{e.name} {e.version}".strip() for e in (self._pair.baseline, self._pair.candidate)
        ]
        probes = [Probe("call", found.request, EXPECTATIONS[found.baseline.decision])]
        for twin in islice(_twins(found.scenario), _MAX_CONTROLS):
            (reply,) = replies(self._pair.baseline, self._pair.workspace, [twin])
            if reply.decision in DECISIONS and reply.decision != found.baseline.decision:
                probes.append(Probe("control", twin, EXPECTATIONS[reply.decision]))
                break
        note = f"{names[0]} says {found.decisions[0]}; {names[1]} says {found.decisions[1]}."
        return Case(_case_id(found.request), tuple(probes), tier="observed", note=note)


def _twins(scenario: Scenario) -> Iterator[Request]:
    """Near twins that may get another answer, and so serve as the control."""
    request = scenario.trial.request
    if "list" in scenario.values:
        yield scenario.having(Feature("list", "none")).trial.request
    for rule in [feature for feature in scenario.features if feature.dimension == RULE.name][:3]:
        yield scenario.family.of(f for f in scenario.features if f != rule).trial.request
    for mode in ("default", "bypassPermissions", "dontAsk"):
        if mode != request.mode:
            yield replace(request, mode=mode)
    yield replace(request, settings={"project": {"permissions": {"deny": [request.tool]}}})


def _signature(found: Comparison) -> object:
    """Its features. Of a written command, the program and options count, and no operand."""
    scenario = found.scenario
    if not scenario.is_a("written") or not scenario.has(PIECE.name):
        return found.decisions, scenario.family.name, scenario.groups
    program, *words = PIECE.each(scenario)
    lists = {(kind, rule.partition("(")[0]) for _, kind, rule in found.request.rules()}
    rest = (group for group in scenario.groups if group.dimension not in (PIECE.name, RULE.name))
    options = (word if word.startswith(("-", "<", ">", "|")) else "" for word in words)
    return found.decisions, program, *options, *sorted(lists), *rest


def _case_id(request: Request) -> str:
    """The same difference gets the same id in every run."""
    identity = json.dumps([request.tool, request.input, request.settings, request.mode])
    target = next(iter(request.input.values()), "")
    words = re.findall(r"[a-z0-9]{1,20}", f"{request.tool} {target}".lower())
    return "-".join([*words[:4], hashlib.sha256(identity.encode()).hexdigest()[:8]])
