import subprocess
import sys

import pytest

PROJECT, LOCAL = ".claude/settings.json", ".claude/settings.local.json"


def git(folder, *arguments):
    identity = ["-c", "user.name=t", "-c", "user.email=t@example.test"]
    subprocess.run(["git", "-C", folder, *identity, *arguments], check=True, capture_output=True)


def hook(command, matcher="Bash"):
    handler = {"type": "command", "command": command}
    return {"hooks": {"PreToolUse": [{"matcher": matcher, "hooks": [handler]}]}}


def test_each_subcommand_has_its_rule_scope_file_and_line(machine):
    user = machine.write(machine.home / PROJECT, deny=["Bash(zork)", "Bash(git push *)"])
    local = machine.write(LOCAL, allow=["Bash(npm test)"])
    said = machine.check("npm test && ls && frob; git push -f")
    assert (said["decision"], said["rule"], said["version"]) == ("deny", "Bash(git push *)", 1)
    keys = ("subcommand", "decision", "cause", "scope", "file", "line")
    assert [tuple(map(part.get, keys)) for part in said["subcommands"]] == [
        ("npm test", "allow", "rule", "local", str(local), 4),
        ("ls", "allow", "read-only", None, None, None),
        ("frob", "ask", "mode", None, None, None),
        ("git push -f", "deny", "rule", "user", str(user), 5),
    ]


def test_the_text_form(machine):
    machine.write("team.json", deny=["Bash(aws *)"], allow=["Bash(aws s3 ls)"])
    assert machine.run("check", "--settings", "team.json", "aws s3 ls").output.splitlines() == [
        "deny  Bash: aws s3 ls",
        "  deny   aws s3 ls",
        "         deny rule Bash(aws *) (cli, team.json:4)",
        "mode default; settings: team.json",
    ]


def test_control_characters_stay_text(machine):
    assert "\x1b" not in machine.run("check", "frob \x1b]0;title\x07").output


def test_a_project_allow_waits_for_trust(machine):
    machine.write(PROJECT, allow=["Bash(frob)"])
    said = machine.check("frob")
    assert (said["decision"], said["cause"], said["rule"]) == ("ask", "trust", "Bash(frob)")
    assert machine.check("--trusted", "frob")["decision"] == "allow"
    machine.trust()
    assert machine.check("frob")["decision"] == "allow"


def test_a_tracked_local_file_waits_for_trust(machine):
    machine.write(LOCAL, allow=["Bash(frob)"])
    git(machine.project, "init")
    assert machine.check("frob")["decision"] == "allow"
    git(machine.project, "add", "-f", LOCAL)
    assert machine.check("frob")["cause"] == "trust"


@pytest.mark.parametrize("start", ["sub", "../tree"])
def test_the_local_file_is_the_repository_roots(machine, monkeypatch, start):
    git(machine.project, "init")
    git(machine.project, "commit", "--allow-empty", "-m", "x")
    git(machine.project, "worktree", "add", "../tree")
    (machine.project / "sub").mkdir()
    machine.write(LOCAL, deny=["Bash(frob)"])
    machine.write(PROJECT, deny=["Bash(zork)"])
    machine.trust()
    monkeypatch.chdir(start)
    said = machine.check("frob; zork")
    assert [part["decision"] for part in said["subcommands"]] == ["deny", "ask"]
    assert said["trusted"]


def test_the_config_folder_holds_user_settings_and_trust(machine, monkeypatch):
    config = machine.root / "con[fig]"
    machine.write(machine.home / PROJECT, deny=["Read"])
    machine.write(config / "settings.json", deny=["Read(/keys/**)"])
    machine.trust(state=config)
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(config))
    said = machine.check("--tool", "Read", config / "keys/a")
    assert (said["rule"], said["scope"], said["trusted"]) == ("Read(/keys/**)", "user", True)
    assert machine.check("--tool", "Read", "keys/a")["decision"] == "allow"


def test_managed_drop_ins_are_merged(machine):
    machine.write(machine.managed / "managed-settings.json", deny=["Bash(a)"], defaultMode="plan")
    later = machine.managed / "managed-settings.d/10-x.json"
    machine.write(later, deny=["Bash(b)"], defaultMode="dontAsk")
    said = machine.check("a; b")
    assert [part["rule"] for part in said["subcommands"]] == ["Bash(a)", "Bash(b)"]
    assert (said["mode"], said["subcommands"][1]["file"]) == ("dontAsk", str(later))


def test_given_files_replace_the_found_ones_and_merge(machine):
    machine.write(machine.home / PROJECT, deny=["Bash"])
    machine.write("a.json", allow=["Bash(frob *)"])
    machine.write("conf/b.json", deny=["Bash(frob x)", "Read(/s)"])
    both = ("--settings", "a.json", "--settings", "conf/b.json")
    assert machine.check(*both, "frob y")["file"] == "a.json"
    assert machine.check(*both, "frob x")["file"] == "conf/b.json"
    assert machine.check(*both, "cat conf/s")["rule"] == "Read(/s)"
    assert machine.check(*both, "cat s")["decision"] == "allow"


