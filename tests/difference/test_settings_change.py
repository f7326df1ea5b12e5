"""`permspec diff --before --after`."""

import json
from fnmatch import fnmatchcase
from itertools import product
from random import Random

import pytest

from benchmarks.witnesses import change_claims, unconfirmed
from permspec import reference
from permspec.model.calls import DECISIONS, Request, strictness
from permspec.settings.change.patterns import STAR, overlap
from tests.settings.conftest import machine  # noqa: F401
from tests.settings.test_check import git, hook

PROJECT = ".claude/settings.json"
LOCK = {"allowManagedPermissionRulesOnly": True}


def rules(**lists):
    return {"permissions": lists}


@pytest.fixture
def diff(machine):  # noqa: F811
    def run(*arguments):
        result = machine.run("diff", "--json", *arguments)
        return result.exit_code, json.loads(result.stdout or "null") or result.stderr

    def between(old, new, *arguments, scope="user"):
        for name, contents in (("old.json", old), ("new.json", new)):
            text = contents if isinstance(contents, str) else json.dumps(contents, indent=2)
            (machine.project / name).write_text(text)
        return run("--before", "old.json", "--after", f"{scope}=new.json", *arguments)

    run.between, run.machine = between, machine
    return run


# Before, after, words of the one change, and its witness's two decisions.
LOOSENED = [
    (rules(deny=["Bash(curl *)"]), {}, "removed deny Bash(curl *)", "deny ask"),
    ({}, rules(allow=["Bash(sort *)"]), "added allow Bash(sort *)", "ask allow"),
    (rules(ask=["Bash(frob *)"]), {}, "removed ask Bash(frob *)", "ask allow"),
    (
        rules(ask=["Bash(* --force)"], allow=["Bash(zork push *)"]),
        rules(allow=["Bash(zork push *)"]),
        *("removed ask", "ask allow"),
    ),
    (rules(deny=["Read(*.pem)"]), rules(deny=["Read(./a/*.pem)"]), "removed deny", "deny allow"),
    (rules(deny=["Read(*.a)"]), rules(deny=["Read(*.a)", "Read(!b.a)"]), "(!b.a)", "deny allow"),
    (rules(deny=["mcp__db"]), rules(deny=["mcp__db__x"]), "removed deny mcp__db", "deny ask"),
    (rules(deny=["Bash(run_in_background:true)"]), {}, "removed deny", "deny allow"),
    (rules(deny=["WebFetch(domain:*.a.test)"]), {}, "removed deny", "deny ask"),
    ({}, rules(defaultMode="acceptEdits"), "defaultMode", "ask allow"),
    ({}, rules(additionalDirectories=["~/notes"]), '"~/notes"', "ask allow"),
    (rules(disableBypassPermissionsMode="disable"), {}, "disableBypass", "ask allow"),
    (LOCK, rules(**LOCK), "removed allowManagedPermissionRulesOnly", "ask allow"),
    ({}, {"disableAllHooks": True}, "disableAllHooks", "deny allow"),
]


@pytest.mark.parametrize(("old", "new", "words", "decisions"), LOOSENED, ids=str)
def test_a_change_loosens_and_its_reverse_tightens(diff, old, new, words, decisions):
    scope = "managed" if old == LOCK else "user"
    status, said = diff.between(old, new, scope=scope)
    (change,) = said["looser"]
    witness = change["witness"]
    assert (status, f"{witness['before']} {witness['after']}") == (1, decisions)
    assert words in change["change"]
    status, back = diff.between(new, old, "--permissive-only", scope=scope)
    assert (status, len(back["stricter"])) == (bool(said["stricter"]), 1)


def test_the_text_form(diff):
    diff.machine.write("a.json", deny=["Bash(curl *)"], allow=["Bash(frob)"])
    diff.machine.write("b.json", allow=["Bash(curl *)"])
    lines = diff.machine.run("diff", "--before", "a.json", "--after", "b.json").output.splitlines()
    assert lines[:-1] == [
        "Loosens:",
        "  a.json:4: removed deny Bash(curl *)",
        "    deny -> allow  Bash: curl",
        "  b.json:4: added allow Bash(curl *)",
        "    deny -> allow  Bash: curl",
        "Tightens:",
        "  a.json:7: removed allow Bash(frob)",
        "    allow -> ask   Bash: frob",
    ]


