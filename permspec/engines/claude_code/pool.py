"""The running sessions, few enough to bound memory."""

from collections.abc import Callable
from dataclasses import dataclass

from permspec.engines.claude_code.session import Session
from permspec.model.calls import Request

KEPT_SHARED, KEPT_EXACT = 8, 3
"""Counted apart, so that a run of one-off set-ups does not push out the shared sessions."""


@dataclass(frozen=True)
class Launch:
    setup: Request
    shared: bool


class Pool:
    def __init__(self, start: Callable[[Launch], Session]) -> None:
        self._start = start
        self._sessions: dict[bool, dict[str, Session]] = {True: {}, False: {}}

    def session_for(self, launch: Launch) -> Session:
        """Returns at once: a new process goes on starting in the background."""
        sessions, key = self._sessions[launch.shared], repr(launch.setup)
        if key not in sessions and len(sessions) >= (KEPT_SHARED if launch.shared else KEPT_EXACT):
            _end(sessions, next(iter(sessions)))
        session = sessions.pop(key) if key in sessions else self._start(launch)
        sessions[key] = session  # last, as the most recently used
        return session

    def end(self, launch: Launch) -> None:
        _end(self._sessions[launch.shared], repr(launch.setup))

    def end_all(self) -> None:
        for sessions in self._sessions.values():
            for key in list(sessions):
                _end(sessions, key)


def _end(sessions: dict[str, Session], key: str) -> None:
    # Closed before it is forgotten, so that an interrupt here leaves it to `end_all`.
    if key in sessions:
        sessions[key].close()
        del sessions[key]
