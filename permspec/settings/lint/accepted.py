"""The findings that a team has decided to live with, each with its reason."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from permspec.settings.lint.codes import CODES
from permspec.settings.lint.findings import Finding
from permspec.system.yamlfile import read_yaml, suggestion

_SCHEMA = Path(__file__).with_name("accepted.schema.json")


def with_accepted(findings: Sequence[Finding], path: Path) -> tuple[list[Finding], list[str]]:
    """The findings with their reasons, and a note on each entry that accepts none."""
    file = read_yaml(path)
    file.validate(_SCHEMA)
    found = {(finding.code, finding.subject) for finding in findings}
    reasons, notes = {}, []
    for index, entry in enumerate(file.data["accepted"]):
        key = code, subject = entry["code"], entry["subject"]
        if code not in CODES:
            cause = f"no finding has the code '{code}'; {suggestion(code, list(CODES))}"
            raise file.error(("accepted", index, "code"), cause)
        reasons[key] = entry["reason"]
        if key not in found:
            stale = f"there is no {code} finding on {subject}; remove this entry"
            notes.append(str(file.error(("accepted", index), stale)))
    return [replace(f, accepted=reasons.get((f.code, f.subject))) for f in findings], notes
