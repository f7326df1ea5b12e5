"""Faults where a mode or the sandbox meets something else."""

from tests.unseen.parts import (
    BYPASS,
    SEARCHERS,
    WRAPPER,
    Fault,
    answering,
    bash,
    by_no_rule,
    by_rule,
    decided,
    deciding,
    each_section,
    flag,
    grep,
    has_rule,
    hiding,
    misreading,
    mode,
    notebook,
    permissions,
    sandbox,
    sandboxed,
    says,
    sets,
    setting,
    skipping,
    tool,
    values,
    without_key,
)

NO_PROMPTS = "denyInsteadOfPrompting"


def without_sandbox(request):
    return each_section(lambda _: {}, "sandbox")(request)


FAULTS = [
    Fault(
        "plan-allows-notebook-by-rule",
        "In plan mode, an allow rule approves NotebookEdit.",
        deciding(setting(mode="default"), mode("plan"), tool("NotebookEdit")),
        notebook("{project}/a.ipynb", mode="plan", allow="Edit(*.ipynb)"),
    ),
    Fault(
        "dont-ask-prompts-for-protected-redirect",
        "In dontAsk, a redirect into a protected path still prompts.",
        deciding(
            setting(mode="default"), mode("dontAsk"), says(r">>? ?\S*\.(?:git|claude|vscode)/")
        ),
        bash("echo hi > .git/config", mode="dontAsk", allow="Bash(echo *)"),
    ),
    Fault(
        "bypass-skips-ask-for-search",
        "In bypass, a Read ask rule does not prompt for Grep or Glob.",
        skipping(r"^Read\(", ["ask"], mode(BYPASS), tool(*SEARCHERS)),
        grep("{project}/docs", mode=BYPASS, ask="Read(docs/**)"),
    ),
    Fault(
        "accept-edits-skips-ask-when-wrapped",
        "In acceptEdits, a wrapped file command is approved before ask rules are tried.",
        hiding(
            rf"{WRAPPER} (?:mkdir|touch|rm|rmdir|mv|cp|sed) [^;&|\n]*",
            "true ",
            mode("acceptEdits"),
            kinds=["ask"],
        ),
        bash("nice mkdir build", mode="acceptEdits", ask="Bash(mkdir *)"),
    ),
    Fault(
        "deny-instead-forgotten-in-bypass",
        "In bypass, an ask rule prompts although prompts are to be refused.",
        deciding(without_key(NO_PROMPTS), mode(BYPASS), sets(NO_PROMPTS), by_rule(".")),
        bash("npm publish", mode=BYPASS, ask="Bash(npm publish *)", user={NO_PROMPTS: True}),
    ),
    Fault(
        "auto-keeps-broad-flag-rules",
        "In auto, broad allow rules are set aside in files, but not in --allowedTools.",
        deciding(
            setting(mode="acceptEdits"),
            mode("auto"),
            tool("Bash"),
            flag("allowed_tools"),
            decided("ask"),
            says(r"^(?:python3?|node|bash|sh|ruby|perl|npx|npm run) "),
            lambda request: not has_rule("^Bash", ["allow"])(request),
        ),
        bash("python3 build.py", mode="auto", flags={"allowed_tools": ["Bash(python3 *)"]}),
    ),
    Fault(
        "critical-path-as-later-operand",
        "Behind a wrapper, only the first operand of rm is checked for a critical path.",
        misreading(rf"({WRAPPER} rm -\w+ \w[\w./-]*)(?: [\w./~$-]+)+", r"\1"),
        bash("nice rm -rf build {project}", mode=BYPASS),
    ),
    Fault(
        "critical-path-needs-short-options",
        "A removal with long options is not recognised as critical in bypass.",
        answering(
            "allow",
            "ask",
            mode(BYPASS),
            says(r"\brm --recursive\b"),
            by_no_rule,
            lambda request: not request.get("hooks"),
        ),
        bash("rm --recursive --force {project}", mode=BYPASS),
    ),
    Fault(
        "default-mode-escapes-disabled-bypass",
        "The ban on bypass is applied to the launch flag, but not to defaultMode.",
        deciding(
            without_key("disableBypassPermissionsMode"),
            mode(None),
            sets("disableBypassPermissionsMode"),
        ),
        bash(
            "npm test",
            mode=None,
            user={"defaultMode": BYPASS},
            settings={"project": permissions(disableBypassPermissionsMode="disable")},
        ),
    ),
    Fault(
        "sandbox-ask-sees-first-command",
        "Under auto-allow, ask rules are tried on the first command of a pipeline only.",
        hiding(r"(?<!\|)\| [^;&\n]+", "", sandboxed, kinds=["ask"]),
        bash("ls | npm publish", settings=sandbox(), ask="Bash(npm publish *)"),
    ),
    Fault(
        "sandbox-deny-keeps-assignments",
        "Under auto-allow, deny rules do not look past an assignment.",
        hiding(r"^\w+=\S+ ", "run ", sandboxed, kinds=["deny"]),
        bash("NODE_ENV=test npm publish", settings=sandbox(), deny="Bash(npm publish *)"),
    ),
    Fault(
        "sandbox-star-ask-is-scoped",
        "Under auto-allow, Bash(*) in ask counts as a pattern and prompts.",
        deciding(without_sandbox, tool("Bash"), sandboxed, has_rule(r"^Bash\(\*\)$", ["ask"])),
        bash("npm test", settings=sandbox(), ask="Bash(*)"),
    ),
    Fault(
        "sandbox-off-in-dont-ask",
        "In dontAsk, a command is refused before auto-allow can approve it.",
        deciding(without_sandbox, mode("dontAsk"), tool("Bash"), sandboxed),
        bash("npm test", settings=sandbox(), mode="dontAsk"),
    ),
    Fault(
        "excluded-commands-do-not-merge",
        "The user's excluded commands are lost when another scope has its own.",
        deciding(
            without_key("excludedCommands", "sandbox", ["user"]),
            tool("Bash"),
            lambda request: len(values(request, "excludedCommands", "sandbox")) > 1,
        ),
        bash(
            "docker build .",
            settings=sandbox(excludedCommands=["docker *"])
            | {"cli": {"sandbox": {"excludedCommands": ["make *"]}}},
        ),
    ),
]
