"""What `lint` finds beyond single rules, and how it prints."""

import json
import re
from pathlib import Path

import pytest

from benchmarks.witnesses import claims, unconfirmed
from permspec.settings.found import given_settings
from permspec.settings.lint import lint
from permspec.settings.lint.codes import CODES

BYPASS = {"disableBypassPermissionsMode": "disable"}
LOCK = {"allowManagedPermissionRulesOnly": True}
PROJECT = ".claude/settings.json"
DOCS = Path(__file__).parents[2] / "docs/settings.md"


def hooks(event="PreToolUse", matcher="Bash", **handler):
    handler = {"type": "command", "command": "true"} | handler
    return {"hooks": {event: [{"matcher": matcher, "hooks": [handler]}]}}


def rules(**lists):
    return {"permissions": lists}


# The scope, the file, the code, words of the fix or message, and whether it weakens.
WITNESSED = [
    ("managed", rules(**LOCK), "misplaced-key", "at the top level", True),
    ("managed", rules(allowManagedHooksOnly=True), "misplaced-key", "at the top level", True),
    ("managed", BYPASS, "misplaced-key", "inside permissions", True),
    ("user", BYPASS, "misplaced-key", "inside permissions", True),
    ("user", {"defaultMode": "acceptEdits"}, "misplaced-key", "inside permissions", False),
    ("user", {"blockReadsOutsideWorkingDirectories": True}, "misplaced-key", "inside", True),
    ("user", {"permisions": {"deny": ["Bash(frob *)"]}}, "misspelt-key", '"permissions"', True),
    ("user", {"Permissions": {"allow": ["Bash(frob)"]} | BYPASS}, "misspelt-key", "perm", True),
    ("user", {"permission": {"allow": ["Bash(frob)"]}}, "misspelt-key", '"permissions"', False),
    ("user", rules(dney=["Bash(frob *)"]), "misspelt-key", '"deny"', True),
    ("user", rules(disableBypassPermissionMode="disable"), "misspelt-key", "sMode", True),
    ("project", LOCK, "wrong-scope", "only in managed", True),
    ("cli", LOCK, "wrong-scope", "name it managed=", False),
    ("project", rules(denyInsteadOfPrompting=True), "wrong-scope", "user or managed", True),
    ("project", rules(defaultMode="bypassPermissions"), "wrong-scope", "user or", False),
    ("managed", rules(deny="Bash(frob *)"), "bad-value", "withholds this file's allow", True),
    ("user", hooks("preToolUse"), "misspelt-key", '"PreToolUse"', True),
    ("user", hooks(matcher="bash"), "hook-matcher", '"Bash"', True),
    ("user", hooks(matcher="Edit|write"), "hook-matcher", '"Edit|Write"', True),
    ("user", hooks(matcher="^bash$"), "hook-matcher", '"^Bash$"', True),
    ("user", hooks(matcher="Bash(git push *)"), "hook-matcher", '"if": "Bash(git push *)"', True),
    ("user", hooks(matcher="mcp__db"), "hook-matcher", '"mcp__db__.*"', True),
    ("user", hooks(**{"if": "bash(frob *)"}), "hook-matcher", "write Bash(frob *)", True),
    ("user", rules(allow=["Bash"]), "widest-grant", "every command", False),
    ("user", rules(allow=["Edit(//**)"]), "widest-grant", "every file", False),
    ("user", rules(additionalDirectories=["/"]), "widest-grant", "every file", False),
    ("user", rules(additionalDirectories=["~/"]), "widest-grant", "home folder", False),
    ("user", rules(defaultMode="bypassPermissions"), "widest-grant", "every call", False),
]
UNWITNESSED = [
    ("user", {"cleanupPeriodDays": "30"}, "skipped-file", "skips this whole file", True),
    ("user", {"effortLevel": "ultra"}, "bad-value", "passes over this value", False),
    ("managed", {"allowManagedHooksOnly": "yes"}, "bad-value", "reads it as true", False),
    ("managed", hooks(type="comand"), "bad-value", "drops every hook", True),
    ("managed", hooks()["hooks"], "bad-value", "never runs those hooks", True),
    ("managed", {"deniedMcpServers": "db"}, "bad-value", "keeps the file", True),
    ("user", {"sandbx": {"enabled": True}}, "misspelt-key", '"sandbox"', True),
    ("user", {"sandbox": {"denyRead": ["~"]}}, "misplaced-key", "sandbox.filesystem", True),
    ("user", rules(strictness=1), "unknown-key", "knows no 'strictness'", False),
    ("user", hooks("BeforeAnything"), "unknown-key", "knows no 'BeforeAnything'", False),
    ("user", hooks("PostToolUse", "edit"), "hook-matcher", '"Edit"', False),
    ("user", hooks(timout=5), "misspelt-key", '"timeout"', False),
    ("user", hooks() | {"disableAllHooks": True}, "hooks-off", "no hook", False),
    ("user", rules(ask=["Bash(a)", "Bash(b)", "Bash(a)"]), "duplicate-rule", "line 4", False),
]
SOUND = [
    {"$schema": "x", "_note": "x", "aNewerSetting": 1, "env": {"permisions": "x"}},
    rules(deny=["Edit(*.env)", "Edit(!a.env)", "Edit(*.env)", "// x", "// x"], **BYPASS),
    rules(additionalDirectories=["../docs", "~/notes"], allow=["Read(~/notes/**)"]),
    *(hooks(matcher=text) for text in ("", "*", "Edit|MultiEdit|Write", "Task", "Notebook.*")),
    *(hooks(matcher=text) for text in ("mcp__db__.*", "mcp__db__read", "mcp__.*__write.*")),
    hooks("SessionStart", "startup"),
    hooks(**{"if": "Write(docs/**)"}),
    *(hooks(command=text) for text in ("npx x", "$TOOLS/x.sh", "[ -f ./x ] && ./x", "sh -c a/b")),
]


