"""What the suite asks of anything that decides tool calls."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Self

from permspec.model.calls import Answer, Request
from permspec.model.capabilities import missing
from permspec.model.errors import EngineError

DEFAULT_TIMEOUT = 10.0


class Engine(ABC):
    """An open engine. Close it, or use it in a `with` block."""

    name: str = "engine"
    version: str = ""
    capabilities: frozenset[str] | None = None
    """None declares them all."""
    may_remember = False
    """Whether it is somebody else's long-lived process, in which a call may leave a trace."""

    @abstractmethod
    def evaluate(self, request: Request) -> Answer:
        """Decide one call, or raise `EngineError`. The engine stays usable after one."""

    def evaluate_many(self, requests: Sequence[Request]) -> list[Answer | EngineError]:
        """Decide independent calls. Overridden where calls under one set-up are cheaper."""
        answers: list[Answer | EngineError] = []
        for request in requests:
            try:
                answers.append(self.evaluate(request))
            except EngineError as error:
                answers.append(error)
        return answers

    def why_skipped(self, request: Request) -> str | None:
        """Why the call is not put to this engine. To decline any other call is a failure."""
        lacking = missing(request, self.capabilities)
        return f"needs {', '.join(lacking)}" if lacking else None

    def process_key(self, request: Request) -> str:
        """Equal for calls that are cheaper together. A long run is sorted by it."""
        return ""

    def restart(self) -> None:  # noqa: B027 - most engines keep no state
        """Drop all state, so that the next call is decided by a fresh process."""

    def close(self) -> None:  # noqa: B027 - most engines hold nothing
        """End the engine's processes and remove its files."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class BatchingEngine(Engine):
    """An engine to which one call is a batch of one."""

    def evaluate(self, request: Request) -> Answer:
        (answer,) = self.evaluate_many([request])
        if isinstance(answer, EngineError):
            raise answer
        return answer

    @abstractmethod
    def evaluate_many(self, requests: Sequence[Request]) -> list[Answer | EngineError]: ...
