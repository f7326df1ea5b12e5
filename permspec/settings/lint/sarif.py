"""Findings as SARIF 2.1.0, which code scanning shows in a pull request."""

import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from permspec.model.calls import Json
from permspec.model.text import visible
from permspec.model.versions import __version__
from permspec.settings.found import checkout_of
from permspec.settings.lint.codes import CODES
from permspec.settings.lint.findings import Finding
from permspec.settings.lint.show import evidence

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)


def sarif(findings: Sequence[Finding]) -> Json:
    rules = [{"id": code, "shortDescription": {"text": text}} for code, text in CODES.items()]
    run = {
        "tool": {"driver": {"name": "permspec", "version": __version__, "rules": rules}},
        "results": list(map(_result, findings)),
    }
    return {"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}


def _result(finding: Finding) -> Json:
    said = [finding.message, f"Fix: {finding.fix}"]
    if finding.witness:
        said.append("Witness: {} {}".format(*evidence(finding.witness)))
    reasons = [finding.accepted] if finding.accepted else []
    place = {"artifactLocation": {"uri": _uri(finding.path)}, "region": {"startLine": finding.line}}
    return {
        "ruleId": finding.code,
        "level": "note" if reasons else finding.level,
        "message": {"text": "\n".join(map(_literal, said))},
        "locations": [{"physicalLocation": place}],
        "suppressions": [{"kind": "external", "justification": why} for why in reasons],
    }


def _literal(text: str) -> str:
    """In a message, brackets would make a link, and braces a placeholder."""
    return re.sub(r"[{}]", r"\g<0>\g<0>", re.sub(r"[][\\]", r"\\\g<0>", visible(text)))


def _uri(path: Path) -> str:
    """From the repository's root, where code scanning looks for the file."""
    whole = path.absolute().parent.resolve() / path.name
    root = checkout_of(Path.cwd()) or Path.cwd()
    if not whole.is_relative_to(root):
        return whole.as_uri()
    return quote(whole.relative_to(root).as_posix(), errors="surrogateescape")
