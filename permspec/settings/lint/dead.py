"""Rules that never fire on what they name."""

from dataclasses import replace

from permspec.model.calls import Decision, strictness
from permspec.settings.examples import matches
from permspec.settings.lint.findings import Finding, Judge, Setup, Witness, finding_on, placed
from permspec.settings.lint.repairs import repair
from permspec.settings.stack import Entry

# These rules are loaded and match something, so only a witness can tell that it is the wrong thing.
_NEED_PROOF = (
    *("star-before-colon", "stray-colon", "stray-space", "look-alike"),
    *("not-a-domain", "one-slash", "variable-in-path"),
)


def is_comment(text: str) -> bool:
    """JSON has no comments, so people put them in the list. They never fire, by design."""
    return text.startswith(("//", "#")) or not text.strip()


def dead_rule(judge: Judge, entry: Entry) -> Finding | None:
    if is_comment(entry.text) or not (mended := repair(entry)):
        return None
    calls = matches(mended.text, entry.scope)
    # Filled in from a rule, a here-document has no body, and such a line proves no fix.
    provable = [call for call in calls if "<<" not in (call.target or "")]

    def tried_as(kind: Decision) -> Witness | None:
        written, meant = (Setup([(entry.scope, kind, text)]) for text in (entry.text, mended.text))
        found = judge.witness(provable, written, meant)
        return found and replace(found, is_moved=kind != entry.kind)

    # A call that needs no approval shows nothing about an allow rule, but does about a deny.
    witness = tried_as(entry.kind) or tried_as("deny")
    fix = f"write {mended.text}"
    if witness is None:
        if mended.code in _NEED_PROOF:
            return None
        alone = Setup([placed(entry)])
        witness = judge.trial(calls[0], "default", alone, Setup()) if calls else None
        fix = f"remove it, or write a rule such as {mended.text}"
    elif witness.overall_decision == entry.kind:
        fix += ", or remove it: the call gets that decision anyway"
    verdict = "does not fire as meant" if mended.code in _NEED_PROOF else "never fires"
    finding = finding_on(entry, mended.code, f"{verdict}: {mended.cause}", fix, witness)
    reached = witness.overall_decision if witness else "allow"
    return replace(finding, weakens=strictness(reached) < strictness(entry.kind))
