"""Reads a user's real settings file, as strictly as Claude Code does."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NoReturn

from permspec.model import limits
from permspec.model.calls import DECISIONS, Decision, Json
from permspec.model.errors import FileError
from permspec.model.settings import faults
from permspec.model.settings.shapes import DEEPEST, At
from permspec.system.files import read_text

SKIPPED = "Claude Code skips this whole file, deny rules included"

STRING = r'"(?:[^"\\\n]|\\.)*+"'
_TOKEN = re.compile(rf"{STRING}|[\[\]{{}},\n]|[^\s\[\]{{}},:\"]+")
_SLIPS = {
    r"//|/\*|#": "a comment, which JSON does not allow; remove it",
    "```": "a Markdown fence, which is no part of the JSON; remove it",
    r"[“”‘’']": 'a quote that JSON does not know; use the plain "',  # noqa: RUF001
    r"\\": "a backslash that starts no JSON escape; write \\\\ for one backslash",
}


class SkippedFileError(FileError):
    """The file can be read, but Claude Code would make no use of it."""

    def __init__(
        self, path: object, line: int | None, fault: str, file: "SettingsFile | None" = None
    ) -> None:
        super().__init__(path, line, f"{fault}. {SKIPPED}")
        self.fault, self.file = fault, file
        """`file` is None if it holds no JSON object."""


@dataclass(frozen=True)
class SettingsFile:
    path: Path
    text: str
    contents: Json

    @property
    def permissions(self) -> Json:
        permissions = self.contents.get("permissions")
        return permissions if isinstance(permissions, dict) else {}

    def entries(self) -> Iterator[tuple[Decision, int, object]]:
        """Each member of the three lists, as (list, index, value)."""
        for kind in DECISIONS:
            if isinstance(members := self.permissions.get(kind), list):
                yield from ((kind, *entry) for entry in enumerate(members))

    def line_of(self, *at: str | int) -> int:
        return self._lines.get(at, [1])[-1]

    def places(self) -> Iterable[At]:
        """Each key and list member in the text, those that a repeated key hides included."""
        return self._lines.keys()

    def repeated_keys(self) -> dict[At, list[int]]:
        """The lines of each key that an object holds more than once. The last one counts."""
        repeated = {at: lines for at, lines in self._lines.items() if lines[1:]}
        return {at: lines for at, lines in repeated.items() if at[:-1] not in repeated}

    @cached_property
    def _lines(self) -> dict[At, list[int]]:
        lines: dict[At, list[int]] = {}
        for at, line in _places(self.text):
            lines.setdefault(at, []).append(line)
        return lines


def read_settings(path: Path) -> Json:
    """The contents that Claude Code would use. Raises `FileError` if it would use none."""
    return load_settings(path).contents


def load_settings(path: Path, managed: bool = False) -> SettingsFile:
    return settings_from(path, read_text(path, limits.SETTINGS_FILE_BYTES), managed)


def settings_from(path: Path, text: str, managed: bool = False) -> SettingsFile:
    """A managed file keeps its bad values, since what they read as is an engine's to decide."""
    try:
        file = SettingsFile(path, text, _parse(path, text) if text.strip() else {})
    except SkippedFileError as error:
        if managed:
            error.cause = f"{error.fault}. Claude Code does not start with this managed file"
        raise
    if not managed and (fault := next((f for f in faults(file.contents) if f.voids), None)):
        raise SkippedFileError(path, file.line_of(*fault.at), str(fault), file)
    if sum(1 for _ in file.entries()) > limits.RULES_PER_FILE:
        raise FileError(path, None, f"holds more than the limit of {limits.RULES_PER_FILE:,} rules")
    return file


def _parse(path: Path, text: str) -> Json:
    def refuse(constant: str) -> NoReturn:
        raise json.JSONDecodeError(f"{constant} is not JSON", text, text.index(constant))

    try:
        # JSON has one kind of number, and Python's int refuses very long ones.
        contents = json.loads(text, parse_constant=refuse, parse_int=_number)
    except json.JSONDecodeError as error:
        raise SkippedFileError(path, *_explain(error)) from error
    except RecursionError as error:
        raise FileError(path, None, "is nested too deeply to be read") from error
    if not isinstance(contents, dict):
        raise SkippedFileError(path, 1, 'the file must hold one object, as in {"permissions": {}}')
    return contents


def _number(digits: str) -> float:
    return int(digits) if len(digits) < 100 else float(digits)


def _explain(error: json.JSONDecodeError) -> tuple[int, str]:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if "trailing comma" in error.msg or (before.endswith(",") and rest.startswith(("]", "}"))):
        line = error.lineno if rest.startswith(",") else before.count("\n") + 1
        return line, "a trailing comma, which JSON does not allow; remove it"
    if "',' delimiter" in error.msg and rest.startswith('"'):
        return before.count("\n") + 1, "a comma is missing after this value; add it"
    slips = (slip for sign, slip in _SLIPS.items() if re.match(sign, rest))
    return error.lineno, next(slips, f"invalid JSON ({error.msg}, column {error.colno})")


def _places(text: str) -> Iterator[tuple[At, int]]:
    """The line of each key and list member of valid JSON, which `json` does not keep."""
    trail: list[str | int] = []
    line, starts_member = 1, False
    for token in _TOKEN.findall(text):
        if token == "\n":
            line += 1
            continue
        if starts_member and token not in "]}":
            trail[-1] = trail[-1] + 1 if isinstance(trail[-1], int) else json.loads(token)
            if len(trail) <= DEEPEST:
                yield tuple(trail), line
        starts_member = token in ("{", "[", ",")
        if token in ("{", "["):
            trail.append("" if token == "{" else -1)
        elif token in ("}", "]"):
            trail.pop()
