"""Reads JSON that may hold anything: a value of the wrong type counts as absent."""

import json

from permspec.model.calls import Json


def as_object(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def as_text(value: object) -> str:
    return value if isinstance(value, str) else ""


def as_list(value: object) -> list[object]:
    return list(value) if isinstance(value, list | tuple) else []


def as_texts(value: object) -> list[str]:
    return [member for member in as_list(value) if isinstance(member, str)]


def parse_json(text: str) -> object:
    """None when the text is not JSON."""
    try:
        return json.loads(text, parse_constant=_refuse)
    except (ValueError, RecursionError):
        return None


def _refuse(constant: str) -> None:
    """NaN and Infinity are Python's additions to JSON."""
    raise ValueError(constant)
