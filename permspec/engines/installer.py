"""Runs a package manager, for a limited time."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from permspec.model.errors import EngineUnavailableError

_DEFAULT_SECONDS = 600
_SECONDS_VARIABLE = "PERMSPEC_INSTALL_TIMEOUT"


def run_installer(
    argv: Sequence[str | Path], cwd: Path | None = None
) -> subprocess.CompletedProcess[str]:
    """Whatever it started ends with it, also on a time-out or an interrupt."""
    seconds, name = _allowed_seconds(), " ".join([Path(argv[0]).name, *map(str, argv[1:3])])
    try:
        process = subprocess.Popen(
            argv,
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,
        )
    except OSError as error:
        raise EngineUnavailableError(f"cannot start {argv[0]}: {error.strerror}") from error
    with process:
        try:
            output = process.communicate(timeout=seconds)
        except subprocess.TimeoutExpired:
            raise EngineUnavailableError(
                f"`{name}` did not finish within {seconds} s: check that its registry can be "
                f"reached, or set {_SECONDS_VARIABLE} to more seconds"
            ) from None
        finally:
            with suppress(ProcessLookupError, PermissionError):
                if sys.platform == "win32":
                    process.kill()
                else:
                    os.killpg(process.pid, signal.SIGKILL)
    return subprocess.CompletedProcess(argv, process.returncode, *output)


def _allowed_seconds() -> int:
    given = os.environ.get(_SECONDS_VARIABLE) or str(_DEFAULT_SECONDS)
    with suppress(ValueError):
        if 0 < int(given) <= 86_400:
            return int(given)
    raise EngineUnavailableError(f"{_SECONDS_VARIABLE} takes 1 to 86400 seconds, not {given!r}")
