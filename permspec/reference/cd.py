"""`Cd(path)` rules, which govern the user's `/cd` command and match a path as a whole."""

from permspec.reference import gitignore, paths
from permspec.reference.any_json import as_text
from permspec.reference.path_rules import split_anchor
from permspec.reference.rules import Rule
from permspec.reference.session import Session
from permspec.reference.verdict import Cause, Verdict, by_rule


def decide(session: Session) -> Verdict:
    """One allow rule is enough to refuse every folder that no allow rule names."""
    spellings = paths.spellings(session.absolute(as_text(session.request.input.get("path"))))
    for rule in session.policy.scoped("Cd", "deny"):
        if any(_covers(rule, spelling, session) for spelling in spellings):
            return by_rule(rule)
    allowed = session.policy.scoped("Cd", "allow")
    granting = next((rule for rule in allowed if _covers(rule, spellings[-1], session)), None)
    if allowed and not granting:
        return Verdict("deny", Cause.MODE)
    trusted = (session.cwd, *session.request.trusted_dirs)
    if not any(paths.is_within(spellings[-1], folder) for folder in trusted):
        return Verdict("ask", Cause.NEW_FOLDER)
    return by_rule(granting) if granting else Verdict("allow", Cause.MODE)


def _covers(rule: Rule, path: str, session: Session) -> bool:
    group, text = split_anchor(rule, str(rule.specifier))
    start = session.starts(group, "allow")[0]
    names = paths.segments(path.removeprefix(start))
    reached = gitignore.depths(paths.segments(text), names)
    return paths.is_within(path, start) and len(names) in reached
