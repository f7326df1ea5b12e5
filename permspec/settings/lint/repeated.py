"""Rules that a list holds twice."""

from collections.abc import Iterable, Iterator

from permspec.settings.lint.dead import is_comment
from permspec.settings.lint.findings import Finding, finding_on
from permspec.settings.stack import Entry


def repeated_rules(entries: Iterable[Entry]) -> Iterator[tuple[Entry, Finding | None]]:
    """Each entry, with a finding if it repeats an earlier one to no effect."""
    seen: dict[tuple[object, ...], dict[str, Entry]] = {}
    for entry in entries:
        tool, _, pattern = entry.text.partition("(")
        # After a `!` rule, a second copy of a rule takes back what that one let through.
        key = entry.file.path, entry.kind, tool
        if pattern.startswith("!") or is_comment(entry.text):
            seen.pop(key, None)
            yield entry, None
        elif (first := seen.setdefault(key, {}).setdefault(entry.text, entry)) is entry:
            yield entry, None
        else:
            message = f"is already on line {first.line}"
            yield entry, finding_on(entry, "duplicate-rule", message, "remove one", None)
