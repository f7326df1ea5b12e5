"""Start-up warnings about rules, as found in Claude Code's debug log and on its stderr."""

import re

from permspec.model.calls import Request

_LOGGED_WARNING = re.compile(r"\[WARN\] (.*)")


def rule_warnings(request: Request, debug_log: str, stderr: str) -> tuple[str, ...]:
    rules = [rule for _, _, rule in request.rules()]
    rules += [*request.flags.get("allowed_tools", ()), *request.flags.get("disallowed_tools", ())]
    lines = [*_LOGGED_WARNING.findall(debug_log), *stderr.splitlines()]
    return tuple(
        dict.fromkeys(
            line
            for line in lines
            if "permissions.allow" in line or any(rule.strip() and rule in line for rule in rules)
        )
    )
