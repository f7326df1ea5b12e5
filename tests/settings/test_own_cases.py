"""Cases that point to real settings files, and slips that would let a probe pass unasked."""

import json

import pytest

from permspec.casefile import load_cases
from permspec.engines import open_engine
from permspec.engines.asking import ask
from permspec.engines.workspace import Workspace
from permspec.model.errors import FileError

MANAGED = "policy/managed-settings.json"
DROP_IN = "policy/managed-settings.d/10-team.json"


@pytest.fixture
def own(machine):
    def own(settings, *probes, more=""):
        listed = "".join(f"    p{number}: {probe}\n" for number, probe in enumerate(probes))
        path = machine.project / "own.yaml"
        path.write_text(
            f"version: 1\ncases:\n- id: ours\n  settings: {settings}\n{more}  probes:\n{listed}",
            encoding="utf-8",
        )
        return path

    return own


def decisions(path):
    requests = [probe.request for probe in load_cases([path])[0].probes]
    with open_engine("reference", timeout=60) as engine, Workspace() as workspace:
        return [answer.decision for _, answer in ask(engine, workspace, requests)]


def bash(command, more=""):
    return f"{{bash: {command}, expect: any{more}}}"


def test_a_mistyped_key_stops_the_run_with_its_line_and_consequence(machine, own):
    machine.write("s.json", {"cleanupPeriodDays": "30"}, deny=["Bash(frob *)"])
    with pytest.raises(FileError, match=r"s\.json:7: 'cleanupPeriodDays' must be .* whole file"):
        load_cases([own("{project: s.json}", bash("frob x"))])


def test_the_files_mode_decides_unless_the_case_names_one(machine, own):
    machine.write("s.json", defaultMode="acceptEdits")
    probes = bash("rm -rf src"), bash("rm -rf src", ", mode: default")
    dropped = bash("rm -rf src", ", settings: {project: null}")
    assert decisions(own("{project: s.json}", *probes, dropped)) == ["allow", "ask", "ask"]
    assert decisions(own("{project: s.json}", probes[0], more="  mode: dontAsk\n")) == ["deny"]


@pytest.mark.parametrize("named", [MANAGED, "policy", f"[{MANAGED}, {DROP_IN}]"])
def test_a_managed_file_brings_its_drop_ins(machine, own, named):
    machine.write(MANAGED, allow=["Bash(frob *)"])
    machine.write(DROP_IN, deny=["Bash(frob x)"])
    path = own(f"{{managed: {named}}}", bash("frob x"), bash("frob y"))
    assert decisions(path) == ["deny", "allow"]


def test_a_bad_managed_value_fails_closed(machine, own):
    machine.write(MANAGED, {"allowManagedPermissionRulesOnly": "yes"}, deny=["Bash(zork)"])
    user = machine.write("user.json", allow=["Bash(frob *)"])
    path = own(f"{{managed: {MANAGED}, user: user.json}}", bash("frob x"), bash("zork"))
    assert decisions(path) == ["ask", "deny"]
    both = ("--settings", MANAGED, "--settings", user)
    assert machine.check(*both, "frob x")["decision"] == "ask"
    machine.write(MANAGED, allow=["Bash(frob *)"], deny="Bash(zork)")
    assert machine.check("--settings", MANAGED, "frob x")["decision"] == "ask"


def test_a_list_of_files_is_one_scope(machine, own):
    machine.write("a.json", allow=["Bash(frob *)"])
    machine.write("b.json", deny=["Bash(frob x)"])
    path = own("{project: [a.json, b.json]}", bash("frob x"), bash("frob y"))
    assert decisions(path) == ["deny", "allow"]


def test_a_folder_without_managed_settings_is_refused(machine, own):
    (machine.project / "policy").mkdir()
    with pytest.raises(FileError, match="is a folder with no managed-settings"):
        load_cases([own("{managed: policy}", bash("ls"))])


@pytest.mark.parametrize("scope", ["project", "managed"])
def test_an_export_holds_no_secret(machine, own, scope):
    handler = {"type": "http", "url": "https://a.test/hush", "headers": {"hush": "hush"}}
    secrets = {
        "env": {"TOKEN": "hush"},
        **dict.fromkeys(("apiKeyHelper", "awsAuthRefresh", "aFutureHelper"), "echo hush"),
        "statusLine": {"type": "command", "command": "hush"},
        "hooks": {"PreToolUse": [{"hooks": [handler, {"type": "command", "command": "hush"}]}]},
        "mcpServers": {"db": {"env": {"PASSWORD": "hush"}}},
    }
    machine.write("s.json", secrets, deny=["Bash(frob *)"])
    exported = machine.run("export", "--cases", own(f"{{{scope}: s.json}}", bash("frob"))).stdout
    assert "hush" not in exported
    request = json.loads(exported)["cases"][0]["probes"][0]["request"]
    assert request["settings"][scope]["permissions"] == {"deny": ["Bash(frob *)"]}


@pytest.mark.parametrize(
    ("probe", "line", "cause"),
    [
        ("{tool: WebFech, input: {url: a}, expect: ask}", 6, "did you mean 'WebFetch'"),
        ("{tool: mcp_db_drop, expect: ask}", 6, "mcp__SERVER__TOOL"),
        ("{tool: Read, input: {path: .env}, expect: deny}", 6, "needs input: {file_path"),
        ("\n      bash: frob #1 && rm x\n      expect: ask", 7, "takes '#1 && rm x' for a comment"),
        ("\n      read: notes #1.md\n      expect: ask", 7, "takes '#1.md' for a comment"),
        ("{bash: frob\xa0x, expect: ask}", 6, "no-break space"),
        ("{bash: frob #1, expect: ask}", 6, "single quotes"),
    ],
)
def test_a_probe_that_is_not_the_call_that_was_meant(own, probe, line, cause):
    with pytest.raises(FileError) as raised:
        load_cases([own("{}", probe)])
    assert (raised.value.line, cause in raised.value.cause) == (line, True)


def test_a_comment_may_follow_a_quoted_command_or_a_path(own):
    probes = ("bash: 'frob #1' # ours", "read: .env # ours")
    path = own("{}", *(f"\n      {probe}\n      expect: any" for probe in probes))
    inputs = [probe.request.input for probe in load_cases([path])[0].probes]
    assert inputs == [{"command": "frob #1"}, {"file_path": "{project}/.env"}]
