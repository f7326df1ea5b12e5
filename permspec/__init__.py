"""A conformance suite for Claude Code's permission rules. docs/gate.md shows these names."""

from importlib import import_module
from typing import TYPE_CHECKING

from permspec.model.calls import Request
from permspec.model.errors import PermspecError
from permspec.model.versions import PINNED_RELEASE, __version__

if TYPE_CHECKING:
    from permspec.model.records import Cause, Run
    from permspec.plugin.own_test import as_test
    from permspec.reference import Verdict, decide
    from permspec.suite.running import run
else:
    # Imported on first use, so that a command or an engine's process starts quickly.
    _MODULES = {
        "Cause": "model.records",
        "Run": "model.records",
        "Verdict": "reference",
        "as_test": "plugin.own_test",
        "decide": "reference",
        "run": "suite.running",
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'permspec' has no attribute {name!r}")
        return getattr(import_module(f"permspec.{_MODULES[name]}"), name)


__all__ = [
    "PINNED_RELEASE",
    "Cause",
    "PermspecError",
    "Request",
    "Run",
    "Verdict",
    "__version__",
    "as_test",
    "decide",
    "run",
]
