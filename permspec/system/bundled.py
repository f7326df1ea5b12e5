"""The suite's own folders. In a checkout they are links to the top level; the wheel holds them."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]

CASES_DIR = (_PACKAGE / "cases").resolve()
CONFORMANCE_DIR = (_PACKAGE / "conformance").resolve()
