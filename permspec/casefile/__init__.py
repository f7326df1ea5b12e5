"""Case files: docs/formats.md describes the format."""

from permspec.casefile.read import bundled_cases, load_cases
from permspec.casefile.write import case_to_document, dump_cases

__all__ = ["bundled_cases", "case_to_document", "dump_cases", "load_cases"]
