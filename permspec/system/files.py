"""Reading a person's file within a limit, and replacing one without a moment of loss."""

import os
import shutil
import stat
import sys
from contextlib import suppress
from pathlib import Path

from permspec.model.errors import FileError
from permspec.model.limits import MIB


def read_text(path: Path, limit: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
        if len(data) > limit:
            raise FileError(path, None, f"is larger than the limit of {limit // MIB} MiB")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise FileError(path, None, f"cannot be read: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FileError(path, line, "is not UTF-8 text; save it as UTF-8") from error
    except ValueError as error:
        raise FileError(repr(str(path)), None, f"is no usable path: {error}") from error


def write_atomically(path: Path, text: str) -> None:
    """Replace a file whole. A stream, such as /dev/stdout or a FIFO, is written to instead."""
    data = text.encode(errors="backslashreplace")
    try:
        if is_stream(path):
            _write_to_stream(path, data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise FileError(path, None, f"cannot be written: {error.strerror}") from error


def is_stream(path: Path) -> bool:
    """Whether a path stands for something that a new file must not take the place of."""
    try:
        return not stat.S_ISREG(path.stat().st_mode) or _own_descriptor(path) is not None
    except FileNotFoundError:
        return False


def _own_descriptor(path: Path) -> int | None:
    """The descriptor by which the shell handed this file over, as in `>> log` or `3>> log`."""
    for descriptor in (1, 2):
        with suppress(OSError):
            if os.path.samestat(path.stat(), os.fstat(descriptor)):
                return descriptor
    while os.path.realpath(path.parent) != os.path.realpath("/dev/fd"):
        if not path.is_symlink():
            return None
        path = path.parent / path.readlink()
    return int(path.name) if path.name.isdecimal() else None


def _write_to_stream(path: Path, data: bytes) -> None:
    # Opened anew, a file would have a position of its own, and the two would write over each other.
    descriptor = _own_descriptor(path)
    for printed in filter(None, (sys.stdout, sys.stderr)):
        printed.flush()
    with path.open("wb") if descriptor is None else os.fdopen(os.dup(descriptor), "wb") as stream:
        stream.write(data)


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        with draft.open("wb") as file:
            with suppress(OSError):  # a new file, or a file system without modes
                shutil.copymode(target, draft)
            file.write(data)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
