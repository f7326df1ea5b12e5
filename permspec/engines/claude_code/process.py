"""One Claude Code process, spoken to in its documented stream of JSON lines."""

import io
import json
import os
import queue
import signal
import socket
import subprocess
import termios
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from permspec.engines.claude_code.api import ScriptedApi
from permspec.engines.claude_code.box import PYTHON
from permspec.model.calls import Json
from permspec.model.errors import EngineError, EngineTimeoutError

LAUNCHER = Path(__file__).with_name("launcher.py")

START_SECONDS = 60


class Process:
    def __init__(
        self,
        box: Sequence[str],
        argv: Sequence[str],
        env: dict[str, str],
        cwd: Path,
        log: Path,
        *,
        on_terminal: bool = False,
    ) -> None:
        self._log = log
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self.api: ScriptedApi | None = None
        self._channel, theirs = socket.socketpair()
        # Some releases open the file of an allowed `cat`. Unlike a pipe, a socket cannot be
        # opened as /dev/stdin, so no probe can block on the stream or take messages from it.
        self._input, stdin = _terminal() if on_terminal else _socket_pair()
        self._output, stdout = (_copy(self._input), _copy(stdin)) if on_terminal else _socket_pair()
        self._on_terminal, self._shown = on_terminal, bytearray()
        with theirs, stdin, stdout, log.open("wb") as stderr:
            self._child = subprocess.Popen(
                [*box, PYTHON, "-I", "-S", LAUNCHER, str(theirs.fileno()), *argv],
                cwd=cwd,
                env=env,
                stdin=stdin.fileno(),
                stdout=stdout.fileno(),
                stderr=stderr,
                pass_fds=[theirs.fileno()],
                start_new_session=True,
            )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def connect(self) -> ScriptedApi:
        if self.api is None:
            _, descriptors, _, _ = socket.recv_fds(self._channel, 1, 1)
            if not descriptors:
                raise self._ended()
            self.api = ScriptedApi(socket.socket(fileno=descriptors[0]))
        return self.api

    def send(self, *messages: Json) -> None:
        with suppress(ConnectionError):  # `receive` reports why it ended
            self.type("".join(f"{json.dumps(m)}\n" for m in messages))

    def type(self, text: str) -> None:
        rest = memoryview(text.encode())
        while rest:
            rest = rest[self._input.write(rest) :]

    def screen(self) -> str:
        """All that it has drawn on its terminal."""
        if self._child.poll() is not None:
            raise self._ended()
        return self._shown.decode(errors="replace")

    def receive(self, timeout: float, *, waited: float = 0) -> Json:
        try:
            line = self._lines.get(timeout=max(timeout - waited, 0))
        except queue.Empty:
            raise EngineTimeoutError(f"Claude Code gave no answer within {timeout:g} s") from None
        if not line:
            raise self._ended()
        try:
            return dict(json.loads(line))
        except (ValueError, TypeError):
            raise EngineError(f"Claude Code printed {line[:200]!r}, not a message") from None

    def stderr(self) -> str:
        return self._log.read_text(encoding="utf-8", errors="replace")

    def close(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._child.pid, signal.SIGKILL)
        # Its output ends when its last process has, and only then is the folder safe to remove.
        self._reader.join(START_SECONDS)
        with self._child, self._channel, self._input:
            if self.api:
                self.api.close()

    def _read(self) -> None:
        # A terminal reports the end of its last process as an error.
        with io.BufferedReader(self._output) as output, suppress(OSError):
            while self._on_terminal and (drawn := output.read1()):
                self._shown += drawn
            for line in output:
                self._lines.put(line)
        self._lines.put(b"")

    def _ended(self) -> EngineError:
        return EngineError(f"Claude Code ended: {self.stderr().strip()[-500:] or 'no message'}")


def _socket_pair() -> tuple[io.FileIO, io.FileIO]:
    ours, theirs = socket.socketpair()
    return io.FileIO(ours.detach(), "r+"), io.FileIO(theirs.detach(), "r+")


def _terminal() -> tuple[io.FileIO, io.FileIO]:
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (50, 200))
    return io.FileIO(ours, "r+"), io.FileIO(theirs, "r+")


def _copy(file: io.FileIO) -> io.FileIO:
    return io.FileIO(os.dup(file.fileno()), "r+")