def saved(machine, scope, contents, name="s.json"):
    path = machine.project / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(contents, indent=2))
    return f"{scope}={path}"


@pytest.mark.parametrize("row", [*WITNESSED, *UNWITNESSED], ids=str)
def test_a_finding(machine, row):
    scope, contents, code, words, weakens = row
    status, (finding,) = machine.lint(saved(machine, scope, contents))
    assert (finding["code"], finding["weakens"], status) == (code, weakens, weakens)
    assert words in f"{finding['message']} {finding['fix']}"
    assert bool(finding["witness"]) == (row in WITNESSED)


@pytest.mark.parametrize("contents", SOUND, ids=str)
def test_sound_settings_draw_no_finding(machine, contents):
    assert machine.lint(saved(machine, "project", contents, PROJECT)) == (0, [])


@pytest.mark.real
def test_the_release_confirms_a_witness_of_each_kind(machine):
    made, kinds = [], {row[2]: row for row in WITNESSED}
    for number, (scope, contents, *_) in enumerate(kinds.values()):
        (finding,) = lint(given_settings([Path(saved(machine, scope, contents, f"{number}.json"))]))
        made += list(claims(finding))[1:]
    assert list(unconfirmed(made)) == []


def test_each_value_that_voids_a_file_has_its_line(machine):
    machine.write("s.json", {"verbose": "no", "cleanupPeriodDays": "30"}, deny=["Bash(frob *)"])
    status, found = machine.lint("s.json")
    assert (status, [finding["line"] for finding in found]) == (1, [7, 8])
    assert found[0]["witness"]["input"] == {"command": "frob x"}


def test_a_misplaced_lock_that_also_stands_in_its_place_weakens_nothing(machine):
    status, (finding,) = machine.lint(machine.write("s.json", BYPASS, **BYPASS))
    assert (status, finding["code"]) == (0, "misplaced-key")


def test_a_rule_that_a_lock_keeps_out_covers_for_no_other(machine):
    managed = machine.write("managed-settings.json", LOCK, deny=["Write(a)"])
    status, found = machine.lint(managed, machine.write(PROJECT, deny=["Edit(a)"]))
    weakening = {finding["code"] for finding in found if finding["weakens"]}
    assert (status, weakening) == (1, {"locked-out", "inert-path"})


