"""A run that is told to stop cleans up first."""

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

_SIGNALS = [stop for stop in signal.Signals if stop.name in ("SIGINT", "SIGTERM", "SIGHUP")]
_CLEAN_UP_SECONDS = 5


@contextmanager
def interruptible() -> Iterator[None]:
    """Within the block, SIGTERM and SIGHUP raise `KeyboardInterrupt`, as Ctrl-C does.

    A signal that is ignored, as under `nohup`, stays so.
    """
    deaf_until = 0.0

    def interrupt(*_: object) -> None:
        nonlocal deaf_until
        # `timeout` signals a process and then its group. The second must not end the clean-up.
        if time.monotonic() >= deaf_until:
            deaf_until = time.monotonic() + _CLEAN_UP_SECONDS
            raise KeyboardInterrupt

    with ExitStack() as restore:
        if threading.current_thread() is threading.main_thread():
            for stop in _SIGNALS:
                if signal.getsignal(stop) not in (signal.SIG_IGN, None):
                    restore.callback(signal.signal, stop, signal.signal(stop, interrupt))
        yield
