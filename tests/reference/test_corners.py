from pathlib import Path

import pytest

import permspec

CORNERS = Path(__file__).with_name("corners.yaml")


@pytest.mark.parametrize(
    "engine", ["reference", pytest.param("claude-code", marks=pytest.mark.real)]
)
def test_the_reference_is_sure_of_what_the_release_answers(engine):
    result = permspec.run(engine, cases=[CORNERS])
    assert {probe.outcome for check in result.checks for probe in check.probes} == {"pass"}
