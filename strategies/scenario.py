"""A scenario is a point in a product of dimensions, and renders to a trial."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from permspec.model.calls import Decision, Request

Meaning = TypeVar("Meaning")

LAYERS = ("separator", "inside")
"""Their features keep their order among each other, the innermost first."""


class Feature(NamedTuple):
    dimension: str
    value: str

    def __str__(self) -> str:
        return f"{self.dimension}={self.value}"

    @classmethod
    def parse(cls, text: str) -> "Feature":
        dimension, _, value = text.partition("=")
        return cls(dimension, value)


class Dimension(Generic[Meaning]):
    """One way in which scenarios differ. Like values form a group, named for its first."""

    def __init__(
        self,
        name: str,
        plain: Mapping[str, Meaning],
        *groups: Mapping[str, Meaning],
        share: float = 0.4,
        stacks: bool = False,
        implies: str | None = None,
    ) -> None:
        self.name = name
        (self.plain,) = plain
        self.groups = {next(iter(group)): tuple(group) for group in groups}
        self.meanings = {value: m for group in (plain, *groups) for value, m in group.items()}
        self._heads = {value: head for head, values in self.groups.items() for value in values}
        self.share = share
        """How often a mixed scenario has a feature of this dimension."""
        self.stacks = stacks
        """Whether a scenario may have several."""
        self.implies = implies and Feature.parse(implies)
        """Added to a scenario that has nothing of that dimension, since this one needs it."""

    def group(self, value: str) -> str:
        return self._heads.get(value, value)

    def in_combinations(self, group: str) -> Sequence[str]:
        return self.groups[group]

    def meaning(self, value: str) -> Meaning:
        return self.meanings[value]

    def __call__(self, scenario: "Scenario") -> Meaning:
        return self.meaning(scenario.values.get(self.name, self.plain))

    def each(self, scenario: "Scenario") -> list[Meaning]:
        return [self.meaning(value) for name, value in scenario.features if name == self.name]


class Size(Dimension[int]):
    """A count. An engine with a cut-off fails at every size past it, so a few are enough."""

    def __init__(
        self, name: str, modest: Sequence[int], large: Sequence[int], implies: str | None = None
    ) -> None:
        sizes = {str(size): size for size in (*modest, *large)}
        super().__init__(name, {"0": 0}, sizes, share=0.06, implies=implies)
        self.least = modest[0]
        self._modest = tuple(map(str, modest))

    def group(self, value: str) -> str:
        return value if value == self.plain else str(self.least)

    def in_combinations(self, group: str) -> Sequence[str]:
        return self._modest

    def meaning(self, value: str) -> int:
        return int(value)


def apart(table: Mapping[str, Meaning]) -> list[dict[str, Meaning]]:
    """Each value as a group of its own."""
    return [{name: meaning} for name, meaning in table.items()]


def named(*names: str) -> dict[str, str]:
    return {name: name for name in names}


@dataclass(frozen=True)
class Trial:
    """A request, and what is known of it. None stands where the documentation does not say."""

    request: Request
    denied: bool | None
    """A deny rule matches the call, or a part of it."""
    asked: bool | None
    """An ask rule does, or a check that no rule lifts."""
    approved: bool | None
    """Every part is allowed by a rule, or needs no approval in this mode."""
    hook: Decision | Literal["deny a prompt"] | None = None
    documented: frozenset[Decision] | None = None
    """For a moved case: what the case's own answer becomes."""


@dataclass(frozen=True, eq=False)
class Family:
    """The scenarios about one kind of call."""

    name: str
    dimensions: Sequence[Dimension[Any]]
    build: "Callable[[Scenario], Trial]"
    is_valid: "Callable[[Scenario], bool]" = lambda _: True

    @cached_property
    def by_name(self) -> dict[str, Dimension[Any]]:
        return {dimension.name: dimension for dimension in self.dimensions}

    @cached_property
    def plain(self) -> dict[str, str]:
        return {dimension.name: dimension.plain for dimension in self.dimensions}

    @cached_property
    def _ranks(self) -> dict[str, int]:
        ranks = {name: rank for rank, name in enumerate(self.by_name)}
        return ranks | dict.fromkeys(LAYERS, ranks.get(LAYERS[0], 0))

    def of(self, features: Iterable[Feature]) -> "Scenario":
        """The scenario with these features and all else plain."""
        kept = [feature for feature in features if feature.value != self.plain[feature.dimension]]
        for name, _ in list(kept):
            needed = self.by_name[name].implies
            if needed and all(feature.dimension != needed.dimension for feature in kept):
                kept.insert(0, needed)
        return Scenario(self, tuple(sorted(kept, key=lambda f: self._ranks[f.dimension])))

    def parse(self, *features: str) -> "Scenario":
        return self.of(map(Feature.parse, features))


@dataclass(frozen=True)
class Scenario:
    family: Family = field(repr=False)
    features: tuple[Feature, ...]
    """Those that are not plain."""

    @cached_property
    def chosen(self) -> dict[str, str]:
        """The first value of each dimension that is not plain."""
        return dict(reversed(self.features))

    @cached_property
    def values(self) -> dict[str, str]:
        return self.family.plain | self.chosen

    @cached_property
    def trial(self) -> Trial:
        return self.family.build(self)

    @cached_property
    def groups(self) -> tuple[Feature, ...]:
        """Its features, each as the first of its group."""
        dimensions = self.family.by_name
        return tuple(Feature(name, dimensions[name].group(v)) for name, v in self.features)

    @cached_property
    def _labels(self) -> frozenset[str]:
        return frozenset((*self.chosen, *map(str, (*self.features, *self.groups))))

    @property
    def labels(self) -> set[str]:
        """Each feature and its group, the plain ones too, and the kind of call."""
        plain = (Feature(*item) for item in self.values.items())
        return {f"call={self.family.name}", *map(str, (*plain, *self.features, *self.groups))}

    @property
    def implied(self) -> list[Feature]:
        """The plainest value of each dimension that one of its features cannot do without."""
        needs = (self.family.by_name[name].implies for name in self.chosen)
        return [needed for needed in dict.fromkeys(needs) if needed]

    def has(self, *labels: str) -> bool:
        """Whether it has any of these: `wrapper`, the group `wrapper=nice`, or one value."""
        return not self._labels.isdisjoint(labels)

    def is_a(self, *families: str) -> bool:
        return self.family.name in families

    @property
    def is_valid(self) -> bool:
        return self.family.is_valid(self)

    def having(self, *features: Feature) -> "Scenario":
        """With these in place of what it has in their dimensions."""
        names = {feature.dimension for feature in features}
        return self.family.of([*(f for f in self.features if f.dimension not in names), *features])

    def __str__(self) -> str:
        return " ".join((self.family.name, *map(str, self.features)))


def any_of(*facts: bool | None) -> bool | None:
    return True if True in facts else None if None in facts else False


def all_of(*facts: bool | None) -> bool | None:
    return False if False in facts else None if None in facts else True
