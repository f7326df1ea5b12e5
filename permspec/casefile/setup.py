"""Reads a set-up: the case's own, or a probe's changes to it."""

import json
import os
import posixpath
from contextlib import suppress
from pathlib import Path

from permspec.model.calls import DECISIONS, Json
from permspec.model.shorthand import FILE_CONTENTS, SETUP_KEYS, in_project, settings_file
from permspec.reference.settings_file import load_settings, managed_files, scope_contents
from permspec.system.yamlfile import YamlFile

At = tuple[str | int, ...]

_ON_DISK = "on_disk"


def read_setup(file: YamlFile, at: At, document: Json, inherited: Json) -> Json:
    """For `request_arguments`. A key replaces the inherited one; `settings` do so by scope."""
    given = {key: document[key] for key in SETUP_KEYS if key in document}
    setup = inherited | given | _paths(file, at, given)
    if given.get("mode") == "unset":
        setup["mode"] = None
    if "settings" in given or "settings_text" in given:
        settings = dict(inherited.get("settings", {}))
        texts = dict(inherited.get("settings_text", {}))
        on_disk = dict(inherited.get(_ON_DISK, {}))
        for scope, contents in given.get("settings", {}).items():
            texts.pop(scope, None)
            on_disk[scope] = _real_files(file, scope, contents)
            settings[scope] = _scope(file, (*at, "settings", scope), contents, on_disk[scope])
        for scope, text in given.get("settings_text", {}).items():
            texts[scope], settings[scope], on_disk[scope] = text, _parsed(text), []
        setup["settings"] = {name: value for name, value in settings.items() if value is not None}
        setup["settings_text"], setup[_ON_DISK] = texts, on_disk
    return setup


def request_arguments(setup: Json) -> Json:
    """Where the case names no mode, the `defaultMode` of a real settings file decides."""
    arguments = dict(setup)
    real = [scope for scope, is_real in arguments.pop(_ON_DISK, {}).items() if is_real]
    blocks = (setup["settings"][scope].get("permissions") for scope in real)
    if any(isinstance(block, dict) and "defaultMode" in block for block in blocks):
        arguments.setdefault("mode", None)
    return arguments


def settings_paths(setup: Json) -> tuple[tuple[str, Path], ...]:
    return tuple((scope, p) for scope, paths in setup.get(_ON_DISK, {}).items() for p in paths)


def _scope(
    file: YamlFile, at: At, contents: Json | str | list[str] | None, paths: list[Path]
) -> Json | None:
    if contents is None:
        return None
    if isinstance(contents, str | list):
        files = [load_settings(path, at[-1] == "managed").contents for path in paths]
        return scope_contents(str(at[-1]), files)
    for kind in DECISIONS:
        for index, rule in enumerate(contents.get(kind, ())):
            cut_short = rule.count("(") > rule.count(")")
            if cut_short and not getattr(file.find((*at, kind, index))[0], "style", None):
                cause = f"YAML ends the rule at '{rule}'; put a rule with , or # in single quotes"
                raise file.error((*at, kind, index), cause)
    return settings_file(contents)


def _real_files(file: YamlFile, scope: str, given: object) -> list[Path]:
    names = [given] if isinstance(given, str) else given if isinstance(given, list) else []
    paths = [file.path.parent / os.path.expanduser(name) for name in names]  # noqa: PTH111
    if scope == "managed":
        paths = [found for path in paths for found in managed_files(path)]
    return list(dict.fromkeys(paths))


def _parsed(text: str) -> Json | None:
    """Engines that know nothing of `settings_text` still get what can be read of it."""
    with suppress(ValueError, RecursionError):
        if isinstance(contents := json.loads(text.removeprefix("\ufeff")), dict):
            json.dumps(contents, allow_nan=False)  # Python reads NaN, which is not JSON
            return contents
    return None


def _paths(file: YamlFile, at: At, given: Json) -> Json:
    def inside(key: str, path: str) -> str:
        placed = in_project(path)
        root = posixpath.normpath(placed).split("/")[0]
        if root not in ("{project}", "{home}", "{outside}") or "\0" in path:
            cause = f"{key}: '{path}' must lie under {{project}}, {{home}} or {{outside}}"
            raise file.error((*at, key), cause)
        return placed

    paths: Json = {}
    if "cwd" in given:
        paths["cwd"] = inside("cwd", given["cwd"]).rstrip("/")
    if "files" in given:
        files = given["files"]
        files = files if isinstance(files, dict) else dict.fromkeys(files, FILE_CONTENTS)
        paths["files"] = {inside("files", path): text for path, text in files.items()}
    if "links" in given:
        paths["links"] = {inside("links", path): to for path, to in given["links"].items()}
    if "trusted_dirs" in given:
        paths["trusted_dirs"] = [in_project(path) for path in given["trusted_dirs"]]
    if git := given.get("git"):
        paths["git"] = {
            "root": inside("git", git.get("root", ".")),
            "tracked": [inside("git", path) for path in git.get("tracked", ())],
        }
    return paths
