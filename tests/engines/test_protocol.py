import json
import shutil
from dataclasses import fields

import jsonschema_rs
import pytest
from click.testing import CliRunner

from permspec.casefile import bundled_cases
from permspec.cli import cli
from permspec.engines import open_engine
from permspec.model.calls import Answer, Request
from permspec.model.capabilities import FEATURES
from permspec.suite.smoke import smoke_test
from tests.engines.support import PYTHON, ROOT, answers, bash, decisions

pytestmark = pytest.mark.usefixtures("folder")

OWN_CASES = """
version: 1
cases:
  - id: mine
    tier: limit
    settings: {user: {deny: [Bash(rm *)]}}
    probes:
      by-path: {bash: /bin/rm x, expect: ask}
      control-inside: {read: x, expect: allow}
      control-outside: {read: '{outside}/x', no_looser_than: control-inside}
"""


def export(*arguments):
    result = CliRunner().invoke(cli, ["export", *arguments])
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.fixture(scope="module")
def definitions():
    return export("--schema")["$defs"]


def validator(definitions, name):
    return jsonschema_rs.validator_for({"$defs": definitions, "$ref": f"#/$defs/{name}"})


def test_real_traffic_fits_the_schema(workspace, folder, definitions):
    requests = [case.probes[0].request for case in bundled_cases()[::10]]
    with open_engine(f"exec:tee sent | {PYTHON} -m permspec serve | tee said") as engine:
        answers(engine, workspace, *requests)
    kinds = {"hello": ("hello", "introduction"), "evaluate": ("request", "answer")}
    checks = {op: [validator(definitions, name) for name in kinds[op]] for op in kinds}
    sent, said = (
        map(json.loads, (folder / name).read_text().splitlines()) for name in ("sent", "said")
    )
    pairs = list(zip(sent, said, strict=True))
    assert any(message["op"] == "evaluate" for message, _ in pairs)
    for message, reply in pairs:
        checks[message["op"]][0].validate(message)
        checks[message["op"]][1].validate(reply)


@pytest.mark.parametrize(
    "message", [{}, {"decision": "maybe"}, {"op": "evaluate", "tool": "Bash"}, {"protocol": 2}]
)
def test_the_schema_rejects(message):
    assert not jsonschema_rs.is_valid(export("--schema"), message)


def test_the_schema_and_the_manual_name_every_field(definitions):
    case_schema = json.loads((ROOT / "cases" / "schema.json").read_text())["$defs"]
    wanted = {
        "request": {field.name for field in fields(Request)}
        | {"op", "id", "mode_from_settings", "settings_files"},
        "answer": {field.name for field in fields(Answer)} - {"hook_decided"} | {"id"},
        "hook": set(case_schema["hook"]["properties"]),
        "flags": set(case_schema["flags"]["properties"]),
    }
    assert {name: set(definitions[name]["properties"]) for name in wanted} == wanted
    manual = (ROOT / "docs" / "protocol.md").read_text()
    assert [
        name for name in set(FEATURES).union(*wanted.values()) if f"`{name}`" not in manual
    ] == []


def test_export_holds_every_probe_as_a_request(definitions):
    probes = [probe for case in export("--profile=quick")["cases"] for probe in case["probes"]]
    assert len(probes) == sum(len(case.probes) for case in bundled_cases())
    is_request = validator(definitions, "request")
    for probe in probes:
        is_request.validate(probe["request"])


def test_export_applies_tiers_and_says_what_abstaining_means(folder):
    (folder / "own.yaml").write_text(OWN_CASES)
    exported = export("--cases", "own.yaml")
    by_path, inside, outside = exported["cases"][0]["probes"]
    assert exported["version"] == 1
    assert (by_path["expect"], inside["expect"]) == (["ask", "deny"], ["allow"])
    assert by_path["needs"] == ["mode:default", "scope:user", "tool:Bash"]
    assert (inside["abstain_means"], outside["abstain_means"]) == ("allow", "ask")
    assert outside["no_looser_than"] == "control-inside"


@pytest.mark.parametrize(
    ("file", "spec"), [("adapter.py", "python:{}:Engine"), ("adapter.mjs", "exec:node '{}'")]
)
def test_the_examples_are_short_and_work(workspace, file, spec):
    path = ROOT / "examples" / file
    assert len(path.read_text().splitlines()) < 30
    if "node" in spec and not shutil.which("node"):
        pytest.skip("needs Node.js")
    rules = {"deny": ["Bash(aws *)"], "allow": ["Bash(aws s3 ls)", "Bash(make:*)"]}
    calls = [bash(command, **rules) for command in ("aws s3 ls", "make all", "other")]
    with open_engine(spec.format(path)) as engine:
        smoke_test(engine, workspace)
        assert decisions(engine, workspace, *calls) == ["deny", "allow", "abstain"]
        requests = [probe.request for case in bundled_cases() for probe in case.probes[:1]]
        assert "error" not in decisions(engine, workspace, *requests)
