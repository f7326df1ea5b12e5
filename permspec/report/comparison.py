"""Several runs side by side: a row for each behaviour and law, a cell for each run."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from permspec.model.records import Check, Run
from permspec.model.text import counted
from permspec.report.failures import check_facts, citation_url, named_probes, probe_facts, statement
from permspec.report.tallies import MARKS, Mark, Tally, law_mark, mark

Group = Literal["promised", "observed", "laws"]


class Item(NamedTuple):
    """One probe, or one law, as one engine answered it."""

    name: str
    mark: Mark
    facts: list[tuple[str, str]]
    url: str | None


@dataclass
class Cell:
    items: list[Item] = field(default_factory=list)

    @property
    def tally(self) -> Tally:
        return Tally(**Counter[str](item.mark for item in self.items))

    @property
    def marks(self) -> list[Mark]:
        present = {item.mark for item in self.items}
        return [name for name in MARKS if name in present]

    @property
    def look(self) -> Mark:
        """The worst mark. A cell with any skip is never shown as a pass."""
        return next((name for name in self.marks if name != "passed"), "passed")


@dataclass
class Row:
    area: str
    name: str
    group: Group
    statement: str
    cells: list[Cell]

    @property
    def differs(self) -> bool:
        outcomes = {frozenset((i.name, i.mark) for i in cell.items) for cell in self.cells}
        return len(outcomes) > 1


def compare(runs: Sequence[Run]) -> list[Row]:
    rows: dict[tuple[bool, str, str, Group], Row] = {}
    for column, run in enumerate(runs):
        for check in run.checks:
            is_law = check.kind == "law"
            name = check.id if is_law else check.behaviour or check.id
            area = "law checks" if is_law else check.area
            words = statement(run, name) or check.note or ""
            for group, item in _items(check):
                key = is_law, area, name, group
                if key not in rows:
                    rows[key] = Row(area, name, group, words, [Cell() for _ in runs])
                rows[key].cells[column].items.append(item)
    order = sorted(rows, key=lambda key: (*key[:3], key[3] == "observed"))
    return [rows[key] for key in order]


def _items(check: Check) -> Iterator[tuple[Group, Item]]:
    url = citation_url(check.cite) if check.cite else None
    common = list(check_facts(check))
    if check.kind == "case":
        for probe in check.probes:
            facts = [*probe_facts(check, probe), *common]
            group: Group = "observed" if probe.tier == "observed" else "promised"
            yield group, Item(f"{check.id}/{probe.id}", mark(probe), facts, url)
        return
    facts = [("skipped", check.skipped)] if check.skipped else []
    facts += [("checked", counted(check.trials, "trial"))] if check.trials else []
    facts += [("deviation", description) for description in check.deviations]
    for named in named_probes([check], lambda probe: probe.failed):
        facts += probe_facts(check, named.probe)
    yield "laws", Item(check.id, law_mark(check), [*facts, *common], url)
