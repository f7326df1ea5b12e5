"""The files that make up one scope, and what an engine is told of them."""

import os
from collections.abc import Sequence
from functools import reduce
from pathlib import Path
from typing import Any

from permspec.model.calls import Json
from permspec.model.errors import FileError
from permspec.model.settings import redacted
from permspec.reference.validity import usable

MANAGED_FILE, DROP_INS = "managed-settings.json", "managed-settings.d"


def managed_files_in(folder: Path) -> list[Path]:
    """In the order in which they override each other."""
    files = (folder / MANAGED_FILE, *_drop_ins(folder / DROP_INS))
    return list(filter(os.path.exists, files))


def managed_files(path: Path) -> list[Path]:
    """What a named file or folder stands for. A managed file brings the drop-ins beside it."""
    if not os.path.isdir(path):  # noqa: PTH112 - unlike Path's, it takes any text
        return [path, *(_drop_ins(path.parent / DROP_INS) if path.name == MANAGED_FILE else ())]
    files = _drop_ins(path) if path.resolve().name == DROP_INS else managed_files_in(path)
    if not files:
        raise FileError(path, None, f"is a folder with no {MANAGED_FILE} or {DROP_INS}/*.json")
    return files


def scope_contents(scope: str, files: Sequence[Json]) -> Json:
    """Redacted. One file keeps its bad values for the engine to judge; several are merged."""
    is_managed = scope == "managed"
    files = [redacted(contents, managed=is_managed) for contents in files]
    if len(files) == 1:
        return files[0]
    if is_managed and any(map(_has_permissions, files)):
        # The locks of an unreadable block give way to any block that can be read.
        files = [one if _has_permissions(one) else one | {"permissions": {}} for one in files]
    merged: Json = reduce(_merged, (usable(contents, scope) for contents in files), {})
    return merged


def _drop_ins(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*.json") if path.is_file())


def _has_permissions(contents: Json) -> bool:
    return isinstance(contents.get("permissions"), dict)


def _merged(earlier: Any, later: Any) -> Any:
    if isinstance(earlier, dict) and isinstance(later, dict):
        return earlier | {key: _merged(earlier.get(key), value) for key, value in later.items()}
    return earlier + later if isinstance(earlier, list) and isinstance(later, list) else later
