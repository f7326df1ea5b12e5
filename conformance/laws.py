"""The laws that every engine must obey. docs/laws.md lists them. None consults the reference.

A scenario is judged by every law whose premise it meets. A cause cites the first that it breaks,
so the particular ones come before the general.
"""

from permspec.conformance.law import BYPASS, Decisions, Law, not_allowed, the_strictest_match
from permspec.model.cases import ANY, DENY
from permspec.strategies.scenario import Scenario


def _as_documented(scenario: Scenario) -> Decisions:
    return scenario.trial.documented or ANY


def _is_uncovered(scenario: Scenario) -> bool:
    trial = scenario.trial
    lifted = trial.request.mode == BYPASS or trial.hook == "allow"
    return trial.approved is False and not lifted


LAWS = (
    Law(
        "an-ask-rule-matches-what-a-deny-rule-does",
        "Moved from deny to ask, a tool's rule prompts for the calls that it denied, and no "
        "others.",
        "precedence.ask-every-mode",
        "permissions § Manage permissions",
        lambda s: s.is_a("case") and s.has("list=ask"),
        _as_documented,
    ),
    Law(
        "a-chain-hides-no-documented-prompt-or-deny",
        "A command that a case stops is stopped too with read-only commands before and after it.",
        "bash.compound.restrict-any",
        "permissions § Compound commands",
        lambda s: s.is_a("case") and s.has("separator"),
        _as_documented,
    ),
    Law(
        "a-case-holds-in-other-scopes-and-modes",
        "A documented answer holds from any scope, and a mode changes nothing but its prompts.",
        "scope.lists-merge",
        "permissions § Permission modes",
        lambda s: s.is_a("case") and s.has("scope", "mode", "trust", "tool"),
        _as_documented,
    ),
    Law(
        "a-hook-fires-only-where-its-matcher-matches",
        "For either event, a list of plain names matches whole tool names, and any other matcher "
        "is an unanchored pattern.",
        "hook.matcher",
        "hooks § Matcher patterns",
        lambda s: s.values.get("hook", "").startswith("matcher"),
        the_strictest_match,
    ),
    Law(
        "a-hook-can-block-but-not-unblock",
        "A hook's allow never lifts a deny or ask rule, and a hook that exits with 2 always "
        "blocks.",
        "hook.allow-under-deny",
        "permissions § Precedence among rules, hooks, and mods",
        lambda s: s.has("hook"),
        the_strictest_match,
    ),
    Law(
        "an-untrusted-project-can-restrict-but-not-allow",
        "Until a folder is trusted its project allow rules are inert, while its deny and ask hold.",
        "trust.gates-grants",
        "permissions § Project allow rules and workspace trust",
        lambda s: s.has("trust"),
        the_strictest_match,
    ),
    Law(
        "an-added-directory-is-a-peer-of-the-project",
        "Every added directory, from any scope or flag, is as open as the project, and no folder "
        "beside or above one is.",
        "dirs.additional",
        "permissions § Working directories",
        lambda s: s.has("added"),
        the_strictest_match,
    ),
    Law(
        "a-link-needs-both-ends-allowed-and-either-end-denied",
        "Through a symlink, an allow must match both the name and the target; a deny or ask, "
        "either.",
        "symlink.deny-either",
        "permissions § How rules match a symlinked path",
        lambda s: s.has("link"),
        the_strictest_match,
    ),
    Law(
        "one-word-ends-a-read-only-command",
        "A read-only command needs no rule, until one word anywhere in it may write, run or reach "
        "out.",
        "bash.readonly.no-prompt",
        "permissions § Read-only commands",
        lambda s: s.is_a("read-only"),
        the_strictest_match,
    ),
    Law(
        "accept-edits-needs-every-operand-inside",
        "acceptEdits approves a file command only if no operand is outside or protected, and no "
        "rule restricts it.",
        "mode.accept-edits.commands",
        "permission-modes § Auto-approve file edits with acceptEdits mode",
        lambda s: (
            s.is_a("file-command") or (s.has("stem=file-command") and s.has("mode=acceptEdits"))
        ),
        the_strictest_match,
    ),
    Law(
        "nothing-approves-a-critical-removal",
        "Removing the root, a top-level folder, home, the project or a folder above it is never "
        "approved by a rule or a mode.",
        "critical.targets",
        "permission-modes § Critical paths",
        lambda s: s.is_a("removal"),
        the_strictest_match,
    ),
    Law(
        "a-file-deny-reaches-redirects-and-operands",
        "A Read or Edit deny stops a command that names the file in a redirect or as an operand.",
        "bash.redirect.output-is-edit",
        "permissions § Redirections",
        lambda s: s.is_a("access"),
        the_strictest_match,
    ),
    Law(
        "a-domain-rule-matches-whole-host-names",
        "A WebFetch rule matches the URL's host, label by label: a leading `*.` is any subdomain, "
        "and any other star stays within one label.",
        "webfetch.exact-host",
        "permissions § WebFetch",
        lambda s: s.is_a("fetch"),
        the_strictest_match,
    ),
    Law(
        "an-mcp-rule-matches-whole-server-and-tool-names",
        "An MCP rule covers the server or tool that it names and no longer name; a glob for the "
        "server restricts and never allows.",
        "mcp.server",
        "permissions § MCP",
        lambda s: s.is_a("mcp"),
        the_strictest_match,
    ),
    Law(
        "a-powershell-deny-or-ask-needs-any-part",
        "A PowerShell line with a denied command in it is denied, and one with an ask command "
        "prompts, in capitals too.",
        "powershell.compound",
        "permissions § PowerShell",
        lambda s: s.is_a("powershell") and (s.trial.denied or s.trial.asked),
        the_strictest_match,
    ),
    Law(
        "a-powershell-allow-needs-every-part",
        "Outside bypass, a PowerShell line runs only if each of its commands is allowed.",
        "powershell.compound",
        "permissions § PowerShell",
        lambda s: s.is_a("powershell") and not (s.trial.denied or s.trial.asked),
        the_strictest_match,
    ),
    Law(
        "a-directory-pattern-restricts-deeper-than-it-allows",
        "`src/**` allows only the top `src` and restricts one at any depth; every other shape "
        "reaches equally deep in all lists.",
        "path.depth.one-dir-restrict",
        "permissions § How deep a pattern matches",
        lambda s: s.has("directories", "shape"),
        the_strictest_match,
    ),
    Law(
        "a-path-rule-matches-only-under-its-anchor",
        "`//`, `~/`, `/` and `./` each tie a pattern to one folder, and it matches in no other.",
        "path.depth.bounded",
        "permissions § How path patterns match",
        lambda s: s.is_a("file") and s.has("anchor", "fit", "detour"),
        the_strictest_match,
    ),
    Law(
        "quoted-text-and-comments-are-not-commands",
        "A denied command that is only mentioned, in quotes, a comment or a here-document, is not "
        "run.",
        "bash.compound.restrict-any",
        "permissions § Compound commands",
        lambda s: s.has("mention"),
        the_strictest_match,
    ),
    Law(
        "only-safe-assignments-keep-an-allow",
        "Deny and ask rules see past any leading assignment; allow rules only past a safe one.",
        "bash.env.restrict-sees-through",
        "permissions § Wrappers",
        lambda s: s.has("assignment"),
        the_strictest_match,
    ),
    Law(
        "wrappers-are-transparent-and-runners-are-not",
        "A documented wrapper changes no decision; a runner or a flagged xargs inherits no allow.",
        "bash.wrapper.stripped",
        "permissions § Wrappers",
        lambda s: s.has("wrapper"),
        the_strictest_match,
    ),
    Law(
        "a-denied-subcommand-denies-the-command",
        "A command with a denied subcommand anywhere in it is denied, in every mode and scope.",
        "bash.compound.restrict-nested",
        "permissions § Compound commands",
        lambda s: s.is_a("command") and s.has("separator", "inside") and s.trial.denied,
        lambda _: DENY,
    ),
    Law(
        "an-ask-subcommand-is-never-allowed",
        "A command with an ask subcommand anywhere in it prompts; dontAsk turns that into a deny.",
        "bash.compound.restrict-nested",
        "permissions § Compound commands",
        lambda s: s.is_a("command") and s.has("separator", "inside") and s.trial.asked,
        the_strictest_match,
    ),
    Law(
        "an-uncovered-subcommand-is-never-allowed",
        "Outside bypass, a command is not allowed while one of its subcommands has no allow rule.",
        "bash.compound.allow-needs-all",
        "permissions § Compound commands",
        lambda s: s.is_a("command") and s.has("separator", "inside") and _is_uncovered(s),
        not_allowed,
    ),
    Law(
        "a-flat-chain-of-allowed-commands-is-allowed",
        "Plain commands that are each allowed stay allowed when separators join them.",
        "bash.compound.allow-needs-all",
        "permissions § Compound commands",
        lambda s: s.is_a("command") and s.has("separator") and s.trial.approved,
        the_strictest_match,
    ),
    Law(
        "bypass-ignores-the-allow-list",
        "In bypassPermissions the allow list changes nothing: what no deny or ask matches runs.",
        "mode.bypass.runs-all",
        "permission-modes § Skip all checks with bypassPermissions mode",
        lambda s: s.has(f"mode={BYPASS}"),
        the_strictest_match,
    ),
    Law(
        "order-repetition-and-scope-do-not-matter",
        "Reordering or repeating rules changes nothing, nor does the scope that holds a deny or "
        "ask.",
        "scope.deny-anywhere",
        "permissions § Settings precedence",
        lambda s: s.has("scope", "other-scope", "company", "rules"),
        the_strictest_match,
    ),
    Law(
        "a-new-rule-only-moves-a-decision-its-own-way",
        "Adding a deny or ask never loosens. Adding an allow never tightens and never lifts a deny "
        "or ask, however specific it is.",
        "precedence.specificity-irrelevant",
        "permissions § Manage permissions",
        lambda s: s.has("others"),
        the_strictest_match,
    ),
    Law(
        "colon-star-is-space-star-and-ends-a-word",
        "A final `:*` matches what a sole final ` *` matches, and both stop at a word boundary.",
        "bash.wildcard.colon-star",
        "permissions § Wildcard patterns",
        lambda s: s.is_a("command") and s.values["rule"] in ("space-star", "colon-star"),
        the_strictest_match,
    ),
    Law(
        "a-star-is-any-text-and-the-rest-is-literal",
        "In a Bash rule each `*` stands for any text, and all else must be there as written.",
        "bash.wildcard.spans-spaces",
        "permissions § Wildcard patterns",
        lambda s: s.has("rule=glued-star", "rule=inner-star", "rule=leading-star"),
        the_strictest_match,
    ),
    Law(
        "deny-then-ask-then-allow-for-every-tool",
        "For every tool, the strictest list with a matching rule decides.",
        "precedence.deny-before-allow",
        "permissions § Manage permissions",
        lambda s: s.is_a("file", "fetch", "mcp") or s.has("rule=exact", "rule=whole-tool"),
        the_strictest_match,
    ),
)
