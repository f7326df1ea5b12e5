import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.witnesses import claims, unconfirmed
from permspec.settings.found import given_settings
from permspec.settings.lint import lint
from permspec.settings.lint.escapes import ESCAPES

DEAD = [
    ("deny", "Write(docs/**)", "inert-path", "Edit(docs/**)"),
    ("ask", "Grep(keys/*.pem)", "inert-path", "Read(keys/*.pem)"),
    ("allow", "Glob(lib/**)", "inert-path", "Read(lib/**)"),
    ("deny", "Write(/etc/app/**)", "inert-path", "Edit(//etc/app/**)"),
    ("deny", "Bash(command:frob *)", "primary-parameter", "Bash(frob *)"),
    ("deny", "WebFetch(url:https://a.test/*)", "primary-parameter", "WebFetch(domain:a.test)"),
    ("allow", "B*", "allow-glob", "Bash"),
    ("allow", "mcp__*", "allow-glob", "mcp__SERVER__*"),
    ("deny", "bash(zork *)", "unknown-tool", "Bash(zork *)"),
    ("ask", "Bsah(zork *)", "unknown-tool", "Bash(zork *)"),
    ("deny", "Delete(./NOTES.md)", "unknown-tool", "Edit(./NOTES.md)"),
    ("deny", "zork -rf *", "unknown-tool", "Bash(zork -rf *)"),
    ("deny", " Bash(zork *) ", "malformed", "Bash(zork *)"),
    ("deny", "Bash (zork *)", "malformed", "Bash(zork *)"),
    ("deny", "Bash(zork *", "malformed", "Bash(zork *)"),
    ("deny", r"Read:.*\.key$", "malformed", "Read(**/*.key)"),
    ("deny", r"Read:.*/keys/.*", "malformed", "Read(**/keys/**)"),
    ("deny", "Bash:zork.*", "malformed", "Bash(zork*)"),
    ("deny", "mcp__db__drop(users)", "mcp-specifier", "mcp__db__drop"),
    ("deny", "Bash(zork -r /*:*)", "star-before-colon", "Bash(zork -r /*)"),
    ("deny", "Bash(zork:* push)", "stray-colon", "Bash(zork * push)"),
    ("deny", "Bash(zork:push:force:*)", "stray-colon", "Bash(zork push force:*)"),
    ("deny", "Read(keys:*)", "stray-colon", "Read(keys/**)"),
    ("deny", "Bash(zork\u00a0push *)", "look-alike", "Bash(zork push *)"),
    ("deny", "Bash(zork\u200b push \u2013force *)", "look-alike", "Bash(zork push --force *)"),
    ("deny", "Bash(zork :*)", "stray-space", "Bash(zork:*)"),
    ("deny", "Bash( zork:* )", "stray-space", "Bash(zork:*)"),
    ("deny", "Bash(zork  push)", "stray-space", "Bash(zork push)"),
    ("deny", "MultiEdit(a.txt)", "inert-path", "Edit(a.txt)"),
    ("deny", "WebFetch()", "malformed", "WebFetch"),
    ("deny", "WebFetch(a.test)", "not-a-domain", "WebFetch(domain:a.test)"),
    ("deny", "WebFetch(domain:https://a.test/x)", "not-a-domain", "WebFetch(domain:a.test)"),
    ("deny", "Read(/Users/me/keys/**)", "one-slash", "Read(//Users/me/keys/**)"),
    ("deny", "Read($HOME/.ssh/**)", "variable-in-path", "Read(~/.ssh/**)"),
]
SHADOWED = [
    {"allow": ["Bash(aws s3 ls)"], "deny": ["Bash(aws *)"]},
    {"allow": ["Bash(git push origin:*)"], "ask": ["Bash(git push *)"]},
    {"ask": ["Bash(frob x *)"], "deny": ["Bash(frob:*)"]},
    {"allow": ["Edit(src/gen/*.ts)"], "deny": ["Edit(src/**)"]},
    {"allow": ["WebFetch(domain:a.b.test)"], "deny": ["WebFetch(domain:*.b.test)"]},
    {"allow": ["mcp__db__query"], "deny": ["mcp__db"]},
]
SOFTENED = {"ask": ["Bash(frob list)"], "deny": ["Bash(frob *)"]}
WIDE = {
    "Bash(npx *)": "runner",
    "Bash(devbox run:*)": "runner",
    "Bash(docker exec *)": "runner",
    "Bash(python3:*)": "interpreter",
    "Bash(node -e *)": "interpreter",
    "Bash(bash *)": "interpreter",
    "Bash(ls*)": "no-word-boundary",
    "Bash(git * main)": "early-wildcard",
    "Bash(* --version)": "early-wildcard",
}
SOUND = {
    "allow": [
        *("// builds", "Bash(npm run test:*)", "Bash(npm run lint:fix)", "Bash(git *)", "LS"),
        *("Bash(npx jest *)", "Bash(python -m pytest *)", "Bash(./scripts/*)", "Bash(frob *)"),
        *(
            "Edit(/src/**)",
            "Edit(*.md)",
            "Edit(/tmp/**)",
            "Read",
            "Write",
            "Task",
            "mcp__db__get_*",
        ),
        *("WebFetch(domain:*.a.test)", "Skill(team:review)", "Bash(zork:*)"),
    ],
    "ask": ["Bash(git push *)", "Bash(run_in_background:true)", "Agent(model:opus)"],
    "deny": [
        *("Bash(git push --force *)", "Bash(frob x)", "Bash(frob x *)", "Bash(zork)", "Notebook*"),
        *("Read(.env)", "Read(!.env.example)", "Read(//etc/**)", "Edit(/*.md)", "mcp__ops__*"),
        *("WebFetch(domain:x.a.test)", "Bash( blip * )", "Bash(blop 'a  b')"),
    ],
}
LOST = {
    "skipped-file": '{"permissions": {\n"deny": ["Bash(frob *)",]}}',
    "duplicate-key": '{"permissions": {\n"deny": ["Bash(frob *)"],\n"deny": ["Bash(zork)"]}}',
    "misplaced-rules": '{"permissions": {},\n"deny": ["Bash(frob *)"]}',
}


