"""The baseline: a list of causes that people read and edit, and the exact record beside it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from permspec.gate.answers import Entry, dump_answers, load_answers
from permspec.model.calls import Json
from permspec.model.capabilities import CAPABILITIES
from permspec.model.errors import FileError
from permspec.system.files import write_atomically
from permspec.system.yamlfile import YamlFile, dump_yaml, read_yaml

FORMAT_VERSION = 2
SCHEMAS = {
    1: Path(__file__).with_name("baseline-1.schema.json"),
    2: Path(__file__).with_name("baseline.schema.json"),
}

_HEADER = """\
# What permspec accepts of this engine. The exact answers lie beside this file: commit both.
# `--update-baseline` rewrites it. It keeps each `reason` and `deliberate`, but no comment.
"""


@dataclass(frozen=True, kw_only=True)
class Listed:
    """A cause, as the baseline lists it."""

    example: str = ""
    count: int = 0
    drawn: bool | None = None
    reason: str | None = None


@dataclass(frozen=True, kw_only=True)
class Deliberate:
    """Where the engine is stricter on purpose. All that is given must hold of a call."""

    feature: str | None = None
    behaviour: str | None = None
    mode: str | None = None
    reason: str

    @property
    def labels(self) -> list[str]:
        given = {"behaviour": self.behaviour, "mode": self.mode}
        return [*(self.feature or "").split(), *(f"{k}={v}" for k, v in given.items() if v)]


@dataclass(frozen=True)
class Baseline:
    release: str | None = None
    edition: str | None = None
    profile: str | None = None
    """`quick`, if it holds the quick profile's answers alone."""
    capabilities: frozenset[str] = frozenset()
    deliberate: Sequence[Deliberate] = ()
    causes: Mapping[str, Listed] = field(default_factory=dict)
    unplaced_reasons: Mapping[str, str] = field(default_factory=dict)
    """By what they were given for, which no longer fails."""
    answers: Mapping[str, Entry] = field(default_factory=dict)
    """By digest, or by `case/probe` for a user's own cases."""


def answers_path(path: Path) -> Path:
    return path.with_name(f"{path.name.removesuffix('.yaml').removesuffix('.yml')}.answers")


def load_baseline(path: Path) -> Baseline:
    file = read_yaml(path)
    is_version_1 = isinstance(file.data, dict) and file.data.get("version") == 1
    file.validate(SCHEMAS[1 if is_version_1 else FORMAT_VERSION])
    given = file.data.get("capabilities", ())
    capabilities = frozenset(CAPABILITIES if given == "all" else given)
    if is_version_1:
        return _from_version_1(file, capabilities)
    record = answers_path(path)
    # A file with deliberate differences alone was written by hand, and has no record yet.
    if "release" in file.data and not record.exists():
        remedy = "commit it with the baseline, or delete `release` here and update"
        raise FileError(path, None, f"its exact record {record.name} is missing; {remedy}")
    return Baseline(
        file.data.get("release"),
        file.data.get("edition"),
        file.data.get("profile"),
        capabilities,
        tuple(Deliberate(**entry) for entry in file.data.get("deliberate") or ()),
        {name: Listed(**entry or {}) for name, entry in (file.data.get("causes") or {}).items()},
        file.data.get("unplaced_reasons") or {},
        load_answers(record) if "release" in file.data else {},
    )


def save_baseline(path: Path, baseline: Baseline) -> None:
    # Spelt out, `all` would go stale when a release of permspec adds a capability.
    declares_all = baseline.capabilities >= set(CAPABILITIES)
    document = {
        "version": FORMAT_VERSION,
        "release": baseline.release,
        "edition": baseline.edition,
        "profile": baseline.profile,
        "capabilities": "all" if declares_all else sorted(baseline.capabilities),
        "deliberate": list(map(_given, baseline.deliberate)),
        "causes": {name: _given(listed) for name, listed in baseline.causes.items()},
        "unplaced_reasons": dict(baseline.unplaced_reasons),
    }
    text = _HEADER + dump_yaml({key: value for key, value in document.items() if value})
    write_atomically(answers_path(path), dump_answers(baseline.answers))
    write_atomically(path, text)


def _given(entry: object) -> Json:
    return {key: value for key, value in vars(entry).items() if value is not None}


def _from_version_1(file: YamlFile, capabilities: frozenset[str]) -> Baseline:
    """It lists failing probes and laws. An update moves their reasons to their causes."""
    probes = {
        f"{case}/{probe}": entry
        for case, entries in (file.data.get("cases") or {}).items()
        for probe, entry in (entries or {}).items()
    }
    entries = probes | (file.data.get("laws") or {})
    return Baseline(
        capabilities=capabilities,
        unplaced_reasons={name: e["reason"] for name, e in entries.items() if e.get("reason")},
        answers={name: Entry(entry["got"], wrong=True) for name, entry in probes.items()},
    )
