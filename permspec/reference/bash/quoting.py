"""Quote removal alone: expansions stay as they were written."""

import re

MAY_EXPAND = re.compile(r"[$`]")
QUOTED = re.compile(r"""'([^']*)'|"((?:[^"\\]|\\.)*+)"|\\(.)""", re.DOTALL)
_QUOTED_ESCAPE = re.compile(r'\\([$`"\\])')


def unquote(text: str) -> str:
    return QUOTED.sub(_inside_quotes, text)


def unescape(text: str) -> str:
    """What stands between double quotes, without the backslashes that the shell drops there."""
    return _QUOTED_ESCAPE.sub(r"\1", text)


def _inside_quotes(quoted: re.Match[str]) -> str:
    return unescape(quoted[2]) if quoted[2] else "".join(quoted.groups(""))
