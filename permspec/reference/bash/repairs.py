"""Lines that the grammar rejects and the release reads."""

import re
from typing import NamedTuple

from permspec.reference.bash.grammar import QUOTED

_DANGLING_PIPE = re.compile(r"(?<!\|)\|&?\s*+\Z")
_ASSIGNMENT_WITH_REDIRECT = re.compile(
    r"""(?<![^\s;&|(])(\w++=(?:"[^"]*+"|\S*+))(?= ++[\d&]?[<>])"""
)
_HERE_STRING_BEFORE_OPERATOR = re.compile(
    r"""<<<[ \t]*+(?:'[^']*+'|"[^"$`\\]*+"|[\w./-]++)[ \t]*+(?=(?P<operator>&&|\|\|?))"""
)
_QUOTE = re.compile("['\"]")


class Repair(NamedTuple):
    line: str
    is_opaque: bool = False


def repaired(line: str) -> Repair:
    if dangling := _DANGLING_PIPE.search(line):
        return Repair(line[: dangling.start()])
    if (apart := _ASSIGNMENT_WITH_REDIRECT.sub(r"\1;", line)) != line:
        return Repair(apart)
    if quote := _QUOTE.search(QUOTED.sub("", line)):
        if quote[0] == '"':
            return Repair(f'{line}"', is_opaque=True)
        # The release takes the last character for the quote that is missing.
        return Repair(f"{line}'" if line.endswith("'") else f"{line[:-1]}'")
    if text := _HERE_STRING_BEFORE_OPERATOR.search(line):  # it trips the grammar after a redirect
        return Repair(line[: text.start()] + line[text.end() :], text["operator"] == "|")
    return Repair(line)
