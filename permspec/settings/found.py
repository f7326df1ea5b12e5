"""Finds settings files where Claude Code looks for them. They are only ever read."""

import json
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from permspec.model.calls import SCOPES, Json
from permspec.model.errors import FileError
from permspec.model.limits import MIB
from permspec.reference.settings_file import (
    SkippedFileError,
    load_settings,
    managed_files,
    managed_files_in,
)
from permspec.settings.stack import Layer, Stack
from permspec.system.files import read_text

MANAGED_DIR = Path(
    "/Library/Application Support/ClaudeCode" if sys.platform == "darwin" else "/etc/claude-code"
)

_PROJECT, _LOCAL = ".claude/settings.json", ".claude/settings.local.json"
_STATE_FILE_BYTES = 256 * MIB


def find_settings() -> Stack:
    """The settings of a session started in the current directory."""
    cwd, root = Path.cwd(), _repository_root(Path.cwd())
    local = [cwd / _LOCAL, *([root / _LOCAL] if root and _keeps_local_file(root) else [])]
    places = [
        *(("managed", path) for path in managed_files_in(MANAGED_DIR)),
        ("user", _config_dir() / "settings.json"),
        ("project", cwd / _PROJECT),
        *(("local", path) for path in local),
    ]
    # In the home directory, the user's file is also where a project's would be.
    scopes = {path: scope for scope, path in reversed(places) if os.path.exists(path)}  # noqa: PTH110
    trusted = _is_trusted(root or cwd)
    supplied = not trusted and any(_is_supplied(path) for path in local if path in scopes)
    git: Json = {"root": str(cwd), "tracked": [str(cwd / _LOCAL)]} if supplied else {}
    stack = _load(((scopes[path], path) for path in reversed(scopes)), trusted, git)
    at_root = (checkout_of(cwd) or cwd) / _PROJECT
    is_unused = at_root not in scopes and os.path.exists(at_root)  # noqa: PTH110
    return replace(stack, unused=at_root if is_unused else None)


def given_settings(paths: Iterable[Path]) -> Stack:
    """These files, with a managed one's drop-ins, and no others, in a trusted folder."""
    scopes: dict[Path, str] = {}
    for scope, path in map(scoped, paths):
        scopes |= dict.fromkeys(managed_files(path) if scope == "managed" else [path], scope)
    return _load(((scope, path) for path, scope in scopes.items()), True, {})


def scoped(named: Path) -> tuple[str, Path]:
    """A file and its scope, which may be stated as in `managed=policy.json`."""
    scope, equals, rest = str(named).partition("=")
    if equals and scope in SCOPES and not os.path.exists(named):  # noqa: PTH110
        return scope, Path(os.path.expanduser(rest))  # noqa: PTH111
    return scope_of(named), named


def scope_of(path: Path) -> str:
    """The scope that a file has where it lies; any other is as Claude Code's own --settings."""
    folder = path.absolute().parent
    if path.name == "managed-settings.json" or folder.name == "managed-settings.d":
        return "managed"
    if os.path.isdir(path):  # noqa: PTH112 - no other scope is a folder
        return "managed"
    if path.name == "settings.local.json":
        return "local"
    if path.name == "settings.json" and folder.resolve() == _config_dir().resolve():
        return "user"
    return "project" if path.name == "settings.json" and folder.name == ".claude" else "cli"


def _load(places: Iterable[tuple[str, Path]], trusted: bool, git: Json) -> Stack:
    layers, skipped = [], []
    for scope, path in places:
        try:
            layers.append(Layer(scope, load_settings(path, managed=scope == "managed")))
        except SkippedFileError as error:
            skipped.append((scope, error))
    return Stack(tuple(layers), tuple(skipped), trusted, git)


def _config_dir() -> Path:
    return Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home() / ".claude")


def checkout_of(folder: Path) -> Path | None:
    return next((place for place in (folder, *folder.parents) if (place / ".git").exists()), None)


def _repository_root(folder: Path) -> Path | None:
    """For a worktree, the root of its main checkout."""
    root = checkout_of(folder)
    if root and (root / ".git").is_file():
        with suppress(OSError, ValueError):
            own = root / (root / ".git").read_text("utf-8").removeprefix("gitdir:").strip()
            return (own / (own / "commondir").read_text("utf-8").strip()).resolve().parent
    return root


def _keeps_local_file(root: Path) -> bool:
    entries = (path for path in (root, root / ".git", root / ".claude") if path.exists())
    is_own = sys.platform == "win32" or all(path.stat().st_uid == os.getuid() for path in entries)
    return is_own and root != Path.home().resolve()


def _is_trusted(folder: Path) -> bool:
    state = Path(os.environ.get("CLAUDE_CONFIG_DIR") or Path.home()) / ".claude.json"
    with suppress(FileError, ValueError, LookupError, TypeError, RecursionError):
        projects = json.loads(read_text(state, _STATE_FILE_BYTES))["projects"]
        return projects[str(folder)]["hasTrustDialogAccepted"] is True
    return False


def _is_supplied(local: Path) -> bool:
    """Whether a local file came with the repository, so that it too waits for trust."""
    import subprocess  # Slow to import, and needed in untrusted folders alone.

    # Without the override, the repository's own configuration could name a program to run.
    argv = ["git", "-c", "core.fsmonitor=false", "ls-files", "--error-unmatch", local.name]
    with suppress(OSError):
        listed = subprocess.run(argv, cwd=local.parent, capture_output=True, check=False)
        return local.parent.is_symlink() or listed.returncode == 0
    return local.parent.is_symlink()
