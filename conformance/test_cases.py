"""One test for each case, named by its id. The plugin supplies both arguments."""

from permspec.model.cases import Case
from permspec.plugin.session import Outcomes


def test_case(case: Case, outcomes: Outcomes) -> None:
    outcomes.show(case)
