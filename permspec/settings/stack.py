"""Several settings files as the set-up of one request, and the way back from a rule to its line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from permspec.model.calls import DECISIONS, Decision, Json, Request
from permspec.reference.settings_file import SettingsFile, SkippedFileError, scope_contents
from permspec.reference.validity import usable

RULES_LOCK = "allowManagedPermissionRulesOnly"

_FROM_SOURCE = re.compile(r"^(Read|Edit)\(/(?!/)")


class Layer(NamedTuple):
    scope: str
    file: SettingsFile


class Entry(NamedTuple):
    """A rule where it was written."""

    scope: str
    file: SettingsFile
    kind: Decision
    position: int
    text: str

    @property
    def line(self) -> int:
        return self.file.line_of("permissions", self.kind, self.position)

    @property
    def described(self) -> str:
        return f"{self.kind} rule {self.text} ({self.scope}, {self.file.path}:{self.line})"


@dataclass(frozen=True)
class Stack:
    layers: tuple[Layer, ...]
    """Within one scope, a later file overrides an earlier one."""
    skipped: tuple[tuple[str, SkippedFileError], ...]
    """The files that Claude Code would make no use of, each with its scope."""
    trusted: bool
    git: Json
    unused: Path | None = None
    """The project file at the repository's root, if the session starts below it."""

    @property
    def is_locked(self) -> bool:
        """Whether only the managed rules are loaded."""
        files = [file.contents for scope, file in self.layers if scope == "managed"]
        return usable(scope_contents("managed", files), "managed").get(RULES_LOCK) is True

    def require_readable(self) -> None:
        for _, error in self.skipped:
            raise error

    def entries(self) -> Iterator[Entry]:
        for scope, file in self.layers:
            for kind, position, text in file.entries():
                if isinstance(text, str):
                    yield Entry(scope, file, kind, position, text)

    def entry_of(self, text: str, scope: str | None, kind: str | None) -> Entry | None:
        """Where a rule that an engine names was written."""
        held = (e for e in self.entries() if scope in (None, e.scope) and kind in (None, e.kind))
        return next((e for e in held if text in (e.text, _anchored(e.text, e.scope, e.file))), None)

    def portable_request(self) -> Request:
        """The settings in a scratch project and home, with no call yet."""
        return self._request([(scope, file.contents) for scope, file in self._parsed_layers()])

    def local_request(self) -> Request:
        """The settings in the current directory and the real home, with no call yet."""
        request = self._request([(one.scope, _with_anchors(one)) for one in self._parsed_layers()])
        return replace(request, cwd=str(Path.cwd()), home=str(Path.home().resolve()), git=self.git)

    def _parsed_layers(self) -> list[Layer]:
        """With the files that a bad value voids: whether it does is for the engine to say."""
        void = [Layer(scope, error.file) for scope, error in self.skipped if error.file]
        return [*void, *self.layers]

    def _request(self, files: list[tuple[str, Json]]) -> Request:
        settings = {
            scope: scope_contents(scope, [contents for of, contents in files if of == scope])
            for scope in dict(files)
        }
        names_mode = any("defaultMode" in file.permissions for _, file in self._parsed_layers())
        return Request("", {}, settings, None if names_mode else "default", self.trusted)


def _with_anchors(layer: Layer) -> Json:
    anchored = {
        kind: [_anchored(rule, *layer) if isinstance(rule, str) else rule for rule in rules]
        for kind, rules in layer.file.permissions.items()
        if kind in DECISIONS and isinstance(rules, list)
    }
    changed = {"permissions": layer.file.permissions | anchored} if anchored else {}
    return layer.file.contents | changed


def _anchored(rule: str, scope: str, file: SettingsFile) -> str:
    """A `/path` of these scopes starts beside its file, of which an engine is not told."""
    if scope not in ("user", "cli") or not (start := _FROM_SOURCE.match(rule)):
        return rule
    folder = re.sub(r"[][*?\\]", r"\\\g<0>", str(file.path.absolute().parent.resolve()))
    return f"{start[0]}{folder.rstrip('/')}/{rule[start.end() :]}"
