"""Patterns in which `*` stands for any text."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

Item = TypeVar("Item")

LITERAL_STAR = "\x01"
"""A star that is mere text is spelt this way in patterns and texts alike."""


def matches(pattern: str, text: str) -> bool:
    return matches_pieces(pattern.split("*"), text)


def matches_pieces(pieces: Sequence[str], text: str) -> bool:
    """Match a pattern that is split at its stars. The leftmost fit is best: none is retried."""
    if len(pieces) == 1:
        return text == pieces[0]
    first, *middle, last = pieces
    start, end = len(first), len(text) - len(last)
    if start > end or not text.startswith(first) or not text.endswith(last):
        return False
    for piece in middle:
        found = text.find(piece, start, end)
        if found < 0:
            return False
        start = found + len(piece)
    return True


class WildcardIndex(Generic[Item]):
    """Items filed under patterns. A look-up tries only those whose literal ends fit the text."""

    def __init__(self, entries: Iterable[tuple[str, Item]]) -> None:
        self._by_ends: dict[tuple[str, str], list[tuple[list[str], Item]]] = {}
        for pattern, item in entries:
            pieces = pattern.split("*")
            ends = (pieces[0], pieces[-1] if len(pieces) > 1 else "")
            self._by_ends.setdefault(ends, []).append((pieces, item))
        self._lengths = sorted({(len(head), len(tail)) for head, tail in self._by_ends})

    def matching(self, text: str) -> list[Item]:
        return [
            item
            for head, tail in self._lengths
            for pieces, item in self._by_ends.get((text[:head], text[len(text) - tail :]), ())
            if matches_pieces(pieces, text)
        ]

    def first(self, text: str) -> Item | None:
        return next(iter(self.matching(text)), None)
