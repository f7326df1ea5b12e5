"""Finds the causes of wrong answers. docs/gate.md describes the method."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from permspec.conformance.law import Law
from permspec.model.results import Fault
from permspec.strategies.families import FAMILIES
from permspec.strategies.scenario import Feature, Scenario
from permspec.strategies.shrinking import shrink
from permspec.suite.calls import Call
from permspec.suite.examining import Examiner
from permspec.suite.patterns import Pattern, features_of, labels_of, pattern_of, related, title_of

_CONTRASTS = {
    "rule": ("colon-star",),
    "mode": ("acceptEdits", "bypassPermissions"),
    "scope": ("user", "local"),
    "tool": ("Write",),
    "position": ("first",),
}
"""Shrinking cannot show that a plain value matters. It does if all of these mend the answer."""

_CALLS_OF_ONE_SHRINK = 25
"""With fewer left, none is begun: a half-shrunk example would explain little."""


@dataclass
class Explanation:
    """Wrong answers with one cause."""

    fault: Fault
    features: Sequence[str]
    title: str
    example: Call
    calls: list[Call] = field(default_factory=list)
    reason: str | None = None

    @property
    def id(self) -> str:
        return " ".join((self.fault.replace(" ", "-"), *self.features))


class CauseFinder:
    def __init__(self, examiner: Examiner, budget: int) -> None:
        self._examiner = examiner
        self._last_call = examiner.calls + budget
        self._examples: dict[Pattern, Call] = {}
        self._by_fault: dict[Fault | None, list[Pattern]] = {}

    def explain(self, wrong: Iterable[Call]) -> list[Explanation]:
        """The causes that are new. What an earlier call of this method explained is left out."""
        earlier, calls = set(self._examples), sorted(wrong, key=_plainness)
        labels = {call: labels_of(call) for call in calls}
        shrunk: dict[Call, Pattern] = {}
        for call in calls:
            if call.is_generated and not self._fitting(call, labels[call]) and self._can_shrink:
                shrunk[call] = self._add_pattern(call)
        basic = self._drop_explained(earlier, labels)
        groups = related([pattern for pattern in self._examples if pattern not in earlier])
        causes = {p: cause for group in groups for cause in [self._cause(group)] for p in group}
        found = {cause.id: cause for cause in causes.values()}
        for call in calls:
            pattern = self._fitting(call, labels[call]) or shrunk.get(call)
            if pattern is None:
                cause = by_behaviour(call)
                found.setdefault(cause.id, cause).calls.append(call)
                continue
            while pattern in basic:
                pattern = basic[pattern]
            if pattern not in earlier:
                found[causes[pattern].id].calls.append(call)
        return [cause for cause in found.values() if cause.calls]

    def counterexample(self, law: Law, call: Call) -> Call:
        """Shrunk within the law's premise, so that it keeps the law's subject."""
        if not call.is_generated:
            return call
        assert call.scenario
        found = {call.scenario: call}

        def breaks(scenario: Scenario) -> bool:
            other = self._wrong_alike(scenario, call) if law.premise(scenario) else None
            if other and law in other.broken_laws:
                found[scenario] = other
            return scenario in found

        return found[shrink(call.scenario, breaks)]

    @property
    def _can_shrink(self) -> bool:
        return self._examiner.calls + _CALLS_OF_ONE_SHRINK <= self._last_call

    def _trial(self, scenario: Scenario, like: Call) -> Call | None:
        # Each further time-out would cost its whole time.
        may_ask = self._examiner.calls < self._last_call and like.scored.outcome != "timeout"
        return self._examiner.trial(scenario, may_ask=may_ask)

    def _wrong_alike(self, scenario: Scenario, like: Call) -> Call | None:
        other = self._trial(scenario, like)
        return other if other and other.scored.fault == like.scored.fault else None

    def _fitting(self, call: Call, labels: frozenset[str] | None = None) -> Pattern | None:
        labels = labels or labels_of(call)
        patterns = self._by_fault.get(call.scored.fault, ())
        return next((pattern for pattern in patterns if pattern.fits(labels, call)), None)

    def _add_pattern(self, call: Call) -> Pattern:
        assert call.scenario
        found = {call.scenario: call}

        def fails(scenario: Scenario) -> bool:
            # To slide into a known cause would hide this one behind it.
            if (other := self._wrong_alike(scenario, call)) and not self._fitting(other):
                found[scenario] = other
            return scenario in found

        example = found[shrink(call.scenario, fails, FAMILIES[0])]
        pattern = pattern_of(example, list(self._plain_yet_needed(example)), self._aside(example))
        if self._examples.setdefault(pattern, example) is example:
            patterns = self._by_fault.setdefault(pattern.fault, [])
            patterns.append(pattern)
            patterns.sort(key=lambda one: len(one.particulars))
        return pattern

    def _plain_yet_needed(self, example: Call) -> Iterator[Feature]:
        scenario, expected = example.scenario, example.probe.expect
        assert scenario
        for name, values in _CONTRASTS.items():
            dimension = scenario.family.by_name.get(name)
            if (
                not dimension
                or scenario.has(name)
                or (dimension.implies and not scenario.has("separator"))
            ):
                continue
            # Bypass mends any needless prompt.
            useless = "bypassPermissions" if example.scored.fault == "too strict" else None
            flips = [Feature(name, v) for v in values if v in dimension.meanings and v != useless]
            others = (scenario.having(flip) for flip in flips)
            trials = (self._trial(other, example) for other in others if other.is_valid)
            mended = (not t.scored.failed for t in trials if t and t.probe.expect == expected)
            if next(mended, False) and all(mended):
                yield Feature(name, dimension.plain)

    def _aside(self, example: Call) -> list[Feature]:
        """Features that serve only to avoid a more basic cause, or what the engine lacks.

        So does one that another brings along, if other values do as well.
        """
        scenario, aside = example.scenario, []
        assert scenario
        for needed in (feature for feature in scenario.implied if feature in scenario.features):
            groups = list(scenario.family.by_name[needed.dimension].groups)
            others = (
                scenario.family.of(
                    Feature(f[0], value) if f == needed else f for f in scenario.features
                )
                for value in [group for group in groups if group != needed.value][:2]
            )
            if all(other.is_valid and self._wrong_alike(other, example) for other in others):
                aside.append(needed)
        for feature in (f for f in scenario.features if f.dimension in _CONTRASTS):
            without = scenario.family.of(f for f in scenario.features if f != feature)
            if not without.is_valid:
                continue
            if self._examiner.engine.why_skipped(without.trial.request):
                aside.append(feature)
            elif (other := self._wrong_alike(without, example)) and (known := self._fitting(other)):
                rest = {f for f in without.features if f.dimension != "list"}
                if {f for f in known.particulars if f.dimension != feature.dimension} < rest:
                    aside.append(feature)
        return aside

    def _drop_explained(
        self, kept: set[Pattern], labels: Mapping[Call, frozenset[str]]
    ) -> dict[Pattern, Pattern]:
        """A pattern gives way to one that fits its example too, and is more basic or explains more.

        `task() { a; }; task` holds a chain, for one, though it was built as a function.
        """
        counts = Counter(self._fitting(call, its_labels) for call, its_labels in labels.items())
        basic: dict[Pattern, Pattern] = {}
        for pattern in sorted(
            self._examples.keys() - kept, key=lambda one: (counts[one], repr(one))
        ):
            example, rivals = self._examples[pattern], self._by_fault[pattern.fault]
            its_labels, size = labels_of(example), len(pattern.particulars)
            for other in rivals:
                is_better = len(other.particulars) < size or counts[other] >= counts[pattern]
                if other != pattern and is_better and other.fits(its_labels, example):
                    basic[pattern] = other
                    counts[other] += counts[pattern]
                    rivals.remove(pattern)
                    del self._examples[pattern]
                    break
        return basic

    def _cause(self, patterns: Sequence[Pattern]) -> Explanation:
        fault, features = patterns[0].fault, features_of(patterns)
        example = min((self._examples[pattern] for pattern in patterns), key=_plainness)
        return Explanation(fault, features, title_of(fault, features), example)


def by_behaviour(call: Call) -> Explanation:
    """For an answer that no features explain. A user's own probe is a cause by itself."""
    subject, fault = call.subject, call.scored.fault
    assert fault
    behaviour = subject.behaviour if subject else None
    if call.case and call.is_own:
        name = f"{call.case.id}/{call.probe.form_of or call.probe.id}"
        return Explanation(fault, [f"probe={name}"], name, call)
    if call.tier == "observed":
        # These are many, and corners, so like behaviours go together.
        topic = str(behaviour).rpartition(".")[0]
        return Explanation(
            fault, [f"behaviour={topic}", "tier=observed"], f"{topic}, observed", call
        )
    return Explanation(fault, [f"behaviour={behaviour}"], str(behaviour), call)


def _plainness(call: Call) -> tuple[bool, int, int, tuple[int, int, int, str]]:
    scenario = call.scenario if call.is_generated else None
    family = FAMILIES.index(scenario.family) if scenario else 0
    # A moved case comes after the case as it is written.
    return scenario is None, call.size[0] + (call.case is None), family, call.size
