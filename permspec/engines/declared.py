"""Reads the capabilities that an engine, or its user, declares."""

from difflib import get_close_matches
from fnmatch import fnmatchcase

from permspec.model.capabilities import CAPABILITIES
from permspec.model.errors import EngineUnavailableError

_FAMILIES = ("tool:", "scope:", "mode:")


def read_capabilities(declared: object) -> frozenset[str] | None:
    """Full names, from a list or from text with commas. None declares everything.

    `*` is a wildcard, and a leading `-` takes away. Every probe needs a tool, a scope and a mode,
    so a list that is silent on one of these families has all of it.
    """
    if declared is None:
        return None
    entries = [declared] if isinstance(declared, str) else declared
    if not isinstance(entries, list | tuple | set | frozenset):
        raise EngineUnavailableError(f"capabilities must be a list of names, not {declared!r:.80}")
    names = sorted(name for entry in entries for name in str(entry).replace(",", " ").split())
    if not names:
        return frozenset()
    added = {full for name in names if name[0] != "-" for full in _matching(name)}
    removed = {full for name in names if name[0] == "-" for full in _matching(name[1:])}
    silent = tuple(f for f in _FAMILIES if not any(name.startswith(f) for name in added))
    implied = {name for name in CAPABILITIES if not added or name.startswith(silent)}
    return frozenset((added | implied) - removed)


def _matching(pattern: str) -> list[str]:
    if found := [name for name in CAPABILITIES if fnmatchcase(name, pattern)]:
        return found
    near = [name for name in CAPABILITIES if name.lower().endswith(f":{pattern.lower()}")]
    near = near or get_close_matches(pattern, CAPABILITIES, n=1, cutoff=0.8)
    advice = f"did you mean {near[0]}?" if near else f"use some of {', '.join(CAPABILITIES)}"
    raise EngineUnavailableError(f"unknown capability {pattern!r:.80}: {advice}")
