"""Fits scenarios to what an engine declares, so that one missing capability hides no other."""

from functools import cache
from zlib import crc32

from permspec.model.capabilities import missing, needs
from permspec.strategies.scenario import Family, Feature, Scenario

_CAPABILITY_OF = {"mode": "mode", "scope": "scope", "other-scope": "scope", "tool": "tool"}
"""Dimensions in which a declared value stands in for an undeclared one."""


def fitted(scenario: Scenario, declared: frozenset[str] | None) -> Scenario | None:
    """With declared modes, scopes and tools, and without the other features that it lacks."""
    if declared is None or not missing(scenario.trial.request, declared):
        return scenario
    family = scenario.family
    kept = [f for f in scenario.features if _can_have(family, f, declared)]
    for name in _CAPABILITY_OF.keys() & family.by_name.keys():
        value, choices = scenario.values[name], _declared_values(family, name, declared)
        if choices and value not in (*choices, "same", "as-written"):
            # Evenly, and the same in every run.
            kept.append(Feature(name, choices[crc32(f"{name} {scenario}".encode()) % len(choices)]))
    changed = family.of(kept)
    return changed if changed.is_valid and not missing(changed.trial.request, declared) else None


@cache
def _declared_values(family: Family, name: str, declared: frozenset[str]) -> list[str]:
    values = family.by_name[name].meanings
    return [value for value in values if f"{_CAPABILITY_OF[name]}:{value}" in declared]


@cache
def _can_have(family: Family, feature: Feature, declared: frozenset[str]) -> bool:
    if feature.dimension in _CAPABILITY_OF:
        return feature.value in _declared_values(family, feature.dimension, declared)
    if family.name == "case":
        return feature.dimension != "trust" or "trust" in declared
    plain, alone = (needs(family.of(chosen).trial.request) for chosen in ((), [feature]))
    return alone - plain <= declared
