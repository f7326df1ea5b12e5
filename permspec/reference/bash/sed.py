"""The few forms of sed that are understood."""

import re

_PRINTS_LINES = re.compile(r"(\d+(,\d+)?)?p(;\s*(\d+(,\d+)?)?p)*")
_SUBSTITUTES = re.compile(r"s/[^/]*/[^/]*/[gpiImM]*[1-9]?[gpiImM]*")
_SUSPECT = re.compile(r"[^ -~]|[{};!#]|\\/|\s[wWeE]\s")
_QUIET = re.compile(r"-[Erz]*n[Erz]*|--quiet|--silent")
_DIALECT = re.compile(r"-[Er]+|--regexp-extended|--posix")
_IN_PLACE = re.compile(r"-[Er]*i[Er]*|--in-place")
_MAY_BE_IN_PLACE = re.compile(r"-[a-zA-Z]*i|--i")
_BARE_IN_PLACE = re.compile(r"-[Er]*i")
_LETTER = "[acdDegGhHilnNpPqQrRtTwWxz]"
_MAY_BE_A_SCRIPT = re.compile(rf"[wWe]|[sy]/|\d+(,\d+)?{_LETTER}|{_LETTER}$")


def only_reads(arguments: list[str]) -> bool:
    """It prints numbered lines, or makes one substitution in its standard input."""
    options, operands = _split(arguments)
    if options and operands and all(map(_QUIET.fullmatch, options)):
        return _PRINTS_LINES.fullmatch(operands[0]) is not None
    return not options and len(operands) == 1 and _is_substitution(operands[0])


def only_edits(arguments: list[str]) -> bool:
    """It makes one substitution in the files that it names."""
    options, operands = _split(arguments)
    return (
        all(map(_IN_PLACE.fullmatch, options))
        and any(map(_is_substitution, operands[:1]))
        and not (options and any(" " in file for file in operands[1:]))
        and not _runs_its_file_on_bsd(arguments)
    )


def is_in_place(arguments: list[str]) -> bool:
    return any(map(_MAY_BE_IN_PLACE.match, arguments))


def _runs_its_file_on_bsd(arguments: list[str]) -> bool:
    """There `-i` takes the script for a suffix, and the next word for the script."""
    return any(
        _BARE_IN_PLACE.fullmatch(option)
        and _is_substitution(script)
        and _MAY_BE_A_SCRIPT.match(file)
        for option, script, file in zip(arguments, arguments[1:], arguments[2:], strict=False)
    )


def _split(arguments: list[str]) -> tuple[list[str], list[str]]:
    words = [word for word in arguments if not _DIALECT.fullmatch(word)]
    options = [word for word in words if word.startswith("-")]
    return options, [word for word in words if not word.startswith("-")]


def _is_substitution(script: str) -> bool:
    return _SUBSTITUTES.fullmatch(script) is not None and not _SUSPECT.search(script)
