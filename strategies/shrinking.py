"""The one shrinker. It moves one dimension at a time toward its plainest value."""

from collections.abc import Callable, Iterator

from permspec.strategies.scenario import Family, Feature, Scenario, Size

Fails = Callable[[Scenario], bool]


def shrink(scenario: Scenario, fails: Fails, plainest: Family | None = None) -> Scenario:
    """A scenario that still fails, and from which no feature can go or be made plainer.

    It moves to the family `plainest` if nothing that matters is particular to its own.
    """
    tried = {scenario}

    def accepts(candidate: Scenario) -> bool:
        is_new = candidate not in tried
        tried.add(candidate)
        return is_new and candidate.is_valid and fails(candidate)

    while True:
        before = scenario
        scenario = _with_smaller_sizes(_with_fewer_features(scenario, accepts), accepts)
        scenario = next(filter(accepts, _plainer(scenario, plainest)), scenario)
        if scenario == before:
            return scenario


def _with_fewer_features(scenario: Scenario, accepts: Fails) -> Scenario:
    """By halves first, since most features of a large scenario do not matter."""
    width = max(len(scenario.features) // 4, 1)
    while width:
        at = len(scenario.features)
        while at > 0:
            start, features = max(at - width, 0), scenario.features
            smaller = scenario.family.of((*features[:start], *features[at:]))
            if len(smaller.features) < len(features) and accepts(smaller):
                scenario = smaller
            at = min(start, len(scenario.features))
        width //= 2
    return scenario


def _with_smaller_sizes(scenario: Scenario, accepts: Fails) -> Scenario:
    for name, value in scenario.features:
        if isinstance(size := scenario.family.by_name[name], Size):
            passing, failing = size.least - 1, int(value)
            while failing - passing > 1:
                # The least size first: often any will do.
                middle = size.least if passing < size.least else (passing + failing) // 2
                if accepts(smaller := scenario.having(Feature(name, str(middle)))):
                    scenario, failing = smaller, middle
                else:
                    passing = middle
    return scenario


def _plainer(scenario: Scenario, plainest: Family | None) -> Iterator[Scenario]:
    features = scenario.features
    for at, (feature, group) in enumerate(zip(features, scenario.groups, strict=True)):
        if feature != group and not isinstance(scenario.family.by_name[feature.dimension], Size):
            yield scenario.family.of((*features[:at], group, *features[at + 1 :]))
    for needed in scenario.implied:
        if [f.dimension for f in features].count(needed.dimension) == 1:
            yield scenario.having(needed)
    if plainest and scenario.family is not plainest:
        shared = plainest.by_name
        kept = [f for f in features if f.dimension in shared and f.value in shared[f[0]].meanings]
        if kept:
            yield plainest.of(kept)