def test_the_last_of_many_lost_denies_counts(machine):
    kept = [f"Bash(frob{n} *)" for n in range(30)]
    path = machine.write("s.json", {"deny": [*kept, "Bash(zork *)"]}, deny=kept)
    status, (finding,) = machine.lint(path)
    assert (status, finding["witness"]["input"]) == (1, {"command": "zork x"})


@pytest.mark.parametrize(
    "text",
    [
        '{"hooks": {"PreToolUse": [{"hooks": []}],\n"PreToolUse": []}}',
        '{"hooks": {"PreToolUse": [{"hooks": []}]},\n"hooks": {}}',
        '{"permissions": {"disableBypassPermissionsMode": "disable"},\n"permissions": {}}',
    ],
)
def test_a_repeated_key_that_hides_a_guard_or_a_lock(machine, text):
    (machine.project / "s.json").write_text(text)
    status, (finding,) = machine.lint("s.json")
    assert (status, finding["code"], finding["line"]) == (1, "duplicate-key", 1)


@pytest.mark.parametrize(
    ("command", "trouble", "weakens"),
    [
        ('"$CLAUDE_PROJECT_DIR"/.claude/gone.sh --token hush', "does not exist", True),
        ("bash .claude/gone.sh", "does not exist", True),
        (".claude/plain.sh", "is not executable", True),
        ("python3 .claude/gone.py", "does not exist", False),
        ("node dist/guard.js", "does not exist", False),
        ("~/bin/guard", "does not exist", False),
    ],
)
def test_a_hook_whose_script_cannot_start(machine, command, trouble, weakens):
    path = saved(machine, "project", hooks(command=command), PROJECT)
    (machine.project / ".claude/plain.sh").write_text("exit 2")
    _, (finding,) = machine.lint(path)
    assert (finding["code"], finding["line"], finding["weakens"]) == ("hook-script", 9, weakens)
    assert finding["message"].endswith(trouble)
    assert "hush" not in str(finding)
    saved(machine, "project", hooks(command="bash .claude/plain.sh"), PROJECT)
    assert machine.lint(path) == (0, [])


def test_many_findings_are_folded_with_errors_first(machine):
    machine.write("s.json", allow=[f"Bash(frob{n}*)" for n in range(60)], deny=["Write(a)"])
    lines = machine.run("lint", "s.json").output.splitlines()
    assert (len(lines), "error: deny Write(a)" in lines[0]) == (11, True)
    assert lines[8].startswith("  likewise: Bash(frob1*) (line 5), ")
    assert lines[8].endswith(" and 56 more")
    assert len(machine.run("lint", "--all", "s.json").output.splitlines()) == 61 * 4 + 1


def test_sarif_places_findings_from_the_repositorys_root(machine, monkeypatch):
    (machine.project / ".git").mkdir()
    machine.write("a b/s.json", allow=["Bash(npx *)"], deny=["Write([a](b){0})"])
    monkeypatch.chdir("a b")
    result = machine.run("lint", "--sarif", "s.json")
    (run,) = json.loads(result.stdout)["runs"]
    found = [(one["ruleId"], one["level"]) for one in run["results"]]
    assert (result.exit_code, found) == (1, [("runner", "warning"), ("inert-path", "error")])
    place = {"artifactLocation": {"uri": "a%20b/s.json"}, "region": {"startLine": 7}}
    assert run["results"][1]["locations"] == [{"physicalLocation": place}]
    assert r"Write(\[a\](b){{0}})" in run["results"][1]["message"]["text"]


def test_the_manual_and_sarif_list_the_same_codes():
    table = DOCS.read_text("utf-8").partition("\n## lint")[2].partition("\n## ")[0]
    assert set(re.findall(r"^\| `([a-z][a-z-]+)` \|", table, re.MULTILINE)) == CODES.keys()
