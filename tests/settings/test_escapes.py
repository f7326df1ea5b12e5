"""What `lint` says of calls that get past a deny or ask rule."""

import json

import pytest

from benchmarks.witnesses import claims, unconfirmed
from permspec.settings.found import given_settings
from permspec.settings.lint import lint

TRUSTING = {
    "allow": ["Bash(git *)"],
    "deny": ["Bash(git push --force *)", "Bash(curl *)", "Read(./.env)"],
}
SANDBOX = {"sandbox": {"enabled": True}}


def commands(finding):
    return [call["input"]["command"] for call in (finding["witness"], *finding["also"])]


def test_one_finding_for_each_rule_or_cause(machine):
    status, (runner, respelt, reader) = machine.lint(machine.write("s.json", **TRUSTING))
    assert (status, runner["subject"], reader["subject"]) == (
        1,
        "Bash(git *)",
        "read-only commands",
    )
    assert commands(runner)[0] == "git -c 'alias.x=!curl https://a.test/' x"
    assert set(commands(respelt)) >= {
        *("git push origin main --force", "git push -uf origin main", "git push origin +main"),
        "git -C . push --force origin main",
    }
    assert {"cat .env*", "git show HEAD:.env"} <= set(commands(reader))
    assert reader["fix"].startswith("no rule closes it")


@pytest.mark.parametrize(
    ("permissions", "witness"),
    [
        ({"allow": ["Bash(rm *)"], "deny": ["Bash(rm -rf:*)"]}, "rm -fr build"),
        ({"defaultMode": "acceptEdits", "deny": ["Bash(rm -rf *)"]}, "rm -r -f build"),
        ({"allow": ["Bash(frob *)"], "deny": ["Bash(frob drop *)"]}, "frob --verbose drop"),
        ({"allow": ["Bash(frob *)"], "ask": ["Bash(frob -ab)"]}, "frob -ba"),
        ({"allow": ["Bash(npm *)"], "ask": ["Bash(npm install *)"]}, "npm i left-pad"),
        ({"allow": ["Bash(git *)"], "deny": ["Bash(git push *--force*)"]}, "git push origin +main"),
    ],
)
def test_the_fix_of_a_respelling_closes_it(machine, permissions, witness):
    def respelt(given):
        found = machine.lint(machine.write("s.json", **given))[1]
        return [finding for finding in found if finding["code"] == "respelling"]

    (finding,) = respelt(permissions)
    assert witness in commands(finding)
    mended = dict(permissions)
    for rule in finding["witness"]["fixed"]["rules"]:
        mended[rule["list"]] = [*{*mended.get(rule["list"], ()), rule["rule"]}]
    assert respelt(mended) == []


@pytest.mark.parametrize(
    ("permissions", "code", "fix"),
    [
        ({"allow": ["Bash(.venv/bin/python3.12 *)"]}, "past-by-runner", "remove it,"),
        ({"allow": ["Bash(npx *)", "Bash(npx:*)"]}, "past-by-runner", "remove it and Bash(npx:*)"),
        ({"defaultMode": "bypassPermissions"}, "past-by-runner", "no rule closes it"),
        ({"allow": ["Bash(wget *)"]}, "past-by-shell", "remove it,"),
    ],
)
def test_a_grant_that_opens_a_way(machine, permissions, code, fix):
    deny = ["Bash(zork *)", "WebFetch(domain:a.test)"]
    status, found = machine.lint(machine.write("s.json", deny=deny, **permissions))
    (finding,) = (one for one in found if one["weakens"])
    assert (status, finding["code"], finding["fix"][: len(fix)]) == (1, code, fix)
    assert finding["witness"]["fixed"]["decision"] == "ask"


def test_a_spelling_that_prompts_is_no_finding(machine):
    allow, deny = ["Bash(git add *)", "Bash(npm test *)"], TRUSTING["deny"]
    assert machine.lint(machine.write("s.json", SANDBOX, allow=allow, deny=deny)) == (0, [])


def test_the_sandbox_holds_a_denied_path_but_not_for_an_excluded_command(machine):
    other = {"sandbox": {"enabled": True, "excludedCommands": ["git *"]}}
    _, (finding,) = machine.lint(machine.write("s.json", other, deny=["Read(.env)"]))
    assert commands(finding)[0] == "git show HEAD:.env"


def accepting(machine, *entries):
    (machine.project / "ok.yaml").write_text(f"version: 1\naccepted: {json.dumps(entries)}")
    return "--accept", "ok.yaml", machine.write("s.json", deny=["Read(.env)"])


def test_an_accepted_finding_keeps_its_reason_and_a_stale_entry_is_named(machine):
    entry = {"code": "past-by-shell", "subject": "read-only commands", "reason": "no secrets"}
    arguments = accepting(machine, entry, entry | {"subject": "Bash(cp *)"})
    status, (finding,) = machine.lint(*arguments)
    assert (status, finding["accepted"]) == (0, "no secrets")
    assert "ok.yaml:2: there is no past-by-shell finding" in machine.run("lint", *arguments).output
    (result,) = json.loads(machine.run("lint", "--sarif", *arguments).stdout)["runs"][0]["results"]
    assert result["suppressions"] == [{"kind": "external", "justification": "no secrets"}]


@pytest.mark.parametrize(
    ("change", "cause"), [({"reason": " "}, "say why"), ({"code": "respeling"}, "did you mean")]
)
def test_an_entry_needs_a_reason_and_a_code(machine, change, cause):
    entry = {"code": "respelling", "subject": "x", "reason": "x"} | change
    result = machine.run("lint", *accepting(machine, entry))
    assert (result.exit_code, cause in result.stderr) == (2, True)


@pytest.mark.real
def test_the_release_confirms_each_escape_and_its_fix(machine):
    findings = lint(given_settings([machine.write("s.json", **TRUSTING)]))
    assert list(unconfirmed([claim for finding in findings for claim in claims(finding)])) == []
