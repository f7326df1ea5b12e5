"""One test for each case, named by its id. The plugin supplies both arguments."""

from collections.abc import Callable

from permspec.model.cases import Case


def test_case(case: Case, show_result: Callable[[str], None]) -> None:
    show_result(case.id)
