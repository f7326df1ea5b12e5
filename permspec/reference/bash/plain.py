"""Under a host app, only a plain line runs unasked for being read-only or a file edit."""

import re

_PIECE = (
    r"""[\w@%+:,./^*?-] | \\[^\n] | '[^']*+' | "(?:[^"\\$`] | \\. | \$(?![\w{(\[@*#?$!-]))*+" """
)
_WORD = rf"(?:{_PIECE}) (?:{_PIECE} | \# | =(?!~) | (?<=[\w~])~)*+"
_REDIRECT = rf"[12]?>&[12] | (?:[12]?>>?|<) [ \t]*+ {_WORD}"
_RESERVED = "time|if|for|while|until|export|declare|typeset|local|readonly"
_COMMAND = rf"""
    [ \t]*+ (?!\w+\+?= | (?:{_RESERVED})\s) {_WORD}
    (?: [ \t]*+ (?:{_REDIRECT}) | [ \t]++ (?!\d+[<>]) {_WORD} )*+ [ \t]*+
"""
_LINE = re.compile(
    rf"{_COMMAND} (?: (?:&&?|\|\|?|;) {_COMMAND} )*+ &?", re.VERBOSE | re.ASCII | re.S
)
_IDLE = re.compile(r"(?:\s*+#[^\n]*+)*+\s*+(?:\w++=[\w./:-]*+\n*+)?", re.ASCII)


def is_idle(line: str) -> bool:
    """Whether a line with no command is only comments, or one plain assignment."""
    return _IDLE.fullmatch(line) is not None


def is_plain(line: str) -> bool:
    """One line of literal words and everyday redirects, joined by any operator but `|&`."""
    return _LINE.fullmatch(line) is not None
