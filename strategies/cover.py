"""Builds the cover: scenarios in which every valid combination of three features occurs.

Features are counted by their groups, and each place takes one of its group's values in turn.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, permutations, product
from random import Random

from permspec.strategies.scenario import LAYERS, Family, Feature, Scenario

Telling = Callable[[Scenario], bool]
"""Whether a mistake in the scenario would show, so that it does not mask its features."""

_TRIES = 6
_CROWDED_SHARE = 0.75


class Cover:
    def __init__(self, family: Family, is_telling: Telling, *seed: str) -> None:
        self._seed = seed
        self._family, self._is_telling = family, is_telling
        self._groups = [Feature(d.name, group) for d in family.dimensions for group in d.groups]
        self._numbers = {group: number for number, group in enumerate(self._groups)}

    def singles(self, bases: Iterable[Sequence[Feature]]) -> Iterator[Scenario]:
        """Each value by itself, on each base."""
        dimensions = self._family.dimensions
        values = [Feature(d.name, value) for d in dimensions for value in d.meanings]
        for base, value in product(bases, values):
            if all(value.dimension != feature.dimension for feature in base):
                yield from filter(_is_valid, [self._family.of((*base, value))])

    def pairs(self, base: Sequence[Feature], vary: bool) -> Iterator[Scenario]:
        """Each pair of groups, with all else plain. Without `vary`, as the groups' first values."""
        taken = {feature.dimension for feature in base}
        groups = [group for group in self._groups if group.dimension not in taken]
        for first, second in product(groups, repeat=2):
            layered = {first.dimension, second.dimension} <= set(LAYERS)
            alike = first.dimension == second.dimension or layered
            stacks = all(self._family.by_name[g.dimension].stacks for g in (first, second))
            if (alike and stacks) or first.dimension < second.dimension:
                plain = self._family.of((*base, first, second))
                if plain.is_valid:
                    yield self._varied((*base, first, second)) if vary else plain

    def mixed(self, count: int, base: Sequence[Feature] = ()) -> Iterator[Scenario]:
        """Scenarios of a few features each. Most engines lack some, and so fail the crowded."""
        for number in range(count):
            random = self._random(number, *base)
            scenario, scale = self._family.of(base), random.uniform(0.5, 1.3)
            chosen = [
                Feature(dimension.name, random.choice(list(dimension.groups)))
                for dimension in self._family.dimensions
                if all(dimension.name != feature.dimension for feature in base)
                for odds in (1, 0.6)[: 1 + dimension.stacks]
                if random.random() < dimension.share * scale * odds**3
            ]
            random.shuffle(chosen)
            for feature in chosen:
                if (larger := self._family.of((*scenario.features, feature))).is_valid:
                    scenario = larger
            yield self._varied(scenario.features)

    def crowded(self, count: int, base: Sequence[Feature]) -> Iterator[Scenario]:
        """Scenarios that tell something with most dimensions at once, and so hold many fours."""
        for number in range(count):
            random, features = self._random("crowded", number, *base), list(base)
            taken, dimensions = {feature.dimension for feature in base}, self._family.dimensions
            for dimension in random.sample(dimensions, len(dimensions)):
                if dimension.name not in taken and random.random() < _CROWDED_SHARE:
                    feature = Feature(dimension.name, random.choice(list(dimension.groups)))
                    larger = self._family.of((*features, feature))
                    if larger.is_valid and self._is_telling(larger):
                        features.append(feature)
            yield self._varied(features)

    def triples(self, earlier: Iterable[Scenario], base: Sequence[Feature] = ()) -> list[Scenario]:
        """Further scenarios, until each valid triple has occurred.

        With a base, those are the triples that tell something beside it, and only scenarios that
        have the base and tell something count.
        """
        fits = self._is_telling if base else _is_valid
        missing = self._wanted(base, fits)
        fixed = {feature.dimension: feature.value for feature in base}
        for scenario in earlier:
            if fixed.items() <= scenario.values.items() and (not base or fits(scenario)):
                self._strike(missing, scenario)
        rows = []
        for first, second in combinations(range(len(self._groups)), 2):
            while thirds := missing[first][second]:
                seed = [first, second, (thirds & -thirds).bit_length() - 1]
                rows.append(row := self._filled(seed, missing, base))
                self._strike(missing, row)
        return rows

    def count_missing(self, scenarios: Iterable[Scenario]) -> int:
        """How many valid triples occur in none of them."""
        missing = self._wanted((), _is_valid)
        for scenario in scenarios:
            self._strike(missing, scenario)
        return sum(mask.bit_count() for row in missing for mask in row) // 6

    def _random(self, *seed: object) -> Random:
        """Each row has its own, so that a small change of a dimension moves few rows."""
        return Random(" ".join(map(str, (self._family.name, *self._seed, *seed))))

    def _wanted(self, base: Sequence[Feature], fits: Telling) -> list[list[int]]:
        """For each two groups, the bits of the groups that make a wanted triple with them."""
        taken = {feature.dimension for feature in base}
        groups, size = self._groups, len(self._groups)

        def go_together(*numbers: int) -> bool:
            chosen = [groups[number] for number in numbers]
            if len({group.dimension for group in chosen} - taken) < len(chosen):
                return False
            scenario = self._family.of((*base, *chosen))
            return scenario.is_valid and (len(chosen) > 2 or fits(scenario))

        good = {pair for pair in combinations(range(size), 2) if go_together(*pair)}
        wanted = [[0] * size for _ in range(size)]
        for triple in combinations(range(size), 3):
            if good.issuperset(combinations(triple, 2)) and go_together(*triple):
                for first, second, third in permutations(triple):
                    wanted[first][second] |= 1 << third
        return wanted

    def _strike(self, missing: list[list[int]], scenario: Scenario) -> None:
        numbers = {self._numbers[group] for group in scenario.groups}
        present = sum(1 << number for number in numbers)
        for first, second in permutations(numbers, 2):
            missing[first][second] &= ~present

    def _filled(
        self, row: list[int], missing: list[list[int]], base: Sequence[Feature]
    ) -> Scenario:
        """The triple, and in each other dimension the group that adds the most triples to it."""
        random = self._random(*row, *base)
        dimensions = random.sample(self._family.dimensions, len(self._family.dimensions))
        features = [*base, *(self._groups[number] for number in row)]
        telling = self._is_telling(self._family.of(features))
        for dimension in dimensions:
            if any(dimension.name == feature.dimension for feature in features):
                continue
            present = sum(1 << number for number in row)
            numbers = [self._numbers[Feature(dimension.name, group)] for group in dimension.groups]
            gains = {n: sum((missing[n][m] & present).bit_count() for m in row) for n in numbers}
            random.shuffle(numbers)
            for number in sorted(filter(gains.get, numbers), key=lambda n: -gains[n]):
                larger = self._family.of((*features, self._groups[number]))
                if larger.is_valid and not (base and telling and not self._is_telling(larger)):
                    row.append(number)
                    features.append(self._groups[number])
                    break
        return self._varied(features)

    def _varied(self, groups: Sequence[Feature]) -> Scenario:
        """Some value of each group, unless that is invalid or tells less than the first values."""
        dimensions, plain = self._family.by_name, self._family.of(groups)
        must_tell, random = self._is_telling(plain), self._random(*groups)
        for attempt in range(_TRIES):
            scenario = self._family.of(
                Feature(name, random.choice(dimensions[name].in_combinations(value)))
                if value in dimensions[name].groups and random.random() > attempt / _TRIES
                else Feature(name, value)
                for name, value in groups
            )
            if scenario.is_valid and (not must_tell or self._is_telling(scenario)):
                return scenario
        return plain


