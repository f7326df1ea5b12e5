"""The cmdlets that the reference knows. All names are in lower case."""

from typing import NamedTuple

_ALIASES_BY_CMDLET = {
    "add-content": "ac",
    "clear-content": "clc",
    "copy-item": "copy cp cpi",
    "get-childitem": "dir gci ls",
    "get-content": "cat gc type",
    "get-item": "gi",
    "get-location": "gl pwd",
    "get-process": "gps ps",
    "format-list": "fl",
    "format-table": "ft",
    "invoke-expression": "iex",
    "invoke-restmethod": "irm",
    "invoke-webrequest": "iwr",
    "measure-object": "measure",
    "move-item": "mi move mv",
    "new-item": "ni",
    "remove-item": "del erase rd ri rm rmdir",
    "select-object": "select",
    "select-string": "sls",
    "set-location": "cd chdir sl",
    "start-process": "saps start",
    "stop-process": "kill spps",
    "write-output": "echo write",
}
ALIASES = {alias: name for name, aliases in _ALIASES_BY_CMDLET.items() for alias in aliases.split()}


class Parameters(NamedTuple):
    """Those that are known, besides the paths. Each list is separated by blanks."""

    switches: str = ""
    texts: str = ""


PATH_PARAMETERS = ("-path", "-literalpath")

READERS = {
    "get-childitem": Parameters("-recurse -force -name -file -directory", "-filter -depth"),
    "get-content": Parameters("-raw", "-totalcount -tail -encoding"),
    "get-filehash": Parameters("", "-algorithm"),
    "get-item": Parameters("-force"),
    "resolve-path": Parameters("-relative"),
    "select-string": Parameters("-simplematch -casesensitive -list"),
    "set-location": Parameters(),
    "test-path": Parameters("", "-pathtype"),
}
EDITORS = {
    "add-content": Parameters("-force -nonewline", "-value -encoding"),
    "clear-content": Parameters("-force"),
    "remove-item": Parameters("-recurse -force"),
    "set-content": Parameters("-force -nonewline", "-value -encoding"),
}
PRINTERS = ("write-output", "write-host")
WITHOUT_ARGUMENTS = ("get-location", "get-date", "whoami", "out-null")
FILTERS = {
    "format-list": Parameters("", "-property"),
    "format-table": Parameters("-autosize", "-property"),
    "measure-object": Parameters("-line -word -character"),
    "select-object": Parameters("-unique", "-first -last -skip -property"),
    "sort-object": Parameters("-descending -unique", "-property"),
}


def positional(arguments: list[str], parameters: Parameters) -> list[str] | None:
    """With the values of the path parameters. None if a parameter is not known."""
    found, words = [], iter(arguments)
    for word in words:
        name, _, attached = word.lower().partition(":")
        if not word.startswith("-"):
            found.append(word)
        elif name in PATH_PARAMETERS:
            found.append(word[len(name) + 1 :] if attached else next(words, ""))
        elif name in parameters.texts.split():
            _ = attached or next(words, None)
        elif name not in parameters.switches.split():
            return None
    return found
