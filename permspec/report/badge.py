"""A badge of the promised probes that pass. Skips and known failures count against it."""

import json

from permspec.model.records import Run
from permspec.model.text import visible
from permspec.report.tallies import tally
from permspec.report.templating import render_template

_CHARACTER_WIDTH = 6.5
_PADDING = 12


def badge_svg(run: Run) -> str:
    label, message, colour = _parts(run)
    left, right = (round(len(text) * _CHARACTER_WIDTH) + _PADDING for text in (label, message))
    return render_template(
        "badge.svg", label=label, message=message, colour=colour, left=left, right=right
    )


def badge_endpoint(run: Run) -> str:
    label, message, colour = _parts(run)
    document = {"schemaVersion": 1, "label": label, "message": message, "color": colour}
    return json.dumps(document, indent=1) + "\n"


def _parts(run: Run) -> tuple[str, str, str]:
    scores = tally(run.checks)
    probes, laws = scores.promised, scores.laws
    counts = {"probes": probes, "laws": laws}
    if not probes.total:
        counts["observed"] = scores.observed
    shown = [row for row in counts.values() if row.total]
    parts = [f"{row.score} {noun}" for noun, row in counts.items() if row.total]
    if skipped := sum(row.skipped for row in shown):
        parts.append(f"{skipped} skipped")
    if run.partial:
        parts.append("partial")
    if any(row.permissive or row.error for row in shown):
        colour = "c62828"
    elif any(row.strict for row in shown):
        colour = "b26a00"
    else:
        colour = "607d8b" if skipped or run.partial or not shown else "2e7d32"
    label = visible(f"Claude Code {run.release}") if run.behaviours else "permspec"
    return label, ", ".join(parts) or "nothing checked", colour
