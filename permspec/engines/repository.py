"""The git repository of a case. A case is data, so git never reads a `.git` that a case wrote."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from permspec.model.errors import PermspecError
from permspec.system.scratch import scratch_folder

INERT_CONFIG = b"[core]\n\trepositoryformatversion = 0\n\tbare = false\n\thooksPath = /dev/null\n"
USER_CONFIGS = (".gitconfig", ".config/git/config")

_NO_OUTSIDE_CONFIG = {"GIT_CONFIG_NOSYSTEM": "1", "GIT_CONFIG_GLOBAL": os.devnull}


def repository_files(root: Path, tracked: list[Path]) -> dict[str, bytes]:
    """What belongs in `root/.git`, by relative path. It is made elsewhere, and `root` only read."""
    names = b"".join(bytes(file) + b"\0" for path in tracked for file in _files_at(path))
    with scratch_folder() as scratch:
        made = Path(scratch, ".git")
        _git(Path(scratch), "init", "--template=")
        places = (f"--git-dir={made}", f"--work-tree={root}")
        _git(root, *places, "update-index", "--add", "-z", "--stdin", given=names)
        files = {
            path.relative_to(made).as_posix(): path.read_bytes()
            for path in made.rglob("*")
            if path.is_file()
        }
    return files | {"config": INERT_CONFIG}


def is_git_config(path: Path) -> bool:
    """By its neighbours, since a link, a gitfile or `commondir` can make any folder git's own."""
    return (
        path.name.lower() in ("config", "config.worktree")
        and not path.is_dir()
        and any(os.path.lexists(path.with_name(sign)) for sign in ("HEAD", "objects"))
    )


def _files_at(path: Path) -> Iterator[Path]:
    """A folder would be tracked as a submodule if it held a `.git`, so its files are named."""
    if path.is_symlink() or not path.is_dir():
        yield path
    else:
        for entry in path.iterdir():
            if entry.name.lower() != ".git":
                yield from _files_at(entry)


def _git(folder: Path, *arguments: str, given: bytes = b"") -> None:
    git = shutil.which("git")
    if git is None:
        raise PermspecError("a case with `git` needs git: install it, or put it on PATH")
    done = subprocess.run(
        [git, *arguments], cwd=folder, env=_NO_OUTSIDE_CONFIG, input=given, capture_output=True
    )
    if done.returncode:
        said = " ".join(done.stderr.decode(errors="replace").split())
        raise PermspecError(f"cannot make the case's git repository: {said}")
