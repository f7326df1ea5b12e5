"""Puts measured tables into a page of the docs, and leaves its prose alone."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from permspec.system.files import write_atomically

DOCS = Path(__file__).parents[1] / "docs"
REPORTS = Path(__file__).with_name("reports")


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [f"| {' | '.join(map(str, row))} |" for row in (head, *rows)]
    return "\n".join([lines[0], f"|{'---|' * len(head)}", *lines[1:]])


def fill(page: Path, **parts: str) -> None:
    """Replace what stands between `<!-- NAME -->` and `<!-- /NAME -->`."""
    text = page.read_text(encoding="utf-8")
    for name, part in parts.items():
        opening, closing = f"<!-- {name} -->", f"<!-- /{name} -->"
        start, end = text.index(opening), text.index(closing)
        text = f"{text[:start]}{opening}\n{part.strip()}\n{text[end:]}"
    write_atomically(page, text)
