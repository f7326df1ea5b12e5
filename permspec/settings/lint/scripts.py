"""Hooks whose script is not there. Most then fail in a way that lets the call go on."""

import os
import re
import shlex
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from permspec.model.calls import Json
from permspec.model.settings.events import GUARD_EVENTS
from permspec.model.settings.shapes import At
from permspec.reference.any_json import as_text, as_texts
from permspec.settings.lint.findings import Finding, finding_at
from permspec.settings.stack import Layer

_INTERPRETER = re.compile(r"bash|sh|zsh|node|ruby|perl|python[\d.]*")
_PROJECT = re.compile(r"^\$(CLAUDE_PROJECT_DIR|\{CLAUDE_PROJECT_DIR\})/")
_HOME = re.compile(r"^(~|\$HOME|\$\{HOME\})/")
_PLAIN_PATH = re.compile(r"[\w ./@+-]+")


def missing_script(layer: Layer, at: At, handler: Json) -> Iterator[Finding]:
    program, *arguments = _words(handler) or [""]
    is_interpreted = bool(arguments and _INTERPRETER.fullmatch(Path(program).name))
    word = arguments[0] if is_interpreted else program
    if "/" not in word or (path := _located(layer, word)) is None:
        return
    if not os.path.exists(path):  # noqa: PTH110 - unlike Path's, it takes any text
        trouble, fix = "does not exist", "add the script, or correct the path"
    elif not is_interpreted and not os.access(path, os.X_OK):
        trouble, fix = "is not executable", "give the script its x bit with chmod"
    else:
        return
    # Python ends with status 2 on a missing file, which is how a hook refuses a call.
    blocks = handler.get("onFailure") == "block" or (is_interpreted and "python" in program)
    message = f"this {at[1]} hook cannot start: {word} {trouble}"
    finding = finding_at(layer, (*at, "command"), "hook-script", message, fix)
    # Any other script may be built or installed on the machine that runs the hook.
    is_beside = path.is_relative_to(layer.file.path.absolute().parent)
    yield replace(finding, subject=word, weakens=at[1] in GUARD_EVENTS and is_beside and not blocks)


def _words(handler: Json) -> list[str]:
    command = as_text(handler.get("command"))
    if handler.get("type") != "command" or handler.get("shell") == "powershell":
        return []
    if "args" in handler:
        return [command, *as_texts(handler["args"])]
    try:
        return shlex.split(command)
    except ValueError:
        return []


def _located(layer: Layer, word: str) -> Path | None:
    """None where only a shell, or the session's folder, could tell."""
    folder = layer.file.path.absolute().parent
    in_project = layer.scope in ("project", "local") and folder.name == ".claude"
    rest = _HOME.sub("", _PROJECT.sub("", word))
    if not _PLAIN_PATH.fullmatch(rest) or rest.startswith("-"):
        return None
    if _HOME.match(word) or rest.startswith("/"):
        return Path.home() / rest
    return folder.parent / rest if in_project else None
