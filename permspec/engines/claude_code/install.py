"""Releases of Claude Code, installed from npm into a cache of bounded size."""

import json
import os
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from permspec.engines.npm import npm
from permspec.model.errors import EngineUnavailableError
from permspec.model.versions import PINNED_RELEASE
from permspec.system.cache import announce, blaming_the_cache, installed

PACKAGE = "@anthropic-ai/claude-code"
KEPT_RELEASES = 6
"""At up to 320 MB each, the cache stays under 2 GB."""

_PACKAGES = "node_modules/@anthropic-ai"
_CHANNELS = ("latest", "stable")
_VERSION = re.compile(r"\d+\.\d+\.\d+")


@dataclass(frozen=True)
class Program:
    """A native `claude`, or the `cli.js` of an old release with the Node that runs it."""

    argv: tuple[str, ...]
    needs: tuple[Path, ...]
    """The files and folders that it must be able to read."""
    lease: int | None = None
    """An open lock that keeps the release from being evicted."""
    cached_in: Path | None = None

    def release(self) -> None:
        if self.lease is not None:
            os.close(self.lease)


def version_key(version: str) -> tuple[int, ...]:
    if not _VERSION.fullmatch(version):
        raise EngineUnavailableError(f"'{version}' is not a release number such as 2.1.220")
    return tuple(map(int, version.split(".")))


def published_releases() -> list[str]:
    """From the oldest to the newest."""
    versions = json.loads(npm("view", PACKAGE, "versions", "--json"))
    return sorted(filter(_VERSION.fullmatch, versions), key=version_key)


def release_named(name: str) -> str:
    """A release's number, given that number, or the channel that npm now offers it on."""
    if name in _CHANNELS:
        version = npm("view", PACKAGE, f"dist-tags.{name}", "--json=false").strip()
        if not _VERSION.fullmatch(version):
            raise EngineUnavailableError(f"npm names no {name} release of Claude Code")
        return version
    if not _VERSION.fullmatch(name):
        raise EngineUnavailableError(
            f"'{name}' is not a release number such as 2.1.220, nor {' or '.join(_CHANNELS)}"
        )
    return name


def install_release(name: str) -> Program:
    version = release_named(name)

    def download(folder: Path) -> None:
        announce(f"installing Claude Code {version} from npm (once, up to 320 MB) ...")
        npm("install", "--prefix", str(folder), "--no-save", f"{PACKAGE}@{version}", cwd=folder)
        _entry_point(folder)
        announce(f"installed Claude Code {version} in {folder.parent}")

    folder = installed(f"claude-code/{version}", download)
    with blaming_the_cache(folder):
        entry_point = _entry_point(folder)
    program = program_at(entry_point)
    lease = os.open(folder, os.O_RDONLY)
    _lock(lease, alone=False)
    with suppress(OSError):  # a cache that cannot be written still serves what it has
        folder.touch()
        _evict(folder.parent)
    return replace(program, lease=lease, cached_in=folder)


def program_at(path: Path) -> Program:
    path = path.expanduser().resolve()
    if path.suffix == ".js" and path.is_file():
        node = shutil.which("node")
        if node is None:
            raise EngineUnavailableError("this release of Claude Code needs Node.js on PATH")
        runtime = Path(node).resolve()
        libraries = runtime.parent.parent / "lib"
        return Program((str(runtime), str(path)), (runtime, libraries, path.parent))
    if not (path.is_file() and os.access(path, os.X_OK)):
        raise EngineUnavailableError(f"{path} is not a program")
    return Program((str(path),), (path,))


def _entry_point(folder: Path) -> Path:
    packages = folder / _PACKAGES
    native = sorted(packages.glob("claude-code-*/claude"), key=lambda path: "musl" in str(path))
    for path in (*native, packages / "claude-code" / "cli.js"):
        if path.is_file() and (path.suffix == ".js" or os.access(path, os.X_OK)):
            return path
    raise EngineUnavailableError("the npm package holds no Claude Code program that runs here")


def _lock(lease: int, *, alone: bool) -> None:
    import fcntl  # Windows lacks it, and `permspec --help` imports this module

    fcntl.flock(lease, fcntl.LOCK_EX | fcntl.LOCK_NB if alone else fcntl.LOCK_SH)


def _is_cached_release(path: Path) -> bool:
    """PERMSPEC_CACHE may name a folder that holds things of the user's as well."""
    is_named_so = bool(_VERSION.fullmatch(path.name)) and not path.is_symlink()
    return is_named_so and (path / _PACKAGES).is_dir()


def _evict(releases: Path) -> None:
    """Remove the releases used longest ago, but not the pinned one or one that is in use."""
    for half_removed in releases.glob(".evicted-*"):
        shutil.rmtree(half_removed, ignore_errors=True)
    folders = list(filter(_is_cached_release, releases.iterdir()))
    folders.sort(key=lambda path: (path.name != PINNED_RELEASE, -path.stat().st_mtime))
    for folder in folders[KEPT_RELEASES:]:
        lease = os.open(folder, os.O_RDONLY)
        try:
            _lock(lease, alone=True)
            # Renamed first, so that an interrupted removal leaves no half release behind.
            shutil.rmtree(folder.rename(folder.with_name(f".evicted-{folder.name}-{os.getpid()}")))
        except BlockingIOError:
            continue
        finally:
            os.close(lease)
