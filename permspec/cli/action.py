"""The gate step of action.yml: `permspec run`, with the words of the input `arguments` added."""

import argparse
import os
import shlex
import sys
from contextlib import suppress
from pathlib import Path

from permspec.cli import main
from permspec.model.errors import COULD_NOT_RUN
from permspec.system.files import is_stream

_REPORT_FLAGS = ("--json", "--junit", "--junitxml", "--junit-xml", "--markdown", "--badge")


def _remove_earlier_reports(words: list[str]) -> None:
    """A run that cannot finish writes none, and an earlier run's must not stand for it."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument(*_REPORT_FLAGS, dest="reports", action="append", nargs="?", default=[])
    given, others = parser.parse_known_args(words)
    # `run` refuses a report in the place of an input, and that slip must not cost the input.
    inputs = {os.path.realpath(path) for word in others for path in (word, word.partition("=")[2])}
    for report in map(Path, filter(None, given.reports)):
        is_input = os.path.realpath(report) in inputs or report.suffix in (".yaml", ".yml")
        with suppress(OSError):  # `run` says why it cannot be written
            if not is_input and not is_stream(report):
                Path(os.path.realpath(report)).unlink()


if __name__ == "__main__":
    try:
        sys.argv += shlex.split(os.environ["PERMSPEC_ARGUMENTS"])
    except ValueError as error:
        print(
            f"permspec: the input `arguments` has an unmatched quote or backslash: {error}",
            file=sys.stderr,
        )
        sys.exit(COULD_NOT_RUN)
    finally:
        _remove_earlier_reports(sys.argv[1:])
    main()
