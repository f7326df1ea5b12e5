"""A child process that can neither block permspec, fill its memory, nor outlive it.

Threads tend its pipes, as Windows cannot poll one.
"""

import os
import shlex
import shutil
import signal
import subprocess
import time
import weakref
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Condition, Thread
from typing import IO

from permspec.engines.supervised import EngineDiedError
from permspec.model.errors import EngineTimeoutError
from permspec.model.limits import MIB, PROTOCOL_LINE_BYTES

STDERR_KEPT = 2000
_CHUNK = 65_536
_EXIT_POLL = 0.1


class _Streams:
    """What the threads share. They hold no `Child`, so one that is dropped is killed."""

    def __init__(self) -> None:
        self.changed = Condition()
        self.unsent: SimpleQueue[bytes | None] = SimpleQueue()
        self.output, self.errors = bytearray(), b""
        self.lines = 0
        self.output_ended = self.errors_ended = self.is_abandoned = False

    @property
    def is_full(self) -> bool:
        return len(self.output) > PROTOCOL_LINE_BYTES

    def write_input(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while (data := self.unsent.get()) is not None:
                left = memoryview(data)
                while left:
                    left = left[pipe.write(left) :]

    def read_output(self, pipe: IO[bytes]) -> None:
        with pipe:
            while not self.output_ended and not self.is_abandoned:
                data = pipe.read(_CHUNK)
                with self.changed:
                    self.output += data
                    self.lines += data.count(b"\n")
                    self.output_ended = not data
                    self.changed.notify_all()
                    self.changed.wait_for(lambda: not self.is_full or self.is_abandoned)

    def read_errors(self, pipe: IO[bytes], echo: bool) -> None:
        with pipe:
            while not self.is_abandoned and (data := pipe.read(_CHUNK)):
                self.errors = (self.errors + data)[-STDERR_KEPT:]
                if echo:
                    with suppress(OSError):
                        os.write(2, data)
        with self.changed:
            self.errors_ended = True
            self.changed.notify_all()


class Child:
    """A shell command, or a program and its arguments, in a process group of its own."""

    def __init__(
        self,
        command: str | list[str],
        cwd: Path,
        env: Mapping[str, str] | None = None,
        *,
        echo_stderr: bool = False,
    ) -> None:
        self._process = process = subprocess.Popen(
            f"exec {command}" if _shell_can_step_aside(command) else command,
            shell=isinstance(command, str),
            cwd=cwd,
            env=env,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        self._streams = streams = _Streams()
        self.kill = weakref.finalize(self, _kill, process, streams)
        Thread(target=streams.write_input, args=[process.stdin], daemon=True).start()
        Thread(target=streams.read_output, args=[process.stdout], daemon=True).start()
        Thread(target=streams.read_errors, args=[process.stderr, echo_stderr], daemon=True).start()

    @property
    def stderr(self) -> str:
        """The end of what it wrote to stderr since the last `forget_stderr`."""
        return self._streams.errors.decode(errors="replace").strip()

    def forget_stderr(self) -> None:
        self._streams.errors = b""

    def with_stderr(self, cause: str) -> str:
        return f"{cause}; its stderr ends:\n{self.stderr}" if self.stderr else cause

    def send(self, data: bytes) -> None:
        self._streams.unsent.put(data)

    def read_line(self, timeout: float) -> bytes:
        streams = self._streams
        self._await(lambda: bool(streams.lines) or streams.output_ended, timeout)
        if not streams.lines:
            raise EngineDiedError(self.with_stderr(self._how_it_ended()))
        with streams.changed:
            end = streams.output.index(b"\n")
            line = bytes(streams.output[:end])
            del streams.output[: end + 1]
            streams.lines -= 1
            streams.changed.notify_all()
        return line

    def has_unread_output(self) -> bool:
        return bool(self._streams.output)

    def communicate(self, data: bytes, timeout: float) -> tuple[int, bytes]:
        """Send all its input, and read its exit status and all its output."""
        streams, deadline = self._streams, time.monotonic() + timeout
        streams.unsent.put(data)
        streams.unsent.put(None)
        self._await(lambda: streams.output_ended and streams.errors_ended, timeout)
        try:
            return self._process.wait(max(deadline - time.monotonic(), 0)), bytes(streams.output)
        except subprocess.TimeoutExpired:
            raise self._timed_out(timeout) from None

    def close(self) -> None:
        """End its input, give it a moment to save what it must, and kill what is left."""
        try:
            self._streams.unsent.put(None)
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
            self._await_end_of_stderr(_EXIT_POLL)
        finally:
            self.kill()

    def _await(self, is_done: Callable[[], bool], timeout: float) -> None:
        streams, deadline = self._streams, time.monotonic() + timeout
        with streams.changed:
            while not is_done():
                if streams.is_full:
                    most = PROTOCOL_LINE_BYTES // MIB
                    raise EngineDiedError(f"the answer is longer than {most} MiB")
                if (left := deadline - time.monotonic()) <= 0:
                    raise self._timed_out(timeout)
                if self._process.poll() is None:
                    streams.changed.wait(min(left, _EXIT_POLL))
                elif not streams.changed.wait(_EXIT_POLL):
                    # A process that it left behind holds the pipes open.
                    _kill_group(self._process)
                    streams.changed.wait_for(is_done, 1)
                    return

    def _await_end_of_stderr(self, timeout: float) -> None:
        with self._streams.changed:
            self._streams.changed.wait_for(lambda: self._streams.errors_ended, timeout)

    def _how_it_ended(self) -> str:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(0.5)
        self._await_end_of_stderr(0.5)
        status = self._process.returncode
        return "the engine closed its stdout" if status is None else f"the engine {ended(status)}"

    def _timed_out(self, timeout: float) -> EngineTimeoutError:
        is_unfinished = self._streams.output and not self._streams.lines
        hint = ", only a line with no newline at its end" if is_unfinished else ""
        return EngineTimeoutError(self.with_stderr(f"no answer within {timeout:g} s{hint}"))


def ended(status: int) -> str:
    return f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"


def _shell_can_step_aside(command: str | list[str]) -> bool:
    """For one program it should, as it would otherwise hold a closed pipe open."""
    if not isinstance(command, str) or os.name != "posix":
        return False
    try:
        words = shlex.split(command)
    except ValueError:
        return False
    return bool(words and shutil.which(words[0])) and not set(command) & set(";|&(\n")


def _kill(process: "subprocess.Popen[bytes]", streams: _Streams) -> None:
    _kill_group(process)
    process.kill()
    process.wait()
    streams.unsent.put(None)
    with streams.changed:
        streams.is_abandoned = True
        streams.changed.notify_all()


def _kill_group(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        elif process.poll() is None:
            tree = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
            subprocess.run(tree, capture_output=True, check=False)
