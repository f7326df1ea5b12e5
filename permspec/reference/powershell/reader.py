"""Splits a PowerShell line into commands. What is nested is sighted, not understood."""

import re
from typing import NamedTuple

_TOKEN = re.compile(
    r"""(?P<comment><\#.*?\#>|\#[^\n]*|`\n)
    | (?P<harmless>[2*]>&1|[2*]?>[ ]*\$null\b)
    | (?P<redirect>[2*]?>>?)
    | (?P<nesting>&&|\|\||[(){}&])
    | (?P<separator>[|;\n])
    | (?P<word>(?:'[^']*'?|"(?:`.|[^"`])*"?|`.?|[^\s'"`|;(){}&>])+)""",
    re.VERBOSE | re.DOTALL,
)
_SUBEXPRESSION = re.compile(r"\$\(([^()]*)")
_LITERAL = re.compile(r"""'[^']*'|"[^"$`]*"|(?!--%)[\w./\\:,*?=+~%-]+""", re.ASCII)
_SINGLE_QUOTED = re.compile(r"""("(?:`.|[^"`])*")|'[^']*'""", re.DOTALL)


class Command(NamedTuple):
    words: list[str]
    """As they were written."""
    outputs: list[str]
    """The files that it is redirected to."""

    @property
    def is_literal(self) -> bool:
        return all(map(_LITERAL.fullmatch, self.words))

    @property
    def expands(self) -> bool:
        texts = (_SINGLE_QUOTED.sub(r"\1", word) for word in self.words)
        return any("$" in text or text.startswith(("@", "--%")) for text in texts)


class Line(NamedTuple):
    commands: list[Command]
    is_nested: bool
    """`&&` and `||` count too: no pattern approves such a chain."""


def read(line: str) -> Line:
    scripts = [line, *_SUBEXPRESSION.findall(_SINGLE_QUOTED.sub(r"\1", line))]
    commands, is_nested = [], len(scripts) > 1
    for script in scripts:
        commands.append(Command([], []))
        is_target = False
        for token in _TOKEN.finditer(script):
            if token["word"]:
                (commands[-1].outputs if is_target else commands[-1].words).append(token["word"])
            elif token["separator"] or token["nesting"]:
                commands.append(Command([], []))
            is_nested |= bool(token["nesting"])
            is_target = bool(token["redirect"])
    return Line([command for command in commands if command.words], is_nested)


def unquoted(word: str) -> str:
    return word[1:-1] if len(word) > 1 and word[0] == word[-1] in "'\"" else word
