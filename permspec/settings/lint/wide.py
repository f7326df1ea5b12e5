"""Allow rules that approve more than they seem to."""

import re

from permspec.reference import Problem, parse_rule, problems_of
from permspec.settings.examples import Call
from permspec.settings.lint.findings import Finding, Judge, Setup, finding_on, placed
from permspec.settings.stack import Entry
from permspec.strategies.respellings import INTERPRETERS, RUNNERS, carried

ANY_PROGRAM = "any-program"

_RUNNING_BY_TRADE = INTERPRETERS | RUNNERS


def wide_allow(judge: Judge, entry: Entry) -> Finding | None:
    rule = parse_rule(entry.text, entry.kind, entry.scope)
    if not (
        rule and rule.kind == "allow" and rule.tool == "Bash" and "*" in (rule.specifier or "")
    ):
        return None
    for code, message, fix, command in _suspicions(entry.text, rule.specifier or ""):
        witness = judge.witness([Call.bash(command)], Setup([placed(entry)]), Setup())
        if witness and witness.decision == witness.overall_decision == "allow":
            return finding_on(entry, code, message, fix, witness)
    return None


def carriers_of(rule: str) -> dict[str, str]:
    """The runners and interpreters that a rule names, spelt as it does: `.venv/bin/python3.12`."""
    found = re.match(r"Bash\(((?:[\w.~/-]*/)?([a-z]+3?)[\d.]*)[ :*]", rule)
    return {
        name: found[1] + template.removeprefix(found[2])
        for name, template in _RUNNING_BY_TRADE.items()
        if found and template.startswith(f"{found[2]} ")
    }


def _suspicions(text: str, pattern: str) -> list[tuple[str, str, str, str]]:
    """Each as its code, message, fix and the command that would prove it."""
    head = re.sub(r"[ :]?\*$", "", pattern)
    found = []
    for name, template in carriers_of(text).items():
        command = carried(template, ANY_PROGRAM)
        if not command.startswith(f"{head} "):
            continue
        if name in INTERPRETERS:
            message = "allows any code, and so any program"
            found.append(("interpreter", message, "name the script or module in the rule", command))
        else:
            message = "allows any program, since the command runs its arguments"
            fix = "write one rule for each command that it should run"
            found.append(("runner", message, fix, command))
    if re.fullmatch(r"[\w-]*\w( [a-z]+)?\*", pattern):
        message = f"also allows every longer word that starts with {head.split()[-1]}"
        found.append(("no-word-boundary", message, f"write Bash({head} *)", f"{head}-other"))
    if pattern.startswith("* ") or Problem.EARLY_WILDCARD in problems_of(text, "allow"):
        filler = ANY_PROGRAM if pattern.startswith("*") else "--any-option any-subcommand"
        command = re.sub(r":?\*", "x", pattern.replace("*", filler, 1))
        message = "allows anything in place of its first *"
        found.append(("early-wildcard", message, "put the * after the subcommand", command))
    return found
