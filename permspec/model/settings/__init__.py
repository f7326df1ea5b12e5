"""What Claude Code makes of the contents of a settings file. Every reader of one asks here."""

from collections.abc import Iterator

from permspec.model.calls import Json
from permspec.model.settings.keys import DECIDING_KEYS, PERMISSIONS, SETTINGS
from permspec.model.settings.shapes import Fault, blanked
from permspec.model.settings.stray_hooks import stray_hooks


def faults(contents: Json) -> Iterator[Fault]:
    yield from SETTINGS.faults(contents, ())
    yield from stray_hooks(contents)


def is_void(contents: Json) -> bool:
    """Whether Claude Code skips the whole file, unless it is a managed one."""
    return any(fault.voids for fault in faults(contents))


def deciding(contents: Json) -> Json:
    return {key: value for key, value in contents.items() if key in DECIDING_KEYS}


def redacted(contents: Json, *, managed: bool = False) -> Json:
    """A file that decides alike, and is void alike, but holds no secret and starts nothing."""
    # No value voids a managed file, and a bad one that fails closed may keep a session offline.
    wanted = (*DECIDING_KEYS, *PERMISSIONS.keys, "hooks")
    given = {key: value for key, value in contents.items() if not managed or key in wanted}
    kept: Json = SETTINGS.redacted(given)
    # Hooks that lie in a withheld setting must still void the file.
    holders = {str(fault.at[0]) for fault in stray_hooks(given)} - kept.keys()
    return kept | {key: blanked(given[key]) for key in holders}
