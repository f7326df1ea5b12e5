"""The baseline's exact record: one letter for each answer. docs/formats.md has the format."""

import re
from collections.abc import Mapping
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, Self

from permspec.model.errors import FileError
from permspec.model.limits import MIB
from permspec.model.results import ProbeResult
from permspec.system.files import read_text

LARGEST_FILE = 256 * MIB

_HEADER = "# permspec answers, version 2. `--update-baseline` writes this file; do not edit it.\n"
_PREFIX = 2
"""The digests that start alike share a line, so a changed answer changes one short line."""


class Entry(NamedTuple):
    got: str
    wrong: bool

    @classmethod
    def of(cls, result: ProbeResult) -> Self | None:
        """None for a skip. A crash and a time-out are alike: load turns one into the other."""
        if result.outcome == "unsupported":
            return cls("unsupported", True) if result.owed else None
        return cls(result.decision or "error", result.failed)


_ENTRIES = {
    **{letter: Entry(got, False) for letter, got in (("a", "allow"), ("k", "ask"), ("d", "deny"))},
    **{letter: Entry(got, True) for letter, got in (("A", "allow"), ("K", "ask"), ("D", "deny"))},
    "E": Entry("error", True),
    "U": Entry("unsupported", True),
}
_LETTERS = {entry: letter for letter, entry in _ENTRIES.items()}
_DIGESTS = re.compile(r"([\w-]{2}):((?: [\w-]{6}[akdAKDEU])+)")
_NAMED = re.compile(r"([akdAKDEU]) (.+/.+)")


def is_named(key: str) -> bool:
    return "/" in key


def dump_answers(answers: Mapping[str, Entry]) -> str:
    keys = sorted(answers)
    lines = [
        f"{prefix}: {' '.join(key[_PREFIX:] + _LETTERS[answers[key]] for key in group)}\n"
        for prefix, group in groupby((k for k in keys if not is_named(k)), lambda k: k[:_PREFIX])
    ]
    lines += [f"{_LETTERS[answers[key]]} {key}\n" for key in keys if is_named(key)]
    return _HEADER + "".join(lines)


def load_answers(path: Path) -> dict[str, Entry]:
    answers: dict[str, Entry] = {}
    for number, line in enumerate(map(str.strip, read_text(path, LARGEST_FILE).split("\n")), 1):
        if match := _DIGESTS.fullmatch(line):
            answers |= {match[1] + word[:-1]: _ENTRIES[word[-1]] for word in match[2].split()}
        elif match := _NAMED.fullmatch(line):
            answers[match[2]] = _ENTRIES[match[1]]
        elif line and not line.startswith("#"):
            remedy = "after a merge conflict, take either side whole and run --update-baseline"
            raise FileError(path, number, f"is no line of a baseline's record; {remedy}")
    if not answers:
        raise FileError(path, None, "holds no answer; restore it from version control")
    return answers
