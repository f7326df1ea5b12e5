"""One entry of an allow, ask or deny list."""

import re
from typing import Literal, NamedTuple

from permspec.model.calls import Decision
from permspec.model.tools import FORMER_NAMES as FORMER_NAMES

Origin = Literal["file", "flag", "skill"]

DOMAIN = "domain:"

_RULE = re.compile(r"([^()]+)(?:\(((?:[^\\]|\\.)+)\))?", re.DOTALL)
"""A backslash keeps the last parenthesis from closing the rule."""

_ESCAPE = re.compile(r"\\([\\()])")


class Rule(NamedTuple):
    text: str
    """As it was written."""
    kind: Decision
    """The list that holds it."""
    scope: str
    tool: str
    specifier: str | None
    """What stands between the parentheses. None when the rule covers the whole tool."""
    origin: Origin = "file"


def parse_rule(text: str, kind: Decision, scope: str, origin: Origin = "file") -> Rule | None:
    """The rule, or None when the text is neither `Tool` nor `Tool(specifier)`."""
    # Outside a settings file, empty parentheses do no harm.
    if not (found := _RULE.fullmatch(text if origin == "file" else text.removesuffix("()"))):
        return None
    tool, specifier = found[1], None if found[2] == "*" else found[2]
    return Rule(text, kind, scope, FORMER_NAMES.get(tool, tool), specifier, origin)


def unescaped(specifier: str) -> str:
    """A parenthesis or a backslash needs no backslash before it, but may have one."""
    return _ESCAPE.sub(r"\1", specifier)
