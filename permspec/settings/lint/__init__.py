"""Finds settings that do not do what they seem to. The reference engine tries each suspicion."""

from collections.abc import Iterator

from permspec.settings.lint.dead import dead_rule
from permspec.settings.lint.escapes import escapes
from permspec.settings.lint.findings import Finding, Judge
from permspec.settings.lint.grants import widest_rule, widest_settings
from permspec.settings.lint.hooks import dead_hooks
from permspec.settings.lint.keys import unread_keys, wrong_scopes
from permspec.settings.lint.lost import locked_out, misplaced_rules, repeated_keys
from permspec.settings.lint.repeated import repeated_rules
from permspec.settings.lint.shadowed import shadowed_rule, softened_deny
from permspec.settings.lint.values import bad_values, skipped_file
from permspec.settings.lint.wide import wide_allow
from permspec.settings.stack import Stack

_FILE_CHECKS = (
    *(bad_values, repeated_keys, misplaced_rules, locked_out),
    *(unread_keys, wrong_scopes, dead_hooks, widest_settings),
)
_RULE_CHECKS = (dead_rule, shadowed_rule, softened_deny, widest_rule, wide_allow)
_WIDE = ("runner", "interpreter", "widest-grant")


def lint(stack: Stack) -> list[Finding]:
    return sorted(_findings(stack), key=lambda finding: (finding.path, finding.line))


def _findings(stack: Stack) -> Iterator[Finding]:
    judge = Judge(stack)
    for scope, error in stack.skipped:
        yield from skipped_file(judge, scope, error)
    for layer in stack.layers:
        for check in _FILE_CHECKS:
            yield from check(judge, layer)
    is_locked = stack.is_locked
    loaded = [entry for entry in stack.entries() if entry.scope == "managed" or not is_locked]
    sound, faulty = [], []
    for entry, repeated in repeated_rules(loaded):
        found = (check(judge, entry) for check in _RULE_CHECKS)
        if finding := repeated or next(filter(None, found), None):
            faulty.append(finding)
        else:
            sound.append(entry)
    yield from (escaped := escapes(judge, sound))
    # That a grant is wide needs no saying beside what it lets through.
    told = {(finding.path, finding.rule) for finding in escaped}
    yield from (f for f in faulty if f.code not in _WIDE or (f.path, f.rule) not in told)
