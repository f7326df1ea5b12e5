"""An engine that forgets the list that stops a call, when some things hold of the call."""

from collections.abc import Sequence
from dataclasses import replace

from benchmarks.drawn_faults.reading import things_of
from permspec.engines.reference import ReferenceEngine
from permspec.model.calls import Answer, Json, Request
from permspec.model.engine import BatchingEngine, Engine
from permspec.model.errors import EngineError


class Forgetful(BatchingEngine):
    """With no things given, it forgets on every call that a rule stops."""

    def __init__(self, base: Engine, things: frozenset[str] = frozenset()) -> None:
        self.name, self.capabilities = base.name, base.capabilities
        self._base, self._things, self._reference = base, things, ReferenceEngine()
        self._seen: dict[int, tuple[Request, frozenset[str]]] = {}

    def things_of(self, asked: Request | None) -> frozenset[str]:
        """Of a request that it was asked."""
        return self._seen[id(asked)][1] if id(asked) in self._seen else frozenset()

    def evaluate_many(self, requests: Sequence[Request]) -> list[Answer | EngineError]:
        return self._base.evaluate_many(list(map(self._as_read, requests)))

    def _as_read(self, request: Request) -> Request:
        things = things_of(request, self._reference.evaluate(request))
        self._seen[id(request)] = request, things
        if not things or not self._things <= things:
            return request
        kind = "deny" if "list=deny" in things else "ask"
        settings = {scope: _without(kind, file) for scope, file in request.settings.items()}
        return replace(request, settings=settings)


def _without(kind: str, file: Json) -> Json:
    if not isinstance(lists := file.get("permissions"), dict):
        return file
    return file | {"permissions": {key: rules for key, rules in lists.items() if key != kind}}
