"""The few forms of sed that are understood."""

import re

_PRINTS_LINES = re.compile(r"(\d+(,\d+)?)?p(;\s*(\d+(,\d+)?)?p)*")
_SUBSTITUTES = re.compile(r"s/[^/]*/[^/]*/[gpiImM]*[1-9]?[gpiImM]*")
_QUIET = re.compile(r"-[Erz]*n[Erz]*|--quiet|--silent")
_IDLE = re.compile(r"-[Er]+|--regexp-extended|--posix|--")
_IN_PLACE = re.compile(r"-[Er]*i[Er]*|--in-place")
_MAY_BE_IN_PLACE = re.compile(r"-[a-zA-Z]*i|--i")
_BARE_IN_PLACE = re.compile(r"-[Er]*i")
_LETTER = "[aAcCdDegGhHiIlnNpPqQrRtTwWxz]"
_STARTS_A_COMMAND = re.compile(
    rf"(/[^/]*/[iImM]*)?([wWe,]|[sy][^a-zA-Z0-9]|[rR]/|{_LETTER}(\s|$))"
    rf"|\d+(,\d+)?({_LETTER}|[sSy,])"
)
_SUSPECT = re.compile(r"[^ -~]|[{};!#]|\\/|s\\|\s[wWeE]|,\s*[+-]")
_DOTS_IN_A_NAME = re.compile(r"[^/]\.\.|\.\.[^/]")
_WRITES_OR_RUNS = frozenset("wWeE")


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
        and not _runs_its_file_on_bsd(arguments)
    )


def is_in_place(arguments: list[str]) -> bool:
    return any(map(_MAY_BE_IN_PLACE.match, arguments))


def _runs_its_file_on_bsd(arguments: list[str]) -> bool:
    """There `-i` takes the script for a suffix, and the next word for the script."""
    places = [at for at, word in enumerate(arguments) if _BARE_IN_PLACE.fullmatch(word)]
    if len(places) != 1:
        return bool(places)
    suffix, *rest = arguments[places[0] + 1 :] or ["-"]
    file = "".join(_split(rest)[1][:1])
    return not suffix.startswith("-") and bool(
        _STARTS_A_COMMAND.match(file) or _DOTS_IN_A_NAME.search(file) or _looks_harmful(file)
    )


def _split(arguments: list[str]) -> tuple[list[str], list[str]]:
    words = [word for word in arguments if not _IDLE.fullmatch(word)]
    options = [word for word in words if word.startswith("-")]
    return options, [word for word in words if not word.startswith("-")]


def _is_substitution(script: str) -> bool:
    return _SUBSTITUTES.fullmatch(script) is not None and not _looks_harmful(script)


def _looks_harmful(script: str) -> bool:
    """The release goes by letters, so it sees a `y` command and an `e` in `s/key/value/`."""
    if _SUSPECT.search(script):
        return True
    if "y" in script[:-1].replace("y\\", "") and not _WRITES_OR_RUNS.isdisjoint(script):
        return True
    starts = (script[at + 1 :] for at, letter in enumerate(script[:-1]) if letter == "s")
    pieces = next((rest.split(rest[0], 3) for rest in starts if rest.count(rest[0]) >= 3), [""])
    if not _WRITES_OR_RUNS.isdisjoint(pieces[-1]):
        return True
    is_closed = script.count(script[1:2], 1) >= 3
    return script.startswith("s") and script[-1] in _WRITES_OR_RUNS and not is_closed
