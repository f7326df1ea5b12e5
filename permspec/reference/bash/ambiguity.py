"""Text that bash, zsh and the grammar may each read in their own way."""

import re

from permspec.reference.bash.grammar import QUOTED

_AMBIGUOUS = re.compile(
    r"""
      [\x00-\x08\x0b-\x1f\x7f]                                          # control characters
    | [\xa0\u1680\u2000-\u200b\u2028\u2029\u202f\u205f\u3000\ufeff]     # look like blanks
    | \\[ \t]
    | (?:^|[^ \t\\])(?:\\\\)*+\\\n                                      # joins two words
    | ~\[ | (?:^|[\s;&|])=[A-Za-z_] | <\d*+-\d*+>                       # zsh expands these
    | (?<!\\)(?:\\\\)*+\\\Z
    | >&\d[<>-]
    """,
    re.VERBOSE,
)
_COMMENT_OR_QUOTED = re.compile(rf"(?P<comment>(?<!\S)#[^\n]*+)|{QUOTED.pattern}", re.DOTALL)
_OPEN_BRACES = re.compile(r"\{[^}]*")


def is_ambiguous(line: str) -> bool:
    return _AMBIGUOUS.search(line) is not None or ("{" in line and _quotes_within_braces(line))


def _quotes_within_braces(line: str) -> bool:
    masked = _COMMENT_OR_QUOTED.sub(lambda text: text["comment"] or text[0].replace("{", " "), line)
    return any("'" in text or '"' in text for text in _OPEN_BRACES.findall(masked))
