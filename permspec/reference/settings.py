"""The settings files that a session loads, and their keys other than the rule lists."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from permspec.model.calls import SCOPES, Request
from permspec.reference.any_json import as_object, as_texts, parse_json
from permspec.reference.validity import usable

REPOSITORY_SCOPES = ("local", "project")
"""The files that can arrive with a clone."""
OWN_SCOPES = ("managed", "cli", "user")
ALWAYS_LOADED = ("managed", "cli")
LOCAL_FILE = ".claude/settings.local.json"

_parse_file = lru_cache(maxsize=2 * len(SCOPES))(parse_json)


class Settings:
    def __init__(self, request: Request) -> None:
        given = _given(request)
        self.files = {
            scope: usable(as_object(given[scope]), scope)
            for scope in SCOPES
            if scope in given and is_loaded(request, scope)
        }
        """By scope, the highest rank first."""
        self.permissions = {
            scope: as_object(contents.get("permissions")) for scope, contents in self.files.items()
        }

    def values(self, key: str, scopes: Collection[str] = SCOPES) -> list[object]:
        """What each file gives for a key of `permissions`, the highest rank first."""
        return [
            permissions[key]
            for scope, permissions in self.permissions.items()
            if key in permissions and scope in scopes
        ]

    def top_level(self, key: str, scopes: Collection[str] = SCOPES) -> list[object]:
        return [file[key] for scope, file in self.files.items() if key in file and scope in scopes]

    @property
    def block_reads(self) -> bool:
        return True in self.values("blockReadsOutsideWorkingDirectories")

    @property
    def block_writes(self) -> bool:
        return True in self.values("blockWritesOutsideWorkingDirectories")


def is_loaded(request: Request, scope: str) -> bool:
    if scope in ALWAYS_LOADED:
        return True
    sources = request.flags.get("setting_sources")
    return not request.flags.get("restricted") and (sources is None or scope in as_texts(sources))


def _given(request: Request) -> Mapping[str, object]:
    """Each scope's file. The local one may also be among the files at the repository's root."""
    texts = dict(request.settings_text)
    if request.git and "local" not in request.settings:
        at_root = request.files.get(f"{request.git.get('root')}/{LOCAL_FILE}")
        texts = ({"local": at_root} if at_root else {}) | texts
    parsed = {scope: _parse_file(text.removeprefix("\ufeff")) for scope, text in texts.items()}
    return {**request.settings, **parsed}
