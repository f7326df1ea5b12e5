"""Asks the real release whether a value voids its settings file, at each place of the key table.

`python -m benchmarks.settings_keys` tries every place with every sample value.
"""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple
from unittest import mock

from permspec.engines import open_engine
from permspec.engines.claude_code import launch, settings
from permspec.engines.claude_code.box import why_no_box
from permspec.model.calls import Answer, Json, Request
from permspec.model.errors import EngineUnavailableError
from permspec.model.settings import is_void
from permspec.model.settings.keys import SETTINGS
from permspec.model.settings.shapes import Choice, Either, ListOf, Object, Shape, Tagged, Wrapper

VALUES: tuple[Any, ...] = (None, True, 1, 0, -1, 1.5, "true", "", [], {})
_SCOPES = ("user", "project", "local")


class Place(NamedTuple):
    shape: Shape
    file_with: Callable[[Any], Any]

    def good_files(self) -> list[Json]:
        values = self.shape.words if isinstance(self.shape, Choice) else [self.shape.example]
        return list(map(self.file_with, values))

    def bad_files(self) -> list[Json]:
        required = self.shape.required if isinstance(self.shape, Object) else ()
        lacking = [{k: v for k, v in self.shape.example.items() if k != key} for key in required]
        misfits = [value for value in VALUES if not self.shape.fits(value)]
        return list(map(self.file_with, [*misfits, *lacking]))

    def all_files(self) -> list[Json]:
        fitting = map(self.file_with, filter(self.shape.fits, VALUES))
        return [*self.good_files(), *fitting, *self.bad_files()]


def places() -> list[Place]:
    return list(_places_within(Place(SETTINGS, lambda value: value), set()))


def _places_within(place: Place, seen: set[int]) -> Iterator[Place]:
    """An object that several keys share is entered once."""
    shape, file_with = place
    while isinstance(shape, Wrapper):
        shape = shape.inner
    if isinstance(shape, Either | Tagged):
        for kind in shape.shapes if isinstance(shape, Either) else shape.kinds.values():
            yield from _places_within(Place(kind, file_with), seen)
    for inner, holder_of in _parts(shape, seen):
        part = Place(_unwrapped(inner), lambda value, hold=holder_of: file_with(hold(value)))  # type: ignore[misc]
        yield part
        yield from _places_within(part, seen)


def _parts(shape: Shape, seen: set[int]) -> Iterator[tuple[Shape, Callable[..., Any]]]:
    if isinstance(shape, ListOf):
        yield shape.member, lambda value: [value]
    elif isinstance(shape, Object) and id(shape) not in seen:
        seen.add(id(shape))
        for key, inner in ({"other": shape.others} if shape.others else shape.keys).items():
            yield inner, lambda value, key=key: shape.example | {key: value}


def _unwrapped(shape: Shape) -> Shape:
    return _unwrapped(shape.inner) if isinstance(shape, Wrapper) else shape


def misjudged(files: Sequence[Json]) -> Iterator[str]:
    """The files about which the release and the table differ. They reach it unredacted."""
    if reason := why_no_box():
        raise EngineUnavailableError(reason)
    with (
        mock.patch.object(settings, "inert", lambda contents, scope="": dict(contents)),
        mock.patch.object(launch, "_beyond_rules", lambda contents: {}),  # so one process serves
        open_engine("claude-code", timeout=60) as engine,
    ):
        for batch, together in enumerate(_batches(files)):
            start = batch * len(_SCOPES)
            tried = dict(enumerate(together, start))
            setup = {_SCOPES[n - start]: _with_rule(file, n) for n, file in tried.items()}
            calls = [_reading(number, setup) for number in tried]
            for file, answer in zip(together, engine.evaluate_many(calls), strict=True):
                if not isinstance(answer, Answer) or (answer.decision == "allow") != is_void(file):
                    yield f"{json.dumps(file)}: void by the table: {is_void(file)}; {answer}"


def _batches(files: Sequence[Json]) -> Iterator[list[Json]]:
    """One file for each scope. A hook that blocks would answer for its neighbours too."""
    yield from ([file] for file in files if "onFailure" in str(file))
    plain = [file for file in files if "onFailure" not in str(file)]
    yield from (plain[n : n + len(_SCOPES)] for n in range(0, len(plain), len(_SCOPES)))


def _with_rule(file: Json, number: int) -> Json:
    permissions = file.get("permissions", {})
    if not isinstance(permissions, dict):
        return file
    kind = "ask" if "deny" in permissions else "deny"
    return file | {"permissions": permissions | {kind: [f"Read(//project/{number})"]}}


def _reading(number: int, setup: dict[str, Json]) -> Request:
    call = {"file_path": f"/project/{number}"}
    return Request("Read", call, setup, cwd="/project", home="/home/a", files={"/project/": ""})


if __name__ == "__main__":
    tried = [file for place in places() for file in place.all_files()]
    wrong = list(misjudged(tried))
    print(*wrong, f"{len(places())} places, {len(tried)} files, {len(wrong)} misjudged", sep="\n")
    sys.exit(bool(wrong))
