"""Skills on disk: their names, and the tools that they approve for a turn."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from permspec.model import limits
from permspec.model.calls import Json, Request
from permspec.reference.any_json import as_object, as_text, as_texts

_FRONT_MATTER = re.compile(r"--- *\n(.*?)\n---", re.DOTALL)


class Skill(NamedTuple):
    name: str
    scope: str
    front_matter: Json

    @property
    def names(self) -> list[str]:
        """Its folder's name, and the one that it displays."""
        return [self.name, *as_texts([self.front_matter.get("name")])]

    @property
    def allowed_tools(self) -> list[str]:
        value = self.front_matter.get("allowed-tools")
        return [value] if isinstance(value, str) else as_texts(value)


def name_in(tool_input: Json) -> str:
    return as_text(tool_input.get("skill")).strip().removeprefix("/")


def invoked(request: Request) -> list[Skill]:
    """The skills that earlier calls of this turn ran."""
    calls = [as_object(call.get("input")) for call in request.before if call.get("tool") == "Skill"]
    return [skill for call in calls if (skill := find(request, name_in(call)))]


def find(request: Request, name: str) -> Skill | None:
    return next((skill for skill in _installed(request) if name in skill.names), None)


def _installed(request: Request) -> Iterator[Skill]:
    for scope, folder in (("user", request.home), ("project", request.cwd)):
        for path in sorted(Path(folder).glob(".claude/skills/*/SKILL.md")):
            yield Skill(path.parent.name, scope, _front_matter(path))


def _front_matter(path: Path) -> Json:
    import yaml

    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            found = _FRONT_MATTER.match(file.read(limits.SETTINGS_FILE_BYTES))
        return as_object(found and yaml.load(found[1], yaml.BaseLoader))
    except (OSError, yaml.YAMLError, RecursionError):
        return {}
