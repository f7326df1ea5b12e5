import pytest

from permspec.engines import open_engine
from permspec.engines.workspace import Workspace
from permspec.model.engine import Engine
from tests.unseen import FAULTS, UNSEEN

each_fault = pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.name)


@pytest.fixture(scope="module")
def workspace():
    with Workspace() as opened:
        yield opened


@pytest.fixture(scope="module")
def reference():
    with open_engine("reference") as opened:
        yield opened


@pytest.fixture(scope="module")
def release():
    with open_engine("claude-code", timeout=60) as opened:
        yield opened


def test_there_are_a_hundred_engines():
    assert len(FAULTS) == len(UNSEEN) == 100
    assert all(isinstance(make(), Engine) for make in UNSEEN.values())


@each_fault
def test_the_fault_gets_its_witness_wrong(fault, workspace, reference):
    witness = workspace.place(fault.witness)
    assert UNSEEN[fault.name]().evaluate(witness).decision != reference.evaluate(witness).decision


def test_no_fault_is_wrong_on_many_witnesses_of_the_others(workspace, reference):
    """A fault that is wrong far beyond its description would be caught for the wrong reason."""
    wrong = {name: [] for name in UNSEEN}
    for fault in FAULTS:
        witness = workspace.place(fault.witness)
        true = reference.evaluate(witness)
        for name, make in UNSEEN.items():
            if name != fault.name and make().evaluate(witness) != true:
                wrong[name].append(fault.name)
    assert {name: others for name, others in wrong.items() if len(others) > 1} == {}


@pytest.mark.real
@each_fault
def test_the_release_agrees_with_the_reference(fault, workspace, reference, release):
    witness = workspace.place(fault.witness)
    assert release.evaluate(witness).decision == reference.evaluate(witness).decision
