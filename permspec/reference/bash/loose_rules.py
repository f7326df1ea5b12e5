"""A bound on the rules that may match a line, however the release joins commands or drops words."""

import re
from collections import defaultdict
from collections.abc import Iterable

from permspec.reference.wildcard import LITERAL_STAR, matches_pieces

_QUOTES = re.compile(r"""['"\\]""")
_BETWEEN_WORDS = re.compile(r"[<>]++[ \t]*+[\w./-]*+|[\s;&|()`!]")
_MAY_END = re.compile(
    r"[ \t]++(?=\S*?[$`{]|\d*[<>;&|()#\s]|\Z)|(?=[;&|()`\n])|(?<![<>])(?=[<>])|\Z"
)
"""Before a sign or an expansion, where the release may take a command to end."""
_END = "\x02"


class LooseRules:
    def __init__(self, specifiers: Iterable[str]) -> None:
        self._by_program: dict[str, list[list[str]]] = defaultdict(list)
        """Each rule in pieces. One with a star in its first word is filed under no program."""
        for specifier in specifiers:
            self._add(specifier)

    def _add(self, specifier: str) -> None:
        if specifier.endswith(":*"):
            specifier = specifier[:-2].replace("*", LITERAL_STAR) + " *"
        words = _words(specifier.replace(r"\*", LITERAL_STAR))
        pattern = "*".join(f" {word} " for word in words if word != "*")
        pattern += "" if specifier.endswith("*") else f" {_END} "
        program = "".join(word for word in words[:1] if "*" not in word)
        self._by_program[program].append(f"*{pattern}*".split("*"))

    def may_match(self, commands: Iterable[str], line: str) -> bool:
        """Whether a rule starts as one of the commands, and the line has all its words in order."""
        starts = {text.partition(" ")[0] for text in commands}
        programs = {"", *(word for start in starts for word in _words(start)[:1])}
        rules = [pieces for program in programs for pieces in self._by_program.get(program, ())]
        if not rules:
            return False
        words = _words(_MAY_END.sub(f" {_END} ", line).replace("*", LITERAL_STAR))
        text = "".join(f" {word} " for word in words)
        return any(matches_pieces(pieces, text) for pieces in rules)


def _words(text: str) -> list[str]:
    return _BETWEEN_WORDS.sub(" ", _QUOTES.sub("", text)).split()
