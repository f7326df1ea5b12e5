"""Gives up on somebody else's program when it keeps failing."""

from collections.abc import Callable
from typing import NoReturn

from permspec.model.errors import EngineError, EngineTimeoutError, EngineUnavailableError

CHECK_EVERY = 3
"""After so many deaths in a row, the engine must show that it can still answer anything at all."""

MOST_TIMEOUTS_IN_A_ROW = 30
MOST_SECONDS_LOST_IN_A_ROW = 120


class EngineDiedError(EngineError):
    """The engine ended, or its output can no longer be trusted to belong to the next call."""


DEATHS = (EngineDiedError, EngineTimeoutError)


class Supervisor:
    """Counts the deaths since the last answer."""

    def __init__(self, name: str, timeout: float, can_answer: Callable[[], bool]) -> None:
        self._name, self._can_answer = name, can_answer
        self._most_timeouts = min(MOST_TIMEOUTS_IN_A_ROW, MOST_SECONDS_LOST_IN_A_ROW / timeout)
        self._deaths = self._timeouts = 0

    def answered(self) -> None:
        self._deaths = self._timeouts = 0

    def died(self, error: EngineError) -> None:
        """Raises `EngineUnavailableError` when the run should end."""
        self._deaths += 1
        self._timeouts += isinstance(error, EngineTimeoutError)
        if self._timeouts > max(self._most_timeouts, 1):
            self._give_up(error)
        # One kind of input may kill a sound engine any number of times running.
        if self._deaths % CHECK_EVERY == 0 and not self._can_answer():
            self._give_up(error)

    def _give_up(self, error: EngineError) -> NoReturn:
        message = f"{self._name} keeps dying: {self._deaths} calls in a row failed. Last, {error}"
        raise EngineUnavailableError(message) from error
