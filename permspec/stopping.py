"""A run that is told to stop cleans up first, in each of its processes."""

import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from permspec.scratch import RUN_FOLDER, scratch_folder

_SIGNALS = [stop for stop in signal.Signals if stop.name in ("SIGINT", "SIGTERM", "SIGHUP")]
_CLEAN_UP_SECONDS = 5
_WATCH_SECONDS = 0.2
_STOPPED = "stopped"


@contextmanager
def interruptible(on_stop: Callable[[], object] = lambda: None) -> Iterator[None]:
    """Within the block, SIGTERM and SIGHUP raise `KeyboardInterrupt`, as Ctrl-C does.

    A signal that is ignored, as under `nohup`, stays so.
    """
    deaf_until = 0.0

    def interrupt(*_: object) -> None:
        nonlocal deaf_until
        # `timeout` signals a process and then its group. The second must not end the clean-up.
        if time.monotonic() >= deaf_until:
            deaf_until = time.monotonic() + _CLEAN_UP_SECONDS
            on_stop()
            raise KeyboardInterrupt

    with ExitStack() as restore:
        if threading.current_thread() is threading.main_thread():
            for stop in _SIGNALS:
                if signal.getsignal(stop) not in (signal.SIG_IGN, None):
                    restore.callback(signal.signal, stop, signal.signal(stop, interrupt))
        yield


def leave_nothing(*, worker: bool = False) -> Callable[[], None]:
    """Call this first in each process of a run, before workers start, and what it returns last.

    In between, the process is `interruptible`, and a signal to the first process alone reaches
    its workers too. Every `scratch_folder` lies in one that the first process removes, so that
    a worker that was killed leaves none either.
    """
    with ExitStack() as stack:
        if worker and RUN_FOLDER in os.environ:
            stack.enter_context(interruptible())
            stack.enter_context(_stopping_on(Path(os.environ[RUN_FOLDER], _STOPPED)))
        else:
            scratch = scratch_folder()

            def tell_workers() -> None:
                with suppress(OSError):  # the folder is gone, and so are they
                    Path(scratch.name, _STOPPED).touch()

            stack.enter_context(interruptible(tell_workers))
            stack.enter_context(_variable(RUN_FOLDER, stack.enter_context(scratch)))
        return stack.pop_all().close


@contextmanager
def _stopping_on(sign: Path) -> Iterator[None]:
    done = threading.Event()

    def watch() -> None:
        while not done.wait(_WATCH_SECONDS):
            if sign.exists():
                os.kill(os.getpid(), signal.SIGTERM)
                return

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()


@contextmanager
def _variable(name: str, value: str) -> Iterator[None]:
    before = os.environ.get(name)
    os.environ[name] = value
    try:
        yield
    finally:
        if before is None:
            del os.environ[name]
        else:
            os.environ[name] = before
