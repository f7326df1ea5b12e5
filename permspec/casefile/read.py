"""Finds case files and turns them into cases."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from permspec.casefile.probes import read_probe
from permspec.casefile.setup import At, read_setup
from permspec.casefile.slips import refuse_slips
from permspec.model.calls import Json
from permspec.model.cases import Case, Probe
from permspec.model.errors import FileError
from permspec.system.bundled import CASES_DIR
from permspec.system.yamlfile import YamlFile, read_yaml

SCHEMA = CASES_DIR / "schema.json"
LEDGER = CASES_DIR / "ledger.yaml"

_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_DESCRIPTIVE_KEYS = ("behaviour", "cite", "tier", "since", "note", "unconfirmed")


@cache
def bundled_cases() -> tuple[Case, ...]:
    return tuple(load_cases([CASES_DIR]))


def load_cases(paths: Iterable[Path]) -> list[Case]:
    """The cases of files, and of the YAML files under folders. Raises `FileError`."""
    cases: list[Case] = []
    seen: dict[str, tuple[YamlFile, At]] = {}
    for path in _case_files(paths):
        file = read_yaml(path)
        file.validate(SCHEMA)
        for index, document in enumerate(file.data["cases"]):
            at = ("cases", index)
            case = _read_case(file, at, document)
            refuse_slips(file, at, document, case)
            if case.id in seen:
                other, other_at = seen[case.id]
                place = f"{other.path}:{other.find(other_at)[1]}"
                raise file.error((*at, "id"), f"duplicate case id '{case.id}' (see {place})")
            seen[case.id] = file, at
            cases.append(case)
    return cases


def _case_files(paths: Iterable[Path]) -> list[Path]:
    files: dict[Path, Path] = {}
    for path in paths:
        found = sorted([*path.rglob("*.yaml"), *path.rglob("*.yml")]) if path.is_dir() else [path]
        if not found:
            raise FileError(path, None, "holds no .yaml or .yml file")
        files |= {file.resolve(): file for file in found}
    return [file for resolved, file in files.items() if resolved != LEDGER]


def _read_case(file: YamlFile, at: At, document: Json) -> Case:
    setup = read_setup(file, at, document, {})
    probes: dict[str, Probe] = {}
    is_own = not file.path.resolve().is_relative_to(CASES_DIR)
    for name, probe in document["probes"].items():
        probe_at = (*at, "probes", name)
        if not _ID.fullmatch(name):
            raise file.error(probe_at, f"probe id '{name}' must be lower-case words and hyphens")
        probes[name] = read_probe(file, probe_at, probe, setup)
        if is_own:
            probes[name] = replace(probes[name], needs_a_sure_answer=True)
        if (relation := probes[name].relation) and relation[1] not in list(probes)[:-1]:
            raise file.error(probe_at, f"{relation[0]}: no earlier probe is called '{relation[1]}'")
    described = {key: document[key] for key in _DESCRIPTIVE_KEYS if key in document}
    return Case(document["id"], tuple(probes.values()), source=str(file.path), **described)