@pytest.mark.parametrize(("kind", "rule", "code", "meant"), DEAD)
def test_a_dead_rule(machine, kind, rule, code, meant):
    status, (finding,) = machine.lint(machine.write("s.json", **{kind: [rule]}))
    assert (finding["code"], finding["rule"], finding["line"]) == (code, rule, 4)
    assert finding["witness"]["fixed"]["rules"][0]["rule"] == meant
    assert meant in finding["fix"]
    assert status == (kind != "allow")


def test_a_dead_rule_is_reported_even_where_no_fix_can_be_shown_to_work(machine):
    status, found = machine.lint(machine.write("s.json", deny=["Bash:a.*&&.*b", "todowrite"]))
    assert (status, [finding["code"] for finding in found]) == (1, ["malformed", "unknown-tool"])


def test_a_dead_deny_that_another_covers_weakens_nothing(machine):
    status, (finding,) = machine.lint(machine.write("s.json", deny=["Write(a)", "Edit(a)"]))
    assert (status, finding["weakens"], finding["witness"]["decision"]) == (0, False, "deny")


@pytest.mark.parametrize("permissions", SHADOWED)
def test_a_shadowed_rule(machine, permissions):
    (loser,), (winner,) = permissions.values()
    status, (finding,) = machine.lint(machine.write("s.json", **permissions))
    assert (status, finding["code"], finding["rule"]) == (0, "shadowed", loser)
    assert f"{winner} (line 7)" in finding["message"]


def test_an_exact_ask_weakens_a_deny_with_a_wildcard(machine):
    status, (finding,) = machine.lint(machine.write("s.json", **SOFTENED))
    assert (status, finding["code"], finding["witness"]["decision"]) == (1, "ask-beats-deny", "ask")


