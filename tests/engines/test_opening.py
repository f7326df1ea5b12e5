import pytest

from permspec.engines import open_engine
from permspec.engines.declared import read_capabilities
from permspec.model.capabilities import CAPABILITIES, missing
from permspec.model.errors import EngineUnavailableError
from permspec.suite.smoke import smoke_test
from tests.engines.support import bash, unruly

pytestmark = pytest.mark.usefixtures("folder")


@pytest.mark.parametrize(
    ("spec", "said"),
    [("refrence", "did you mean reference"), ("./engine", "exec:COMMAND"), ("exec:", "COMMAND")],
)
def test_an_unknown_engine_gets_advice(spec, said):
    with pytest.raises(EngineUnavailableError, match=said):
        open_engine(spec)


def test_a_family_that_is_not_mentioned_is_all_declared():
    declared = read_capabilities(["tool:Bash"])
    assert not missing(bash("x", "plan"), declared)
    assert not {"tool:Read", "hooks"} & declared
    assert read_capabilities(declared) == declared


def test_wildcards_exclusions_and_commas():
    assert read_capabilities("-hooks") == set(CAPABILITIES) - {"hooks"}
    assert read_capabilities(["*"]) == set(CAPABILITIES)
    assert read_capabilities("mode:*, -mode:auto,trust") >= {"mode:plan", "tool:Bash", "trust"}
    assert "mode:auto" not in read_capabilities("mode:*, -mode:auto,trust")
    assert read_capabilities([]) == frozenset()
    assert read_capabilities(None) is None


@pytest.mark.parametrize(
    ("declared", "said"),
    [
        (["bash"], "did you mean tool:Bash"),
        (["-symlink"], "did you mean symlinks"),
        (["teleport"], "use some of tool:Bash"),
        ({"tool:Bash": True}, "must be a list"),
    ],
)
def test_an_unknown_capability_gets_advice(declared, said):
    with pytest.raises(EngineUnavailableError, match=said):
        read_capabilities(declared)


def test_the_callers_capabilities_stand_in_for_the_engines():
    with open_engine(unruly(), capabilities=frozenset({"-hooks"})) as engine:
        assert engine.capabilities == set(CAPABILITIES) - {"hooks"}


@pytest.mark.parametrize("spec", [unruly(), "hook:exit 2", "hook:true"])
def test_a_merely_wrong_engine_passes_the_smoke_test(workspace, spec):
    with open_engine(spec) as engine:
        assert smoke_test(engine, workspace) is None


@pytest.mark.parametrize(
    ("spec", "said"),
    [
        (unruly("one-answer"), "exited with status 0"),
        ("hook:echo no module named jq >&2; exit 1", "no module named jq"),
        ("hook:no-such-hook", "not found"),
    ],
)
def test_a_broken_adapter_fails_the_smoke_test(workspace, spec, said):
    with open_engine(spec) as engine, pytest.raises(EngineUnavailableError) as raised:
        smoke_test(engine, workspace)
    assert "Next step" in str(raised.value)
    assert said in str(raised.value)


def test_the_smoke_test_keeps_within_what_was_declared(workspace):
    declared = frozenset({"tool:WebFetch", "scope:local", "mode:plan"})
    with (
        open_engine("hook:exit 1", capabilities=declared) as engine,
        pytest.raises(EngineUnavailableError, match="plain WebFetch call"),
    ):
        smoke_test(engine, workspace)
