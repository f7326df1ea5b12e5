"""Puts anyone's text into Markdown, so that it stays text."""

import re

from permspec.model.text import visible


def markdown_words(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&|~#@$!]|:(?=/)|(?<=www)\.", r"\\\g<0>", visible(text))


def markdown_code(text: str) -> str:
    """A code span that is safe in a table cell too. No link or mention forms inside one."""
    text = visible(text)
    ticks = _fence(text, 1)
    gap = " " if "`" in text else ""
    return f"{ticks}{gap}{text}{gap}{ticks}".replace("|", "\\|") if text.strip() else ""


def markdown_block(lines: list[str]) -> str:
    body = "\n".join(map(visible, lines))
    fence = _fence(body, 3)
    return f"{fence}text\n{body}\n{fence}"


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