def _is_valid(scenario: Scenario) -> bool:
    return scenario.is_valid


def combinations_in(scenarios: Iterable[Scenario], size: int) -> int:
    """How many distinct pairs or triples of groups, of different dimensions, occur."""
    by_family: dict[Family, list[Scenario]] = {}
    for scenario in scenarios:
        by_family.setdefault(scenario.family, []).append(scenario)
    return sum(_combinations_in(members, size) for members in by_family.values())


def _combinations_in(scenarios: Iterable[Scenario], size: int) -> int:
    rows: dict[Feature, list[int]] = {}
    for number, scenario in enumerate(scenarios):
        for group in scenario.groups:
            rows.setdefault(group, []).append(number)
    bits = {}
    for group, numbers in rows.items():
        marks = bytearray(numbers[-1] // 8 + 1)
        for number in numbers:
            marks[number // 8] |= 1 << number % 8
        bits[group] = int.from_bytes(marks, "little")

    def count(shared: int, rest: list[Feature], wanted: int) -> int:
        if wanted == 1:
            return sum(bool(shared & bits[group]) for group in rest)
        return sum(
            count(both, [other for other in rest[at:] if other[0] != group[0]], wanted - 1)
            for at, group in enumerate(rest)
            if (both := shared & bits[group])
        )

    return count(-1, sorted(bits), size)
