"""Commands, rules and engine output are anyone's text. On a terminal, they must stay text."""

import json
import re
from collections.abc import Mapping


def visible(text: str) -> str:
    """One line, with control, invisible and direction-changing characters as escapes."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def spelt(value: object) -> str:
    """Plain text as it is. Anything else as JSON, whose quotes tell an escape from a backslash."""
    if isinstance(value, str) and value and value.isprintable() and value == value.strip():
        return value
    return visible(json.dumps(value, ensure_ascii=False))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def with_folders(text: str, folders: Mapping[str, str]) -> str:
    """With each mention of a folder replaced, unless it is the middle of a longer path."""
    names = sorted((name for name in folders if name.strip("/")), key=len, reverse=True)
    mention = rf"(?<![\w.$~-])(?:{'|'.join(map(re.escape, names)) or '(?!)'})(?![\w.-])"
    return re.sub(mention, lambda found: folders[found[0]], text)
