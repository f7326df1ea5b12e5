"""The suite and its gate as one test in the user's own pytest run."""

from collections.abc import Callable
from typing import Unpack

import pytest

from permspec.model.errors import PermspecError
from permspec.plugin.session import error_text
from permspec.report.terminal import terminal_lines
from permspec.suite.options import Keywords
from permspec.suite.running import run


def as_test(engine: str | object = "reference", **options: Unpack[Keywords]) -> Callable[[], None]:
    """Assign it to a name that starts with `test_`. It takes what `permspec.run` takes."""

    def test() -> None:
        try:
            record = run(engine, **options)
        except PermspecError as error:
            report = error_text(error)
        else:
            if record.passed:
                return
            report = "\n".join(line.text for line in terminal_lines(record))
        pytest.fail(report, pytrace=False)

    return test
