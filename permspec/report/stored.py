"""A run as versioned JSON."""

import json
from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar

import jsonschema_rs

from permspec.model.calls import Json
from permspec.model.errors import FileError
from permspec.model.limits import MIB
from permspec.model.records import (
    BehaviourRecord,
    Cause,
    Change,
    Check,
    Effort,
    EngineRecord,
    ProbeRecord,
    Run,
)
from permspec.system.files import read_text

FORMAT = "permspec-result"
FORMAT_VERSION = 1
SCHEMA = Path(__file__).with_name("result.schema.json")
LARGEST_FILE = 128 * MIB

_Record = TypeVar("_Record")


def dump_run(run: Run) -> str:
    head = {"format": FORMAT, "version": FORMAT_VERSION, "passed": run.passed}
    return json.dumps(head | _members(run), default=_members, indent=1) + "\n"


def load_run(path: Path) -> Run:
    """Read what `--json` wrote, ignoring fields that a later release added."""
    try:
        document = json.loads(read_text(path, LARGEST_FILE))
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", None)
        raise FileError(path, line, "is not JSON; make it with `permspec run --json`") from error
    _validate(path, document)
    parts = {
        "engine": _build(EngineRecord, document["engine"]),
        "checks": list(map(_check, document["checks"])),
        "causes": [_with_example(Cause, cause) for cause in document.get("causes", ())],
        "changes": [_with_example(Change, change) for change in document.get("changes", ())],
        "effort": _build(Effort, document["effort"]) if "effort" in document else None,
        "behaviours": {
            name: _build(BehaviourRecord, behaviour)
            for name, behaviour in document.get("behaviours", {}).items()
        },
    }
    return _build(Run, document | parts)


def _validate(path: Path, document: Any) -> None:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise FileError(path, None, "is not a result; make one with `permspec run --json`")
    if (version := document.get("version")) != FORMAT_VERSION:
        cause = f"is a result of version {version!r:.20}; this permspec reads {FORMAT_VERSION}"
        raise FileError(path, None, cause)
    # The validator takes no lone surrogate, which an engine's reason may hold.
    encodable = json.dumps(document, ensure_ascii=False).encode(errors="replace")
    try:
        jsonschema_rs.validate(json.loads(SCHEMA.read_bytes()), json.loads(encodable))
    except jsonschema_rs.ValidationError as error:
        at = "/".join(map(str, error.instance_path))
        raise FileError(path, None, f"is damaged at /{at}: {error.message:.120}") from error


def _members(record: Any) -> Json:
    return {
        name: value
        for name, value in vars(record).items()
        if value is not None and (value not in ((), [], {}) or name in _ALWAYS_WRITTEN)
    }


_ALWAYS_WRITTEN = ("checks", "causes", "setup", "capabilities")


def _check(document: Json) -> Check:
    probes = [_build(ProbeRecord, probe) for probe in document.get("probes", ())]
    return _build(Check, document | {"probes": probes})


def _with_example(kind: type[_Record], document: Json) -> _Record:
    return _build(kind, document | {"example": _build(ProbeRecord, document["example"])})


def _build(kind: type[_Record], document: Json) -> _Record:
    names = (member.name for member in fields(kind))  # type: ignore[arg-type]
    return kind(**{name: document[name] for name in names if name in document})