@pytest.mark.parametrize("void", ['{"permissions": {\n"deny": [],}}', '{\n"verbose": "no"}'])
def test_a_file_that_became_void_is_one_change(diff, void):
    old = rules(deny=["Bash(a *)", "Read(b)"], disableBypassPermissionsMode="disable")
    (change,) = diff.between(old, void)[1]["looser"]
    assert (change["file"], change["line"]) == ("new.json", 2)
    assert "skips this whole file" in change["change"]


def test_a_reordering_or_respelling_changes_nothing(diff):
    old = rules(
        allow=["Bash(a:*)", "Edit(./src/**)", "mcp__db"], deny=["Bash(b *)", "Read(./.env)"]
    )
    new = rules(deny=["Read(.env)", "Bash(b:*)"], allow=["mcp__db__*", "Edit(src/**)", "Bash(a *)"])
    status, said = diff.between(old, new | {"model": "x"})
    assert (status, said["looser"], said["stricter"], said["complete"]) == (0, [], [], True)


@pytest.mark.parametrize("old", [hook("./guard"), {"sandbox": {"filesystem": {"denyRead": ["a"]}}}])
def test_what_no_decision_shows_is_no_pass(diff, old):
    status, said = diff.between(old, {}, "--permissive-only")
    assert (status, [edit["change"][:7] for edit in said["unjudged"]]) == (1, ["removed"])
    assert diff.between({}, old, "--permissive-only")[0] == ("hooks" in old)


def test_a_budget_that_is_too_small_is_no_pass(diff):
    old, new = (rules(deny=[f"Bash(a{n}{star})" for n in range(9)]) for star in (":*", " *"))
    status, said = diff.between(old, new, "--budget", 5)
    assert (status, said["complete"]) == (2, False)
    arguments = "reference", "reference", "--settings", "new.json", "--budget", 5
    assert "the budget is too small" in diff.machine.run("diff", *arguments).stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("reference reference --settings a.json --settings b.json", "--before OLD --after NEW"),
        ("--settings a.json --settings b.json", "--before OLD --after NEW"),
        ("a.json b.json", "--before OLD --after NEW"),
        ("--before a.json", "needs --after"),
        ("--before absent.json --after b.json", "cannot be read"),
        ("--before origin/absent", "neither a file nor a git revision"),
    ],
)
def test_a_slip_is_named(diff, arguments, cause):
    diff.machine.write("a.json", deny=["Bash(a)"])
    diff.machine.write("b.json")
    status, said = diff(*arguments.split())
    assert (status, cause in said) == (2, True)


def commit(folder):
    for arguments in (["init"], ["add", "-A"], ["commit", "-m", "x"]):
        git(folder, *arguments)


def test_against_a_revision(diff):
    drop_in = diff.machine.write("policy/managed-settings.d/a.json", deny=["Bash(zork)"])
    path = diff.machine.write(PROJECT, deny=["Bash(frob)"])
    commit(diff.machine.project.parent)
    assert diff("--before", "HEAD")[0] == 0
    path.unlink()
    (change,) = diff("--before", "HEAD")[1]["looser"]
    assert (change["file"], change["line"]) == (f"HEAD:project/{PROJECT}", 4)
    drop_in.write_text("{}")
    assert diff("--before", "HEAD", "--after", "policy")[1]["looser"][0]["rule"] == "Bash(zork)"
    assert diff("--before", "HEAD", "--after", "absent.json")[0] == 2


def test_a_revisions_hooks_run_with_its_scripts(diff):
    diff.machine.write(PROJECT, hook("sh guard.sh"), allow=["Bash(frob *)"])
    (script := diff.machine.project / "guard.sh").write_text("grep -q frob && exit 2")
    commit(diff.machine.project)
    script.write_text("exit 0")
    assert diff("--before", "HEAD")[0] == 0
    status, said = diff("--before", "HEAD", "--run-hooks")
    assert (status, said["looser"][0]["witness"]["before"]) == (1, "deny")
    assert "hook answers otherwise" in said["looser"][0]["change"]


