"""One test for each law, named by its id. The plugin supplies both arguments."""

from collections.abc import Callable

from permspec.conformance.law import Law


def test_law(law: Law, show_result: Callable[[str], None]) -> None:
    show_result(law.id)
