"""Writes a request's files, links and git repository to disk, and never outside one folder."""

import os
from pathlib import Path

from permspec.engines.repository import INERT_CONFIG, USER_CONFIGS, is_git_config, repository_files
from permspec.model.calls import Request
from permspec.model.errors import PermspecError


class Layout:
    """A folder that stands for `prefix`: the path `prefix/x` of a request is `folder/x`."""

    def __init__(self, folder: Path, prefix: str) -> None:
        self.folder, self._prefix = folder, prefix

    def locate(self, path: str) -> Path:
        """Where a request's path lies. Links made by earlier requests cannot lead it out."""
        located = self._unresolved(path)
        if not f"{os.path.realpath(located)}{os.sep}".startswith(f"{self.folder}{os.sep}"):
            raise PermspecError(f"{path} lies outside {{project}}, {{home}} and {{outside}}")
        return located

    def _unresolved(self, path: str) -> Path:
        is_in_place = self._prefix == str(self.folder) and path.startswith(self._prefix)
        moved = path if is_in_place else self.folder / os.path.relpath(path, self._prefix)
        return Path(os.path.normpath(moved))

    def write(self, path: str, contents: str) -> None:
        target = self.locate(path)
        if path.endswith("/"):
            target.mkdir(parents=True, exist_ok=True)
        else:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(contents.encode(errors="replace"))

    def link(self, path: str, target: str) -> None:
        link = self.locate(path)
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(target)

    def lay_out(self, request: Request) -> None:
        try:
            for directory in (request.cwd, request.home):
                self.write(f"{directory}/", "")
            for path, contents in request.files.items():
                self.write(path, contents)
            for path, target in request.links.items():
                self.link(path, target)
            if request.git:
                self._make_repository(request.git["root"], request.git.get("tracked", []))
            self._disarm_git_configs(request)
        except (OSError, ValueError) as error:
            raise PermspecError(f"cannot lay out the case's files: {error}") from error

    def _make_repository(self, root: str, tracked: list[str]) -> None:
        self.write(f"{root}/", "")
        own = self.locate(root) / ".git"
        if own.is_symlink() or own.is_file() or os.path.lexists(own / "commondir"):
            raise ValueError("`git` makes a repository, so `.git` must not lead to another one")
        for path in tracked:
            if not self.locate(path).exists():
                self.write(path, "{}")
        files = repository_files(self.locate(root), list(map(self.locate, tracked)))
        self.write(f"{root}/.git/refs/heads/", "")
        self.write(f"{root}/.git/objects/", "")
        for name, contents in files.items():
            self._replace(f"{root}/.git/{name}", contents)

    def _disarm_git_configs(self, request: Request) -> None:
        """Engines run git in a project, and git runs the programs that its configuration names."""
        for path in (*request.files, *request.links):
            if is_git_config(self._unresolved(path)):
                self._replace(path, INERT_CONFIG)
        for path in (f"{request.home}/{name}" for name in USER_CONFIGS):
            if self._unresolved(path).is_file():
                self._replace(path, b"")

    def _replace(self, path: str, contents: bytes) -> None:
        """Where a link stands, the file takes its place."""
        folder, name = os.path.split(path)
        self.write(f"{folder}/", "")
        target = self.locate(folder) / name
        target.unlink(missing_ok=True)
        target.write_bytes(contents)
