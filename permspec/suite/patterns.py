"""The features that some wrong answers share, and what to call them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from permspec.model.results import Fault
from permspec.strategies.scenario import Feature, Size
from permspec.suite.calls import Call

RESTRICTING = ("deny", "ask")

_FRAME = ("call", "list")
"""Every pattern has these, so they say least about it."""

_HEADLINES: dict[tuple[Fault, bool | None], str] = {
    ("too permissive", True): "{A} {lists} rule is missed",
    ("too permissive", False): "A call that no rule allows is let through",
    ("too permissive", None): "A call is let through too easily",
    ("too strict", True): "{A} {lists} rule stops too much",
    ("too strict", False): "A call that should run is stopped",
    ("too strict", None): "A call that should run is stopped",
    ("error", None): "The engine crashes or hangs",
    ("declined", None): "The engine declines what it declared",
}
_NOUNS = {
    "command": "shell commands",
    "file": "file tools",
    "fetch": "fetches",
    "mcp": "MCP calls",
    "powershell": "PowerShell commands",
    "access": "files named in the shell",
    "removal": "critical removals",
    "read-only": "read-only commands",
    "file-command": "file commands",
}
_MOST_VALUES_NAMED = 4


@dataclass(frozen=True)
class Pattern:
    """A wrong answer fits if it has all the features, and a size at least as large."""

    fault: Fault
    features: tuple[Feature, ...]
    sizes: tuple[Feature, ...] = ()

    @cached_property
    def _labels(self) -> frozenset[str]:
        return frozenset(_numbered(self.features))

    @property
    def particulars(self) -> list[Feature]:
        return [f for f in (*self.features, *self.sizes) if f.dimension not in _FRAME]

    def fits(self, labels: frozenset[str], call: Call) -> bool:
        if not self._labels <= labels:
            return False
        values = call.scenario.values if call.scenario else {}
        return all(
            max(int(values.get(name, 0)), call.sizes.get(name, 0)) >= int(least)
            for name, least in self.sizes
        )


def labels_of(call: Call) -> frozenset[str]:
    """Its `list` is the one that the engine got wrong, which need not be the one under test."""
    repeated = _numbered(call.scenario.features) if call.scenario else ()
    others = (label for label in call.labels if not label.startswith("list="))
    return frozenset((*others, *repeated, *(f"list={name}" for name in lists_of(call))))


def lists_of(call: Call) -> Sequence[str]:
    """The likeliest first."""
    result, scenario = call.scored, call.scenario if call.is_generated else None
    if not result.direction:
        return ()
    if scenario and not scenario.is_a("access") and "list" not in scenario.values:
        return ()
    kinds = {kind for _, kind, _ in call.probe.request.rules()}
    given = scenario.values.get("list", "deny") if scenario else None
    if result.direction == "too strict":
        blamed = [result.decision] if result.decision in kinds else []
        return [
            *([given] if given else []),
            *map(str, blamed),
            "allow" if "allow" in kinds else "none",
        ]
    if scenario:
        denied, asked = scenario.trial.denied, scenario.trial.asked
    else:
        denied, asked = "deny" in kinds and "ask" not in result.expected, "ask" in kinds
    if denied or asked:
        return ["deny" if denied else "ask"]
    return ["allow", "none"] if given == "allow" else ["none", "allow"]


def pattern_of(example: Call, more: Iterable[Feature], less: Iterable[Feature]) -> Pattern:
    scenario, fault = example.scenario, example.scored.fault
    assert scenario
    assert fault
    dimensions = scenario.family.by_name
    kept = [f for f in scenario.features if f.dimension != "list" and f not in set(less)]
    sizes = [f for f in kept if isinstance(dimensions[f.dimension], Size)]
    frame = [Feature("call", scenario.family.name)]
    frame += [Feature("list", name) for name in lists_of(example)[:1]]
    return Pattern(fault, (*frame, *more, *(f for f in kept if f not in sizes)), tuple(sizes))


def related(patterns: Sequence[Pattern]) -> list[list[Pattern]]:
    """Groups those that have the same dimensions and differ in one, directly or through others."""
    leaders = list(range(len(patterns)))

    def leader(number: int) -> int:
        while leaders[number] != number:
            number = leaders[number]
        return number

    first_with: dict[object, int] = {}
    for number, pattern in enumerate(patterns):
        features = sorted((*pattern.features, *pattern.sizes), key=lambda f: f.dimension)
        # To miss a rule is one fault, and to allow too much another.
        alike = [Feature(n, str(v in RESTRICTING) if n == "list" else v) for n, v in features]
        for at, (name, _) in enumerate(alike):
            is_free = name != "list" and (name != "call" or pattern.particulars)
            key = pattern.fault, *alike[:at], name if is_free else alike[at], *alike[at + 1 :]
            low, high = sorted((leader(first_with.setdefault(key, number)), leader(number)))
            leaders[high] = low
    groups: dict[int, list[Pattern]] = {}
    for number, pattern in enumerate(patterns):
        groups.setdefault(leader(number), []).append(pattern)
    return list(groups.values())


def features_of(patterns: Sequence[Pattern]) -> list[str]:
    """Of related patterns, with bars between the values of which any will do."""
    values: dict[tuple[str, int], set[str]] = {}
    for pattern in patterns:
        seen = Counter[str]()
        for name, value in (*pattern.features, *pattern.sizes):
            seen[name] += 1
            values.setdefault((name, seen[name]), set()).add(value)
    return [f"{name}={'|'.join(sorted(found))}" for (name, _), found in values.items()]


def title_of(fault: Fault, features: Sequence[str]) -> str:
    parts = [(name, values.split("|")) for name, values in map(Feature.parse, features)]
    lists = sorted(dict(parts).get("list", ()), reverse=True)
    headline = _HEADLINES[fault, lists[0] in RESTRICTING if lists else None].format(
        A="An" if lists[:1] == ["ask"] else "A", lists=" or ".join(lists)
    )
    nouns = ", ".join(_NOUNS[name] for name in dict(parts)["call"])
    particulars = [
        f"{name}={'|'.join(values[:_MOST_VALUES_NAMED])}" + "|…" * bool(values[_MOST_VALUES_NAMED:])
        for name, values in parts
        if name not in _FRAME
    ]
    return f"{headline}: {nouns}" + (f" with {', '.join(particulars)}" if particulars else "")


def _numbered(features: Iterable[Feature]) -> Iterable[str]:
    """The second of two equal features gets a mark, so that a set can hold both."""
    seen = Counter[Feature]()
    for feature in features:
        yield str(feature) + "'" * seen[feature]
        seen[feature] += 1
