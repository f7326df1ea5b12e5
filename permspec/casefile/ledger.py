"""The documented behaviours of Claude Code, each with its cases or the reason it has none."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from permspec.casefile.read import LEDGER, bundled_cases
from permspec.model.cases import Case
from permspec.system.bundled import CASES_DIR
from permspec.system.yamlfile import read_yaml

_SCHEMA = CASES_DIR / "ledger.schema.json"


@dataclass(frozen=True)
class Behaviour:
    id: str
    statement: str
    cite: str
    core: bool = False
    cases: tuple[str, ...] = ()
    """The ids of the cases that name this behaviour, in whichever file."""
    file: str | None = None
    """The case file that is its home."""
    excluded: str | None = None
    """Why it has no case."""


def load_ledger(path: Path = LEDGER, cases: Iterable[Case] | None = None) -> dict[str, Behaviour]:
    """The behaviours by id, in the ledger's order. By default, joined to the bundled cases."""
    file = read_yaml(path)
    file.validate(_SCHEMA)
    case_ids: dict[str | None, list[str]] = defaultdict(list)
    for case in bundled_cases() if cases is None else cases:
        case_ids[case.behaviour].append(case.id)
    return {
        name: Behaviour(name, cases=tuple(case_ids[name]), **entry)
        for name, entry in file.data["behaviours"].items()
    }
