"""Keys that Claude Code does not know where they stand, and where each was meant to be."""

import re
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from typing import Any

from permspec.model.settings.keys import SETTINGS
from permspec.model.settings.shapes import At, Either, ListOf, Object, Shape, Tagged, Wrapper

BLOCKS: tuple[At, ...] = (
    *((), ("permissions",), ("hooks",), ("sandbox",)),
    *(("sandbox", "network"), ("sandbox", "filesystem")),
)
"""The objects between which a key can stray."""

# These say nothing of where they belong.
_COMMON_WORDS = ("enabled", "disabled")


def unknown_keys(
    value: Any, shape: Shape = SETTINGS, at: At = ()
) -> Iterator[tuple[At, Collection[str]]]:
    """Each with the keys that its object may hold."""
    shape = _bare(shape, value)
    if isinstance(shape, ListOf) and isinstance(value, list):
        for index, member in enumerate(value):
            yield from unknown_keys(member, shape.member, (*at, index))
    elif isinstance(shape, Object) and isinstance(value, dict):
        for key, member in value.items():
            if inner := shape.keys.get(key, shape.others):
                yield from unknown_keys(member, inner, (*at, key))
            elif key[:1].strip().isalpha() or key[:1] == " ":  # `//` and `_` start comments
                yield (*at, key), shape.keys


def meant_place(at: At, siblings: Collection[str]) -> At | None:
    """The known key that differs least, in spelling or in place."""
    within, key = at[:-1], str(at[-1])
    elsewhere = _HOMES if within in BLOCKS else {}
    near: dict[str, At] = {name: (*within, name) for name in siblings}
    # The top level has so many keys that one of a newer release may well resemble another.
    for places, cutoff in (
        (near, 1),
        (elsewhere, 1),
        (near, 0.75 if within else 0.88),
        (elsewhere, 0.9),
    ):
        if name := nearest(key, places, cutoff):
            return places[name]
    return None


def nearest(typed: str, names: Iterable[str], cutoff: float) -> str | None:
    """Case, separators and two swapped letters do not count as a difference."""
    word, plain = _plain(typed), {_plain(name): name for name in names}
    swaps = (word[:n] + word[n : n + 2][::-1] + word[n + 2 :] for n in range(min(len(word), 60)))
    same = (spelling for spelling in (word, *swaps) if spelling in plain)
    found = next(same, None) or next(iter(get_close_matches(word, plain, 1, cutoff)), None)
    return plain[found] if found else None


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).lower()


def _bare(shape: Shape, value: Any) -> Shape:
    if isinstance(shape, Wrapper):
        return _bare(shape.inner, value)
    if isinstance(shape, Tagged) and isinstance(value, dict):
        return shape.kinds.get(str(value.get(shape.tag)), shape)
    if isinstance(shape, Either):
        return next((_bare(one, value) for one in shape.shapes if one.fits(value)), shape)
    return shape


def _keys_of(block: At) -> Iterable[str]:
    shape: Any = SETTINGS
    for step in block:
        shape = _bare(shape.keys[step], {})
    return [key for key in shape.keys if key not in _COMMON_WORDS]


_HOMES: dict[str, At] = {key: (*block, key) for block in BLOCKS for key in _keys_of(block)}
