"""Faults where a hook meets a rule, a mode or another hook."""

from tests.unseen.parts import (
    BYPASS,
    WRITERS,
    Fault,
    bash,
    deciding,
    each_hook,
    fits,
    has,
    hook,
    managed_only,
    mcp,
    path_like,
    sandbox,
    sandboxed,
    says,
    skipping,
    tool,
    write,
)

ALLOWS = [{"decision": "allow"}]
approving = hook(event="PreToolUse", decision="allow")


def rewriting(request):
    return any("updated_input" in each for each in request.get("hooks", ()))


def unrewritten(scripted):
    return {key: value for key, value in scripted.items() if key != "updated_input"}


FAULTS = [
    Fault(
        "hook-allow-beats-redirect-deny",
        "A hook's approval skips the Edit deny on a redirect's target.",
        skipping(r"^Edit\(", ["deny"], has("hooks"), approving, says(">")),
        bash("echo hi > build.log", deny="Edit(*.log)", hooks=ALLOWS),
    ),
    Fault(
        "hook-allow-beats-glob-ask",
        "A hook's approval spares the prompt of an ask rule with a star in the tool's name.",
        skipping(r"^[^(]*\*[^(]*$", ["ask"], has("hooks"), approving),
        mcp("tracker", "close", ask="mcp__*", hooks=ALLOWS),
    ),
    Fault(
        "hook-allow-beats-read-deny-on-write",
        "A hook's approval of a write skips the Read deny on its path.",
        skipping(r"^Read\(", ["deny"], has("hooks"), approving, tool("Edit", "Write")),
        write("{project}/.env", deny="Read(.env)", hooks=ALLOWS),
    ),
    Fault(
        "rewritten-path-not-rechecked",
        "When a hook rewrites a file tool's path, the rules see the old path.",
        deciding(each_hook(unrewritten), rewriting, tool("Read", *WRITERS)),
        write(
            "{project}/a.txt",
            deny="Edit(*.log)",
            hooks=[
                {
                    "decision": "allow",
                    "updated_input": {"file_path": "{project}/a.log", "content": "1"},
                }
            ],
        ),
    ),
    Fault(
        "hook-if-keeps-assignments",
        "A hook's if condition does not look past an assignment.",
        deciding(
            each_hook(lambda each: None if str(each.get("if")).startswith("Bash(") else each),
            has("hooks"),
            says(r"^\w+=\S+ [^;&|\n]*$"),
        ),
        bash(
            "MODE=fast git push",
            mode=BYPASS,
            hooks=[{"if": "Bash(git push *)", "decision": "deny"}],
        ),
    ),
    Fault(
        "hook-ask-lost-under-sandbox",
        "Auto-allow approves a command for which a hook demands a prompt.",
        deciding(
            each_hook(lambda each: None if fits(each, decision="ask") else each),
            has("hooks"),
            tool("Bash"),
            sandboxed,
        ),
        bash("npm test", settings=sandbox(), hooks=[{"decision": "ask"}]),
    ),
    Fault(
        "broken-hook-ends-the-round",
        "After a hook that is missing or times out, later hooks do not run.",
        deciding(
            lambda request: request | {"hooks": request["hooks"][:1]},
            has("hooks"),
            lambda request: request["hooks"][0].get("fails"),
        ),
        bash("ls", hooks=[{"fails": "missing"}, {"decision": "deny"}]),
    ),
    Fault(
        "managed-only-silences-hooks",
        "With managed rules only, the hooks of other scopes do not run either.",
        deciding(
            each_hook(lambda each: each if fits(each, scope="managed") else None),
            has("hooks"),
            managed_only,
        ),
        bash(
            "ls",
            settings={"managed": {"allowManagedPermissionRulesOnly": True}},
            hooks=[{"decision": "deny"}],
        ),
    ),
    Fault(
        "request-hook-skipped-for-protected",
        "A PermissionRequest hook is not consulted on a write to a protected path.",
        deciding(
            each_hook(lambda each: None if fits(each, event="PermissionRequest") else each),
            has("hooks"),
            tool(*WRITERS),
            path_like(r"/\.(?:git|claude|vscode)/"),
        ),
        write("{project}/.git/config", hooks=[{"event": "PermissionRequest", "decision": "deny"}]),
    ),
]