def test_the_overlap_of_two_patterns_matches_what_both_do():
    random, texts = Random(0), ["".join(t) for n in range(6) for t in product("ab", repeat=n)]
    for _ in range(150):
        pair = ["".join(random.choices("ab*", k=random.randint(0, 4))) for _ in range(2)]
        shared, is_whole = overlap(*(pattern.replace("*", STAR) for pattern in pair))
        found = {t for t in texts if any(fnmatchcase(t, s.replace(STAR, "*")) for s in shared)}
        assert (is_whole, found) == (
            True,
            {t for t in texts if all(fnmatchcase(t, p) for p in pair)},
        )


def words(alphabet, joint, most):
    return [joint.join(w) for size in range(1, most + 1) for w in product(alphabet, repeat=size)]


FAMILIES = {
    "Bash": (
        [f"Bash(f {rest})" for rest in words(("a", "x", "*", "a*"), " ", 3)]
        + ["Bash(f:*)", "Bash"],
        [("Bash", {"command": f"f {rest}"}) for rest in ["", *words(("a", "x", "ab"), " ", 3)]],
    ),
    "Edit": (
        [f"Edit({rest})" for rest in words(("a", "x", "*", "**", "*.b"), "/", 2)],
        [("Write", {"file_path": path}) for path in words(("a", "x", "c.b"), "/", 3)],
    ),
}


@pytest.mark.parametrize("family", FAMILIES)
def test_no_difference_between_generated_policies_is_missed(diff, family, pairs=10):
    """Every call of a small world is tried, to learn which ways a pair really differs."""
    (pool, calls), random, differing = FAMILIES[family], Random(0), 0
    for _ in range(pairs):
        old = {kind: random.sample(pool, random.randint(1, 3)) for kind in DECISIONS}
        kind = random.choice(DECISIONS)
        new = old | {kind: [*old[kind][1:], random.choice(pool)]}
        setups = [{"project": rules(**side)} for side in (old, new)]
        moves = set()
        for call in calls:
            asked = (Request(*call, settings, cwd="/p", home="/h") for settings in setups)
            was, now = (strictness(reference.decide(request).decision) for request in asked)
            moves |= {"looser" if now < was else "stricter"} if now != was else set()
        said = diff.between(rules(**old), rules(**new), "--mode", "default", scope="project")[1]
        assert {way for way in moves if not said[way]} == set(), (old, new)
        differing += bool(moves)
    assert differing > pairs / 5


@pytest.mark.real
def test_the_release_confirms_the_witnesses(diff):
    old = diff.machine.write("a.json", deny=["Bash(curl *)", "Read(*.pem)"], allow=["Bash(frob)"])
    new = diff.machine.write("b.json", allow=["Bash(curl *)"], additionalDirectories=["~/notes"])
    made = list(change_claims(old, new, "project"))
    assert (len(made), list(unconfirmed(made))) == (10, [])


UNSURE = "frob $(a; (b))"


def test_a_change_does_not_pass_on_a_guess(diff):
    old, new = rules(allow=["Bash(frob *)"]), rules(allow=["Bash(frob *)", "Bash(a *)"])
    (diff.machine.project / "calls.jsonl").write_text(json.dumps(UNSURE))
    status, said = diff.between(new, old, "--permissive-only", "--calls", "calls.jsonl")
    assert (status, said["complete"]) == (2, False)
    assert "--engine claude-code" in said["notes"][0]
    assert diff.between(old, rules(allow=["Bash(frob:*)"]), "--calls", "calls.jsonl")[0] == 0


def test_a_new_rule_that_matches_only_guesses_is_not_called_idle(diff):
    assert diff.between({}, rules(allow=["Bash(frob $(a; (b)) *)"]))[0] == 2


def test_two_engines_do_not_pass_on_a_guess_about_a_given_call(diff):
    (diff.machine.project / "calls.jsonl").write_text(f'"ls"\n{json.dumps(UNSURE)}')
    status, said = diff("reference", "reference", "--calls", "calls.jsonl")
    assert (status, said["counts"]["agree"]) == (2, 1)
