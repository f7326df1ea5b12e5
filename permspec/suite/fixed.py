"""The fixed trials, as they are stored with the release's answers. docs/laws.md has the format."""

import gzip
import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from permspec.casefile import bundled_cases
from permspec.model.calls import Decision
from permspec.model.digest import digest
from permspec.model.versions import PINNED_RELEASE
from permspec.strategies.families import FAMILIES
from permspec.strategies.moved_cases import moved_cases
from permspec.strategies.scenario import Family, Feature, Scenario
from permspec.system.bundled import CASES_DIR

FORMAT_VERSION = 1
TRIALS_FILE = CASES_DIR / "trials.jsonl.gz"


class FixedTrial(NamedTuple):
    scenario: Scenario
    digest: str
    """Of the request that the release was asked."""
    answer: Decision
    drawn: bool
    """Whether Hypothesis drew it."""
    quick: bool


@cache
def families() -> dict[str, Family]:
    return {family.name: family for family in (*FAMILIES, moved_cases(bundled_cases()))}


@cache
def fixed_trials(*, quick: bool = False) -> list[FixedTrial]:
    """In the order of their digests."""
    features = cache(Feature.parse)
    return [
        FixedTrial(Scenario(families()[family], tuple(map(features, names))), *rest)
        for family, names, *rest in stored_rows()
        if rest[-1] or not quick
    ]


def stored_rows() -> Iterable[list[Any]]:
    with gzip.open(TRIALS_FILE, "rt", encoding="utf-8") as lines:
        return map(json.loads, list(lines)[1:])


@cache
def release_answers() -> dict[str, Decision]:
    """By the digest of the request."""
    return {row[2]: row[3] for row in stored_rows()}


def valid_combinations() -> Mapping[str, int]:
    """How many valid `pairs` and `triples` of features there are. A test finds none missing."""
    with gzip.open(TRIALS_FILE, "rt", encoding="utf-8") as lines:
        return dict(json.loads(next(lines))["valid"])


def dump_trials(trials: Sequence[FixedTrial], valid: Mapping[str, int]) -> bytes:
    head = {"version": FORMAT_VERSION, "release": PINNED_RELEASE, "valid": valid}
    rows = ([s.family.name, list(map(str, s.features)), *rest] for s, *rest in trials)
    text = "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in (head, *rows))
    return gzip.compress(text.encode(), mtime=0)


@cache
def edition() -> str:
    """Changes whenever a bundled case or a fixed trial does."""
    cases = (path.read_text("utf-8") for path in sorted(CASES_DIR.rglob("*.yaml")))
    return digest("".join(cases).encode() + TRIALS_FILE.read_bytes())
