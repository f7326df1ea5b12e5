"""A conformance suite for Claude Code's permission rules."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from permspec.model.records import Run

__version__ = "0.1.0"

PINNED_RELEASE = "2.1.358"
"""The Claude Code release by whose behaviour every engine is judged."""


def run(engine: str | object = "reference", **options: Any) -> "Run":
    """Runs the suite on a SPEC, or on an object with an `evaluate` method.

    The options are the fields of `permspec.suite.options.Options`. It raises `PermspecError` if
    the suite cannot run.
    """
    # Imported here, so that the commands which need no suite start quickly.
    from permspec.suite.options import Options
    from permspec.suite.plan import make_plan
    from permspec.suite.running import carry_out

    return carry_out(make_plan(Options(**options)), engine)