@pytest.mark.parametrize(
    ("arguments", "decision"),
    [
        (("--tool", "Write", "src/a"), "deny"),
        (("--tool", "Write", "--mode", "acceptEdits", "a"), "allow"),
        (("--tool", "WebFetch", "https://a.test/x"), "allow"),
        (("--tool", "WebFetch", "--input", '{"url": "https://b.test/"}'), "ask"),
        (("--tool", "mcp__db__drop", "--input", '{"table": "t"}'), "deny"),
        (("--input", '{"run_in_background": true}', "ls"), "deny"),
    ],
)
def test_any_tool(machine, arguments, decision):
    deny = ["Edit(src/**)", "mcp__db", "Bash(run_in_background:true)"]
    machine.write(LOCAL, deny=deny, allow=["WebFetch(domain:a.test)"])
    assert machine.check(*arguments)["decision"] == decision


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "give the command"),
        (("npm", "test"), "in quotes"),
        (("--tool", "bash", "ls"), "no tool is called"),
        (("--input", "[1]", "ls"), "JSON object"),
        (("--settings", "absent.json", "ls"), "absent.json: cannot be read"),
        (("--engine", "nonsense", "ls"), "unknown engine"),
    ],
)
def test_bad_input_exits_with_2(machine, arguments, cause):
    result = machine.run("check", *arguments)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_a_broken_file_is_named_and_never_repaired(machine):
    path = machine.write(LOCAL)
    path.write_text('{"permissions": {\n"deny": ["Bash(ls)",]}}')
    said = machine.check("ls")
    assert said["decision"] == "allow"
    assert said["notes"][0].startswith(f"{path}:2: a trailing comma")
    assert machine.run("check", "--settings", path, "ls").exit_code == 2
    machine.managed.mkdir()
    path.rename(machine.managed / "managed-settings.json")
    assert "does not start" in machine.run("check", "ls").stderr


def test_a_hook_is_mentioned_where_it_matters_and_never_run(machine):
    machine.write(LOCAL, hook(f"touch {machine.root}/ran"), deny=["Bash(zork)"])
    assert "could make the answer allow or deny" in machine.check("frob")["notes"][0]
    assert "cannot lift a deny" in machine.check("zork")["notes"][0]
    assert machine.check("--tool", "Read", "a")["notes"] == []
    assert not (machine.root / "ran").exists()


def test_another_engine_decides_and_gets_no_secrets(machine):
    machine.write(LOCAL, {"env": {"TOKEN": "hush"}}, allow=["Bash(frob)"])
    (machine.project / "echoing.py").write_text(
        "class Engine:\n"
        "    def evaluate(self, request):\n"
        "        return {'decision': 'deny', 'reason': str(request['settings'])}\n"
        "engine = Engine()\n"
    )
    said = machine.check("--engine", "python:echoing.py:engine", "--trusted", "frob")
    assert said["decision"] == "deny"
    assert said["explanation"] == str({"local": {"permissions": {"allow": ["Bash(frob)"]}}})
    assert "says allow" in said["notes"][-1]


def test_check_imports_nothing_slow(machine):
    machine.write("s.json", deny=["Bash(frob *)"])
    argv = [sys.executable, "-X", "importtime", "-m", "permspec", "check", "--settings", "s.json"]
    done = subprocess.run([*argv, "ls; frob x"], capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "click" in imported
    assert imported.isdisjoint({"rich", "yaml", "hypothesis", "pytest", "filelock"})


@pytest.mark.real
@pytest.mark.parametrize(
    ("arguments", "decision"),
    [
        (("frob && echo x > made.txt",), "allow"),
        (("cat link",), "deny"),
        (("--tool", "Write", "kept.txt"), "allow"),
    ],
)
def test_the_release_decides_and_touches_nothing(machine, arguments, decision):
    ran = f"touch {machine.root}/ran"
    other = hook(ran, "") | {"apiKeyHelper": ran}
    machine.write(PROJECT, other, allow=["Bash(frob)", "Edit(*.txt)"], deny=["Read(.env)"])
    machine.trust()
    for name in (".env", "kept.txt"):
        (machine.project / name).write_text("mine")
    (machine.project / "link").symlink_to(".env")
    before = sorted(machine.root.rglob("*"))
    said = machine.check("--engine", "claude-code", *arguments)
    assert (said["decision"], said["engine"].split()[0]) == (decision, "claude-code")
    assert sorted(machine.root.rglob("*")) == before
    assert (machine.project / "kept.txt").read_text() == "mine"
