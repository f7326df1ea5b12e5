"""Auto mode sets aside the allow rules that would let any code past its classifier."""

import re

from permspec.reference.policy import Policy
from permspec.reference.rules import Rule
from permspec.reference.wildcard import matches

SHELLS = ("Bash", "PowerShell")
ALWAYS_BROAD = ("Agent", "Monitor")

CODE_RUNNERS = frozenset({
    "python", "python2", "python3", "node", "deno", "tsx", "ruby", "perl", "php", "lua",
    "bash", "sh", "zsh", "fish", "eval", "exec", "env", "xargs", "sudo", "ssh",
    "npx", "bunx", "npm run", "yarn run", "pnpm run", "bun run",
})  # fmt: skip

_OPEN_END = re.compile(r"(:\*| -.*\*| ?\*)$")


def without_broad_allows(policy: Policy) -> Policy:
    return Policy(rule for rule in policy.rules if rule.kind != "allow" or not _is_broad(rule))


def without_shell_allows(policy: Policy) -> Policy:
    return Policy(rule for rule in policy.rules if rule.kind != "allow" or rule.tool not in SHELLS)


def _is_broad(rule: Rule) -> bool:
    if rule.tool not in SHELLS:
        return rule.tool in ALWAYS_BROAD
    if rule.specifier is None or _OPEN_END.sub("", rule.specifier) in CODE_RUNNERS:
        return True
    program = rule.specifier.removesuffix(":*").partition(" ")[0]
    return "*" in program and any(matches(program, runner) for runner in CODE_RUNNERS)
