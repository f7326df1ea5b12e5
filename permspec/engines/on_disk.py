"""A private copy of a request's folders, for engines that read settings files themselves."""

import json
import os
import re
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any, Self, TypeVar

from permspec.engines.layout import Layout
from permspec.model.calls import Answer, Json, Request
from permspec.model.errors import EngineError, PermspecError
from permspec.model.wire import answer_from_wire, answer_to_wire, request_to_wire
from permspec.system.scratch import scratch_folder

T = TypeVar("T")


class ScratchCopy:
    """The files and settings of a request in a scratch folder, until it is closed.

    The request's own folders are never written to: through `serve` they may be someone's real ones.
    """

    def __init__(self, request: Request) -> None:
        self._scratch = scratch_folder()
        self._folder = folder = self._scratch.name
        try:
            self._mention = _mentions_of_folders(request)
            moved = self.moved(request)
            self.settings_files = _lay_out(moved, Layout(Path(folder), folder))
        except BaseException as error:
            self._scratch.cleanup()
            if isinstance(error, PermspecError | OSError | ValueError):
                raise EngineError(self.restored(str(error))) from error
            raise

    def moved(self, request: Request) -> Request:
        """Every mention of the request's folders gets the scratch folder in front."""
        prefix = _in_json(self._folder)
        text = self._mention.sub(lambda match: prefix + match[0], json.dumps(vars(request)))
        return Request(**json.loads(text))

    def restored(self, value: T) -> T:
        """Any JSON value, with the request's own folders in it again."""
        original: T = json.loads(json.dumps(value).replace(_in_json(self._folder), ""))
        return original

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: Any) -> None:
        self._scratch.cleanup()


def ask_with_settings_on_disk(
    requests: Sequence[Request], exchange: Callable[[list[Json]], list[Answer | EngineError]]
) -> list[Answer | EngineError]:
    """The answers to the first requests, and to one at least."""
    with ExitStack() as stack:
        copies: dict[str, ScratchCopy] = {}
        placed: list[tuple[ScratchCopy, Json]] = []
        for request in requests:
            try:
                if (contents := _disk_contents(request)) not in copies:
                    copies[contents] = stack.enter_context(ScratchCopy(request))
            except EngineError as error:
                if not placed:
                    return [error]
                break
            copy = copies[contents]
            message = request_to_wire(copy.moved(request))
            placed.append((copy, message | {"settings_files": copy.settings_files}))
        answers = exchange([message for _, message in placed])
    return [_restored(answer, copy) for (copy, _), answer in zip(placed, answers, strict=False)]


def _restored(answer: Answer | EngineError, copy: ScratchCopy) -> Answer | EngineError:
    if isinstance(answer, EngineError):
        return type(answer)(copy.restored(str(answer)))
    return answer_from_wire(copy.restored(answer_to_wire(answer)))


def _disk_contents(request: Request) -> str:
    """Equal for two requests that can share a copy."""
    return json.dumps(vars(replace(request, tool="", input={}, mode=None, hooks=())))


def _in_json(text: str) -> str:
    return json.dumps(text)[1:-1]


def _mentions_of_folders(request: Request) -> re.Pattern[str]:
    if not (request.cwd.startswith("/") and request.home.startswith("/")):
        raise ValueError("'cwd' and 'home' must be absolute paths")
    parent = os.path.commonpath([request.cwd, request.home])
    roots = [request.cwd, request.home] if parent == "/" else [parent]
    names = "|".join(re.escape(_in_json(root.rstrip("/"))) for root in roots if root != "/")
    # Not in the middle of a longer path; but `\n` before it is a newline, in JSON.
    return re.compile(rf"(?:(?<![\w.~-])|(?<=\\[nt]))(?:{names or '(?!)'})(?![\w.-])")


def _lay_out(request: Request, layout: Layout) -> dict[str, str]:
    """Returns the path of each scope's settings file."""
    layout.lay_out(request)
    paths = {
        "user": f"{request.home}/.claude/settings.json",
        "project": f"{request.cwd}/.claude/settings.json",
        "local": f"{request.git.get('root', request.cwd)}/.claude/settings.local.json",
        "cli": request.flags.get("settings_file") or f"{layout.folder}/cli-settings.json",
        "managed": f"{layout.folder}/etc/claude-code/managed-settings.json",
    }
    texts = {scope: json.dumps(value, indent=2) for scope, value in request.settings.items()}
    texts |= request.settings_text
    for scope, text in texts.items():
        layout.write(paths[scope], text)
    trusted = [*request.trusted_dirs, *([request.cwd] if request.trusted else [])]
    projects = {path: {"hasTrustDialogAccepted": True} for path in trusted}
    layout.write(f"{request.home}/.claude.json", json.dumps({"projects": projects}))
    return {scope: paths[scope] for scope in texts}
