"""One test for each law, named by its id. The plugin supplies both arguments."""

from permspec.conformance.law import Law
from permspec.plugin.session import Outcomes


def test_law(law: Law, outcomes: Outcomes) -> None:
    outcomes.show(law)
