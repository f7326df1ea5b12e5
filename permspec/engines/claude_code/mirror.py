"""A scratch copy of the files that a request speaks of. The originals are never touched."""

import json
import os
import re
import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from permspec.engines.claude_code.settings import absolute, inert_text
from permspec.engines.layout import Layout
from permspec.model.calls import PATH_FIELDS, Json, Request
from permspec.model.errors import PermspecError
from permspec.system.files import write_atomically

MIRRORED_ENTRIES = 2_000

_WORD = re.compile(r"""'([^']*)'|"([^"]*)"|([^\s'"`;&|<>()=]+)""")
_NOTEBOOK = {
    "cells": [{"cell_type": "code", "id": "a", "metadata": {}, "source": [], "outputs": []}],
    "metadata": {},
    "nbformat": 4,
    "nbformat_minor": 5,
}


class Mirror(Layout):
    """Remembers what it made, so that it can be cleared under a running Claude Code."""

    def __init__(self, folder: Path, prefix: str) -> None:
        super().__init__(folder, prefix)
        self._made: list[Path] = []

    def write(self, path: str, contents: str) -> None:
        self.track(path)
        is_settings = path.endswith(("/settings.json", "/settings.local.json")) and contents
        super().write(path, inert_text(contents) if is_settings else contents)

    def link(self, path: str, target: str) -> None:
        self.track(path)
        if target.startswith("/"):
            # Relative, so that it leads to the same place from inside the box and from outside.
            target = os.path.relpath(self._unresolved(target), self.locate(path).parent.resolve())
        super().link(path, target)

    def overwrite(self, path: str, contents: str | None) -> None:
        """Set or, with None, remove one of Claude Code's own files, which `clear` leaves alone."""
        if contents is None:
            self.locate(path).unlink(missing_ok=True)
        else:
            # A running Claude Code that saw the file half written would drop its added directories.
            write_atomically(self.locate(path), contents.encode(errors="replace").decode())

    def holds(self, path: str) -> bool:
        with suppress(OSError, ValueError, PermspecError):
            return self.locate(path).is_file()
        return False

    def track(self, path: str) -> None:
        """Note the first thing that creating `path` would create."""
        real = Path(os.path.realpath(self.locate(path)))
        absent = [place for place in (real, *real.parents) if not os.path.lexists(place)]
        self._made += absent[-1:]

    def keep(self) -> None:
        """What has been made so far stays for good."""
        self._made.clear()

    def clear(self) -> None:
        while self._made:
            path = self._made.pop()
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path, ignore_errors=True)
            elif os.path.lexists(path):
                path.unlink()

    @contextmanager
    def for_one_turn(self) -> Iterator[None]:
        """What is made meanwhile goes again: a command's answer can depend on what exists."""
        laid_out, self._made = self._made, []
        try:
            yield
        finally:
            self.clear()
            self._made = laid_out

    def stand_in(self, request: Request) -> Json:
        """Make the file that a call needs, and return an input that the tool's checks accept.

        The question is one of permission, and a missing file would end the call before it.
        """
        path = target_of(request)
        if path is None:
            return request.input
        with suppress(OSError, ValueError, PermspecError):
            self.track(path)
            if request.tool in ("Grep", "Glob"):
                path = path if self.locate(path).exists() else f"{path}/"
            if request.tool != "Write" and not os.path.lexists(self.locate(path)):
                self.write(path, _contents_for(request))
            if request.tool == "Edit":
                contents = self.locate(path).read_text(encoding="utf-8")
                if contents.count(str(request.input.get("old_string"))) != 1:
                    return request.input | {"old_string": contents, "new_string": f"{contents}\n"}
        return request.input


def target_of(request: Request) -> str | None:
    """The absolute path that a file tool is aimed at."""
    path = request.input.get(PATH_FIELDS.get(request.tool, ""))
    return absolute(path, request) if isinstance(path, str) else None


def with_manifest(request: Request) -> Request:
    """A request that lists no files gets the names and links found in `cwd` and `home`.

    Contents are never copied, and the caller's real home is not looked at.
    """
    if request.files or request.links or request.git:
        return request
    roots = {request.cwd, request.home} - {str(Path.home())}
    entries = (entry for root in sorted(roots) for entry in Path(root).rglob("*"))
    files, links = {}, {}
    for entry in chain(islice(entries, MIRRORED_ENTRIES), _named_entries(request, roots)):
        if entry.is_symlink():
            links[str(entry)] = str(entry.readlink())
        elif not any(part.startswith(".claude") for part in entry.parts[-2:]):
            files[f"{entry}/" if entry.is_dir() else str(entry)] = ""
    return replace(request, files=files, links=links) if files or links else request


def _named_entries(request: Request, roots: Collection[str]) -> Iterator[Path]:
    """What lies on the way to each path that the call or a rule names, however large the folder."""
    rules = [rule.replace("(/", "(./") for _, _, rule in request.rules()]
    texts = [*rules, str(request.input.get("command", ""))]
    words = ["".join(parts) for text in texts for parts in _WORD.findall(text)]
    pending = [absolute(word, request) for word in words] + [target_of(request) or request.cwd]
    seen: set[str] = set()
    while pending and roots:
        if (path := pending.pop()) in seen or len(seen) > len(words) + MIRRORED_ENTRIES:
            continue
        seen.add(path)
        for entry in (*reversed(Path(path).parents), Path(path)):
            if not any(map(entry.parent.is_relative_to, roots)):
                continue
            if not os.path.lexists(entry):
                break
            yield entry
            if entry.is_symlink():
                behind = entry.parent / entry.readlink() / Path(path).relative_to(entry)
                pending.append(os.path.normpath(behind))
                break


def _contents_for(request: Request) -> str:
    if request.tool == "NotebookEdit":
        return json.dumps(_NOTEBOOK)
    return str(request.input.get("old_string", "text\n"))
