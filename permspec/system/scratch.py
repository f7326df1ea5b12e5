"""Scratch folders, at a path that has no bearing on any decision."""

import os
import re
import secrets
import shutil
import tempfile
import weakref
from contextlib import suppress
from pathlib import Path

from permspec.model.errors import PermspecError

_SYSTEM_FOLDERS = ("/tmp", "/var/tmp", "/dev/shm", os.path.expandvars(r"%SYSTEMROOT%\Temp"))
# The path goes unquoted into commands and rules, and a folder such as `.vscode` is protected.
_PLAIN_NAME = re.compile(r"\w[\w.-]*", re.ASCII)
# The names that `tempfile` draws would, now and then, match a rule such as `Bash(*-f*)` or read as
# a script of sed. These two letters spell nothing.
_LETTERS, _LENGTH = "QZ", 24


class ScratchFolder:
    def __init__(self, parent: Path) -> None:
        while True:
            drawn = "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))
            self.name = str(parent / f"permspec-{drawn}")
            with suppress(FileExistsError):
                Path(self.name).mkdir(mode=0o700)
                break
        self._at_exit = weakref.finalize(self, shutil.rmtree, self.name, ignore_errors=True)

    def cleanup(self) -> None:
        if self._at_exit.alive:
            shutil.rmtree(self.name, ignore_errors=True)
            self._at_exit.detach()

    def __enter__(self) -> str:
        return self.name

    def __exit__(self, *_: object) -> None:
        self.cleanup()


def scratch_folder() -> ScratchFolder:
    """A new folder with a resolved path: under TMPDIR, unless that would change an answer."""
    for name in (tempfile.gettempdir(), *_SYSTEM_FOLDERS):
        parent = Path(os.path.realpath(name))
        if parent.is_dir() and os.access(parent, os.W_OK | os.X_OK) and _is_neutral(parent):
            return ScratchFolder(parent)
    raise PermspecError(
        "there is no place for scratch files: set TMPDIR to a folder outside any git repository "
        "or Claude Code project, with only ASCII letters, digits, '-' and '_' in its path"
    )


def _is_neutral(folder: Path) -> bool:
    """Engines look upward from a project for its repository, and for settings."""
    above = (folder, *folder.parents)
    marks = [place / ".git" for place in above] + [place / ".claude" for place in above[:-1]]
    return all(map(_PLAIN_NAME.fullmatch, folder.parts[1:])) and not any(map(os.path.exists, marks))
