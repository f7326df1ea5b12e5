"""The user's cache, into which engines are installed on first use."""

import json
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from permspec.model.errors import EngineError, EngineUnavailableError

_SIZES = ".permspec-sizes.json"


def cache_dir() -> Path:
    chosen = os.environ.get("PERMSPEC_CACHE") or user_cache_path("permspec")
    return Path(os.path.realpath(os.path.expanduser(chosen)))  # noqa: PTH111


def hypothesis_storage() -> dict[str, str]:
    """The variable without which Hypothesis leaves a folder where the user runs permspec."""
    return {"HYPOTHESIS_STORAGE_DIRECTORY": str(cache_dir() / "hypothesis")}


def installed(name: str, install: Callable[[Path], None]) -> Path:
    """The cache folder `name`, filled by `install` if new. It is there whole or not at all."""
    folder = cache_dir() / name
    try:
        if not os.path.lexists(folder):
            folder.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{folder}.lock"):
                if not os.path.lexists(folder):
                    _fill(folder, install)
    except OSError as error:
        raise EngineUnavailableError(
            f"cannot install into the cache {cache_dir()}: {error.strerror or error}; "
            "set PERMSPEC_CACHE to a folder that can be written"
        ) from error
    with blaming_the_cache(folder):
        _require_whole(folder)
    return folder


@contextmanager
def blaming_the_cache(folder: Path | None) -> Iterator[None]:
    """Around the start of an engine that lies in `folder`: a failure also says how to mend it."""
    try:
        yield
    except (EngineError, EngineUnavailableError, OSError) as error:
        if folder is None:
            raise
        raise EngineUnavailableError(
            f"{str(error).rstrip('.')}. The engine's copy in the cache may be damaged: "
            f"remove {folder}, and the next run installs it again"
        ) from error


def _fill(folder: Path, install: Callable[[Path], None]) -> None:
    draft = folder.with_name(f".installing-{folder.name}")
    shutil.rmtree(draft, ignore_errors=True)  # left by an install that was killed
    draft.mkdir()
    try:
        install(draft)
        sizes = {
            path.relative_to(draft).as_posix(): path.stat().st_size
            for path in draft.rglob("*")
            # A link may lead to the system's Python, which also rewrites its compiled files.
            if path.is_file() and not path.is_symlink() and path.suffix != ".pyc"
        }
        (draft / _SIZES).write_text(json.dumps(sizes), encoding="utf-8")
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _require_whole(folder: Path) -> None:
    """A cleaner of old files, or a CI cache restored in part, can spoil an entry later."""
    if not (folder.is_dir() and any(folder.iterdir())):
        raise EngineUnavailableError("the engine's files are missing")
    if not (folder / _SIZES).exists():
        return
    try:
        sizes = dict(json.loads((folder / _SIZES).read_bytes()))
    except (ValueError, TypeError) as error:
        raise EngineUnavailableError(f"{_SIZES} cannot be read") from error
    for name, size in sizes.items():
        if not (folder / name).is_file() or (folder / name).stat().st_size != size:
            raise EngineUnavailableError(f"{name} is missing, or not as it was installed")


def announce(message: str) -> None:
    """Progress and notices go to stderr, since stdout may be the protocol's."""
    print(f"permspec: {message}", file=sys.stderr, flush=True)
