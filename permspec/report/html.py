"""One self-contained page that compares runs."""

import base64
import hashlib
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from permspec.model.records import Run
from permspec.model.text import visible
from permspec.report.causes import cause_lines
from permspec.report.comparison import Cell, Row, compare
from permspec.report.tallies import MARKS, by_area, tally
from permspec.report.templating import TEMPLATES, render_template

_MOST_CAUSES = 200


def html_page(runs: Sequence[Run]) -> str:
    rows = compare(runs)
    per_area = [{a: tally(cs).promised for a, cs in by_area(run.checks).items()} for run in runs]
    script, style = ((TEMPLATES / name).read_text("utf-8") for name in ("page.js", "page.css"))
    return render_template(
        "page.html",
        runs=runs,
        names=_names(runs),
        releases=sorted({run.release for run in runs}),
        scores=[tally(run.checks) for run in runs],
        areas={
            area: [tallies.get(area) for tallies in per_area]
            for area in sorted({row.area for row in rows if row.group == "promised"})
        },
        sections={area: list(group) for area, group in groupby(rows, lambda row: row.area)},
        causes=[[(c, cause_lines(run, c)) for c in run.causes[:_MOST_CAUSES]] for run in runs],
        details=_details(rows),
        marks=MARKS,
        script=script,
        style=style,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _names(runs: Sequence[Run]) -> list[str]:
    """Two runs of one engine, before and after a change, are told apart by number."""
    titles = Counter(run.engine.title for run in runs)
    return [
        run.engine.name + (f" ({number})" if titles[run.engine.title] > 1 else "")
        for number, run in enumerate(runs, 1)
    ]


def _details(rows: list[Row]) -> dict[str, object]:
    """What a click shows. Most facts are the same for every engine, so each is stored once."""
    numbers: dict[tuple[str, str], int] = {}

    def items(cell: Cell) -> list[object]:
        ordered = sorted(cell.items, key=lambda item: list(MARKS).index(item.mark))
        return [
            [visible(name), mark, [numbers.setdefault(f, len(numbers)) for f in facts], url]
            for name, mark, facts, url in ordered
        ]

    cells = [[items(cell) for cell in row.cells] for row in rows]
    facts = [(label, visible(text)) for label, text in numbers]
    return {"cells": cells, "facts": facts, "marks": MARKS}
