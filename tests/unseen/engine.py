"""The reference as the faults see it. A request is here a dict of the fields of `Request`."""

import json
from dataclasses import replace
from functools import lru_cache

from permspec.engines.reference import ReferenceEngine
from permspec.model.calls import Request
from permspec.model.engine import Engine


class FaultyEngine(Engine):
    def __init__(self, name, decide):
        self.name = name
        self._decide = decide

    def evaluate(self, request):
        fields = vars(request)
        true, bent = reference(fields), self._decide(fields)
        # A bent request may warn or explain differently, which must not give the fault away.
        return true if bent.decision == true.decision else replace(bent, warnings=true.warnings)


def reference(request):
    return _answer(json.dumps(request))


@lru_cache(maxsize=20_000)
def _answer(fields):
    """Cached, because most faults leave most requests as they are."""
    return ReferenceEngine().evaluate(Request(**json.loads(fields)))
