"""The shapes that a setting can have. Each finds a value's faults, and blanks its free text."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from permspec.model.settings.events import EVENTS

At = tuple[str | int, ...]

STAND_IN = "true"
"""Takes the place of free text. As a command, it does nothing."""

DEEPEST = 12
"""No setting lies deeper in a file."""

_WORD = re.compile(r"[A-Za-z_ -]{0,24}|[\d.]{1,6}[a-z]?")
_HOOK_KEYS = frozenset({"hooks", *EVENTS})


class Fault(NamedTuple):
    at: At
    cause: str
    voids: bool = True
    """Whether it costs an ordinary file all its settings, and not this one alone."""

    def __str__(self) -> str:
        last = max(index for index, step in enumerate(self.at) if isinstance(step, str))
        within = f" (in {spelt(self.at[:last])})" if last else ""
        return f"'{spelt(self.at[last:])}' {self.cause}{within}"


def spelt(at: At) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in at)[1:]


def blanked(value: Any, depth: int = DEEPEST) -> Any:
    """A value of the same JSON types throughout that says nothing, but for where hooks lie."""
    if isinstance(value, dict) and depth:
        return {
            key if key in _HOOK_KEYS else f"key{index}": blanked(member, depth - 1)
            for index, (key, member) in enumerate(value.items())
        }
    if isinstance(value, list) and depth:
        return [blanked(member, depth - 1) for member in value]
    return value if _is_wordless(value) else STAND_IN


def _is_wordless(value: object) -> bool:
    """Whether a value can name no program, host or secret."""
    return not value or value in ("false", "disable") or not isinstance(value, str | dict | list)


def _names_hooks(value: Any, depth: int = DEEPEST) -> bool:
    if isinstance(value, dict) and not _HOOK_KEYS.isdisjoint(value):
        return True
    members = value.values() if isinstance(value, dict) else value
    is_open = depth > 0 and isinstance(value, dict | list)
    return is_open and any(_names_hooks(member, depth - 1) for member in members)


class Shape:
    """A value with no parts."""

    def __init__(self, wanted: str, fits: Callable[[Any], object], example: Any) -> None:
        self.wanted, self.fits, self.example = wanted, fits, example

    def faults(self, value: Any, at: At) -> Iterator[Fault]:
        if self.fits(value):
            yield from self._faults_within(value, at)
        else:
            yield Fault(at, f"must be {self.wanted}")

    def redacted(self, value: Any) -> Any:
        """A value with the same faults, and none of the free text."""
        return self._redacted_within(value) if self.fits(value) else self._redacted_misfit(value)

    def is_withheld(self, value: Any) -> bool:
        return False

    def _faults_within(self, value: Any, at: At) -> Iterator[Fault]:
        return iter(())

    def _redacted_within(self, value: Any) -> Any:
        return blanked(value) if isinstance(value, list) else value

    def _redacted_misfit(self, value: Any) -> Any:
        if not isinstance(value, str):
            return blanked(value)
        # Another release may know a word that this one does not.
        return value if _WORD.fullmatch(value) else "redacted"


class Number(Shape):
    def __init__(
        self, least: float | None = None, most: float | None = None, *, whole: bool = False
    ) -> None:
        def fits(value: Any) -> bool:
            return (
                type(value) in (int, float)
                and abs(value) != float("inf")
                and (least is None or value >= least)
                and (most is None or value <= most)
                and not (whole and (value % 1 or abs(value) >= 2**53))
            )

        bounds = [f"at {end} {n}" for end, n in (("least", least), ("most", most)) if n is not None]
        wanted = ", ".join(["a whole number" if whole else "a number", *bounds, "without quotes"])
        super().__init__(wanted, fits, least or 1)


class Choice(Shape):
    def __init__(self, *words: str) -> None:
        listed = ", ".join(map(json.dumps, words))
        super().__init__(f"one of {listed}" if words[1:] else listed, words.__contains__, words[0])
        self.words = words


class Text(Shape):
    """Free text, which may be a command or a secret. `example` is a harmless one that fits."""

    def __init__(
        self, wanted: str = "text in quotes", pattern: str = ".*", example: str = STAND_IN
    ) -> None:
        def fits(value: Any) -> object:
            return isinstance(value, str) and re.fullmatch(pattern, value, re.DOTALL | re.ASCII)

        super().__init__(wanted, fits, example)

    def _redacted_within(self, value: Any) -> Any:
        return value and self.example

    def _redacted_misfit(self, value: Any) -> Any:
        if not isinstance(value, str):
            return blanked(value)
        return next((text for text in (STAND_IN, "* *") if value and not self.fits(text)), "")


class _Container(Shape):
    def _redacted_misfit(self, value: Any) -> Any:
        return blanked(value)


class ListOf(_Container):
    def __init__(self, member: Shape) -> None:
        super().__init__("a list in [ ]", lambda value: isinstance(value, list), [member.example])
        self.member = member

    def _faults_within(self, value: Any, at: At) -> Iterator[Fault]:
        for index, member in enumerate(value):
            yield from self.member.faults(member, (*at, index))

    def _redacted_within(self, value: Any) -> Any:
        return list(map(self.member.redacted, value))


class Object(_Container):
    """`others` is the shape under any further key. Without it, such a key is passed over."""

    def __init__(
        self,
        keys: Mapping[str, Shape],
        required: tuple[str, ...] = (),
        others: Shape | None = None,
    ) -> None:
        example = {key: keys[key].example for key in required}
        super().__init__("an object in { }", lambda value: isinstance(value, dict), example)
        self.keys, self.required, self.others = keys, required, others

    def _faults_within(self, value: Any, at: At) -> Iterator[Fault]:
        for key, member in value.items():
            if shape := self.keys.get(key, self.others):
                yield from shape.faults(member, (*at, key))
        yield from (Fault(at, f"lacks '{key}'") for key in self.required if key not in value)

    def _redacted_within(self, value: Any) -> Any:
        kept = {}
        for index, (key, member) in enumerate(value.items()):
            shape = self.keys.get(key, self.others)
            if shape and not shape.is_withheld(member):
                kept[key if key in self.keys else f"key{index}"] = shape.redacted(member)
            # Of an unknown key nobody can say what its text would start, or which text would fit.
            elif not shape and (_is_wordless(member) or _names_hooks({key: member})):
                kept[key] = blanked(member)
        return kept


class Tagged(_Container):
    """An object whose other keys depend on the word under `tag`."""

    def __init__(self, tag: str, kinds: Mapping[str, Object]) -> None:
        self.tag, words = tag, Choice(*kinds)
        self.kinds = {
            word: Object({**kind.keys, tag: Choice(word)}, (tag, *kind.required))
            for word, kind in kinds.items()
        }
        self._untagged = Object({tag: words}, (tag,))
        example = self.kinds[words.example].example
        super().__init__(self._untagged.wanted, self._untagged.fits, example)

    def _faults_within(self, value: Any, at: At) -> Iterator[Fault]:
        return self._kind_of(value).faults(value, at)

    def _redacted_within(self, value: Any) -> Any:
        return self._kind_of(value).redacted(value)

    def _kind_of(self, value: Any) -> Object:
        word = value.get(self.tag)
        return self.kinds.get(word, self._untagged) if isinstance(word, str) else self._untagged


class Either(_Container):
    """One of several shapes that differ in their JSON type."""

    def __init__(self, *shapes: Shape) -> None:
        wanted = ", or ".join(shape.wanted for shape in shapes)
        super().__init__(wanted, self._shape_of, shapes[0].example)
        self.shapes = shapes

    def _faults_within(self, value: Any, at: At) -> Iterator[Fault]:
        return (self._shape_of(value) or self).faults(value, at)

    def _redacted_within(self, value: Any) -> Any:
        return (self._shape_of(value) or self).redacted(value)

    def _shape_of(self, value: Any) -> Shape | None:
        return next((shape for shape in self.shapes if shape.fits(value)), None)


class Wrapper(Shape):
    def __init__(self, inner: Shape) -> None:
        super().__init__(inner.wanted, inner.fits, inner.example)
        self.inner = inner

    def faults(self, value: Any, at: At) -> Iterator[Fault]:
        return self.inner.faults(value, at)

    def redacted(self, value: Any) -> Any:
        return self.inner.redacted(value)


class Forgiven(Wrapper):
    """Claude Code passes over a bad value here, and keeps the rest of the file."""

    def faults(self, value: Any, at: At) -> Iterator[Fault]:
        return (fault._replace(voids=False) for fault in self.inner.faults(value, at))


class Lenient(Wrapper):
    """A value of another type is passed over, though a fault within a fitting one is not."""

    def faults(self, value: Any, at: At) -> Iterator[Fault]:
        return (self.inner if self.fits(value) else Forgiven(self.inner)).faults(value, at)


class OrNull(Wrapper):
    def faults(self, value: Any, at: At) -> Iterator[Fault]:
        return iter(()) if value is None else self.inner.faults(value, at)


class Checked(Wrapper):
    """`check` finds the faults that lie between the parts of an object."""

    def __init__(self, inner: Shape, check: Callable[[Any, At], Iterator[Fault]]) -> None:
        super().__init__(inner)
        self._check = check

    def faults(self, value: Any, at: At) -> Iterator[Fault]:
        yield from self.inner.faults(value, at)
        if self.fits(value):
            yield from self._check(value, at)


class Kept(Wrapper):
    """A list whose texts decide calls, so that they are not redacted."""

    def redacted(self, value: Any) -> Any:
        if not isinstance(value, list):
            return blanked(value)
        return [member if isinstance(member, str) else blanked(member) for member in value]


class Withheld(Wrapper):
    """Even redacted it would start, reach or steer something. It stays only to void its file."""

    def is_withheld(self, value: Any) -> bool:
        return not any(fault.voids for fault in self.faults(value, ()))


class Disarmed(Wrapper):
    """A hook. Redacted, it has a condition that no call meets."""

    def redacted(self, value: Any) -> Any:
        kept = self.inner.redacted(value)
        is_valid = not any(self.faults(value, ()))
        return kept | {"if": STAND_IN} if is_valid else kept


def map_of(member: Shape) -> Object:
    return Object({}, others=member)


def each(shape: Shape, keys: str) -> dict[str, Shape]:
    return dict.fromkeys(keys.split(), shape)


SWITCH = Shape("true or false, without quotes", lambda value: isinstance(value, bool), False)
POSITIVE = Shape("a number above 0, without quotes", lambda v: Number().fits(v) and v > 0, 1)
TEXT = Text()
TEXTS = ListOf(TEXT)
FILLED = Text("text that is not empty", ".+")
URL = Text("a whole URL", r"\s*[A-Za-z][A-Za-z0-9+.-]*:.+", "about:blank")
