"""A release whose answers are kept on disk, so that a long run can be stopped and taken up."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from permspec.engines import open_engine
from permspec.engines.workspace import Workspace
from permspec.model.calls import Answer, Json, Request
from permspec.model.engine import BatchingEngine, Engine
from permspec.model.errors import EngineError, EngineTimeoutError, ProtocolError
from permspec.model.wire import answer_from_wire, answer_to_wire, request_to_wire

TIMEOUT = 90.0


class RememberedRelease(BatchingEngine):
    """Answers are kept by the whole request, so a changed case is asked again."""

    def __init__(self, release: str, workspace: Workspace, folder: Path) -> None:
        self._release, self._workspace = release, workspace
        self._engine: Engine | None = None
        self._file = folder / f"{release}.jsonl"
        self._known: dict[str, Json] = {}
        folder.mkdir(parents=True, exist_ok=True)
        self._file.touch()
        for line in self._file.read_text().splitlines():
            with suppress(ValueError):  # the line that an interrupted run was writing
                self._known |= json.loads(line)

    def evaluate_many(self, requests: Sequence[Request]) -> list[Answer | EngineError]:
        keys = list(map(self._key, requests))
        new = {key: r for key, r in zip(keys, requests, strict=True) if key not in self._known}
        if new:
            self._ask(new)
        return list(map(self._recall, keys))

    def close(self) -> None:
        if self._engine:
            self._engine.close()

    def _key(self, request: Request) -> str:
        text = self._workspace.unplace(json.dumps(request_to_wire(request), sort_keys=True))
        return hashlib.sha256(text.encode()).hexdigest()[:24]

    def _ask(self, requests: dict[str, Request]) -> None:
        self._engine = self._engine or open_engine(f"claude-code@{self._release}", timeout=TIMEOUT)
        answers = self._engine.evaluate_many(list(requests.values()))
        learnt = {
            key: answer_to_wire(answer) if isinstance(answer, Answer) else {"error": str(answer)}
            for key, answer in zip(requests, answers, strict=True)
            if not isinstance(answer, EngineTimeoutError)  # the machine's fault, most likely
        }
        self._known |= learnt
        with self._file.open("a") as file:
            file.write(f"\n{json.dumps(learnt)}")

    def _recall(self, key: str) -> Answer | EngineError:
        if key not in self._known:
            return EngineTimeoutError(f"no answer within {TIMEOUT:g} s")
        try:
            return answer_from_wire(self._known[key])
        except ProtocolError:
            return EngineError(self._known[key]["error"])