@pytest.mark.parametrize(("rule", "code"), WIDE.items())
def test_a_wide_allow(machine, rule, code):
    status, (finding,) = machine.lint(machine.write("s.json", allow=[rule]))
    assert (status, finding["code"], finding["witness"]["decision"]) == (0, code, "allow")


@pytest.mark.parametrize(("code", "text"), LOST.items())
def test_rules_that_are_never_loaded(machine, code, text):
    (machine.project / "s.json").write_text(text)
    status, (finding,) = machine.lint("s.json")
    assert (status, finding["code"], finding["line"]) == (1, code, 2)
    assert finding["witness"]["input"] == {"command": "frob x"}


def test_no_fix_is_promised_for_a_here_document(machine):
    _, (finding,) = machine.lint(machine.write("s.json", deny=["Bash:zork.*<<.*EOF"]))
    assert finding["fix"].startswith("remove it")
    assert finding["witness"]["fixed"] == {"rules": [], "decision": "ask"}


def test_rules_that_fire_as_meant_draw_no_finding_but_on_ways_round_them(machine):
    (machine.project / "tmp").mkdir()
    _, found = machine.lint(machine.write(".claude/settings.json", **SOUND))
    assert {finding["code"] for finding in found} == set(ESCAPES)


def test_files_shadow_each_other_only_within_one_session(machine):
    machine.write(machine.home / ".claude/settings.json", deny=["Bash(aws *)"])
    machine.write(".claude/settings.json", allow=["Bash(aws s3 ls)"])
    assert [finding["code"] for finding in machine.lint()[1]] == ["shadowed"]
    files = machine.write("a.json", deny=["Bash(a *)"]), machine.write("b.json", allow=["Bash(a)"])
    assert machine.lint(*files) == (0, [])
    assert len(machine.lint("--together", *files)[1]) == 1


def test_the_text_form(machine):
    machine.write("s.json", deny=["Bash(command:frob *)"])
    assert machine.run("lint", "s.json").output.splitlines() == [
        "s.json:4: error: deny Bash(command:frob *) never fires: "
        "a tool's main input is not a parameter [primary-parameter]",
        "  fix: write Bash(frob *)",
        "  witness: Bash: frob x",
        "    gets ask; with the fix, deny",
        "1 rule in 1 file: 1 finding, 1 weakening a deny or ask",
    ]


@pytest.mark.parametrize("arguments", [(), ("absent.json",)])
def test_nothing_to_read_is_no_pass(machine, arguments):
    assert machine.run("lint", *arguments).exit_code == 2


def test_any_rule_text_is_linted_without_a_crash(machine):
    pieces = ("Bash", "Read", "Write", "WebFetch", "mcp__", "domain:", *"():*/ ![\\x\n\0\x1b", ".*")
    rules = st.lists(st.lists(st.sampled_from(pieces), max_size=7).map("".join), max_size=4)

    @settings(derandomize=True, max_examples=100, deadline=None, database=None)
    @given(rules, rules)
    def holds(allow, deny):
        result = machine.run("lint", machine.write("s.json", allow=allow, deny=deny))
        assert result.exit_code in (0, 1)
        assert "\x1b" not in result.output

    holds()


@pytest.mark.real
def test_the_release_confirms_every_witness(machine):
    policies = [{kind: [rule]} for kind, rule, _, _ in DEAD] + SHADOWED + [SOFTENED]
    policies += [{"allow": [rule]} for rule in WIDE]
    texts = [machine.write("s.json", **policy).read_text() for policy in policies]
    made = []
    for number, text in enumerate([*texts, *LOST.values()]):
        path = machine.project / f"{number}.json"
        path.write_text(text)
        (finding,) = lint(given_settings([path]))
        as_saved, alone, fixed = claims(finding)
        made += [as_saved if text in LOST.values() else alone, fixed]
    assert list(unconfirmed(made)) == []
