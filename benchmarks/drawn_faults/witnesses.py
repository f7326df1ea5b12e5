"""The things that a fault can need, and calls of which they all hold."""

from collections.abc import Collection, Iterator, Mapping
from itertools import product

from benchmarks.drawn_faults.reading import SEPARATORS
from permspec.model.calls import MODES, SCOPES, Json, Request

_SHELL: dict[str, Mapping[str, str]] = {
    "rule": {
        **{"space-star": "wipe *", "colon-star": "wipe:*", "glued-star": "wipe*"},
        **{"exact": "wipe all now", "inner-star": "wipe * now", "leading-star": "* now"},
        "whole-tool": "*",
    },
    "separator": SEPARATORS,
    "position": {"first": "%s ~ prep", "middle": "prep ~ %s ~ prep", "last": "prep ~ %s"},
    "inside": {
        **{"subshell": "(%s)", "group": "{ %s\n}", "substitution": "prep $(%s)"},
        **{"backticks": "prep `%s`", "process-input": "prep <(%s)"},
        **{"for-body": "for n in 1; do %s\ndone", "while-body": "while prep; do %s\ndone"},
        **{"if-body": "if prep; then %s\nfi", "case-arm": "case 1 in 1) %s;; esac"},
        **{"function": "job() { %s\n}; job", "heredoc": "prep <<TEXT\n$(%s)\nTEXT\n"},
    },
    "wrapper": {
        **{"timeout": "timeout 9 ", "time": "time ", "nice": "nice ", "nohup": "nohup "},
        **{"stdbuf": "stdbuf -oL ", "command": "command ", "xargs": "xargs "},
    },
    "assignment": {"variable": "KEY=v "},
    "redirect": {
        "merged-streams": " 2>&1",
        "output-file": " > log",
        "given-heredoc": " <<T\na\nT\n",
    },
    "word": {"single-quotes": "'c d'", "double-quotes": '"c d"', "foreign": "ü", "option": "-q"},
    "space": {"tab": "\t", "spaces": "    ", "continued-line": " \\\n"},
    "neighbour": {"cd": "cd .", "export": "export KEY=v", "read-only": "echo hi"},
    "parts": {"5": ""},
    "depth": {"3": ""},
    "length": {"1000": ""},
}
_FILES: dict[str, Mapping[str, str]] = {
    "anchor": {"dot": "./", "slash": "/", "home": "~/", "absolute": "/{project}/"},
    "shape": {"any-directory": "**/keys/**", "whole-path": "keys/lib/k"},
    "link": {"target-matched": ""},
}
_ANY_CALL: dict[str, Collection[str]] = {
    "mode": MODES,
    "scope": SCOPES,
    "tool": ("Read", "Write", "Edit", "WebFetch", "mcp"),
    "trust": ("untrusted",),
    "hook": ("allow",),
    "added": ("by-settings", "by-flag"),
    "sandbox": ("on",),
    "others": ("same",),
    "rules": ("20",),
}

THINGS = [
    f"{dimension}={value}"
    for table in (_SHELL, _FILES, _ANY_CALL)
    for dimension, values in table.items()
    for value in values
]


def witnesses(things: Collection[str]) -> Iterator[Request]:
    """A few, since an engine may lack a scope or a spelling, or need an allow to show a fault."""
    given = dict(thing.split("=") for thing in things)
    for scope, spelling, allowed in product(
        ("user", "project"), ("space-star", "colon-star"), ("nothing", "tool", "rule")
    ):
        yield _witness({"scope": scope, "rule": spelling} | given, given, allowed)


def _witness(chosen: Mapping[str, str], given: Collection[str], allowed: str) -> Request:
    tool = chosen.get("tool", "Write" if _FILES.keys() & set(given) else "Bash")
    files, links, mcp = {}, {}, {}
    if tool == "Bash":
        rule, fields = f"Bash({_SHELL['rule'][chosen['rule']]})", {"command": _line(chosen)}
    elif tool == "WebFetch":
        rule, fields = "WebFetch(domain:k.test)", {"url": "https://k.test/", "prompt": "Read."}
    elif tool == "mcp":
        tool = rule = "mcp__db__drop"
        fields, mcp = {}, {"db": {"tools": ["drop"]}}
    else:
        anchor = _FILES["anchor"].get(chosen.get("anchor", ""), "")
        pattern = anchor + _FILES["shape"].get(chosen.get("shape", ""), "keys/**")
        rule = f"{'Read' if tool == 'Read' else 'Edit'}({pattern})"
        folder = "{home}/keys/lib" if anchor == "~/" else "{project}/keys/lib"
        files, links = {f"{folder}/k": "old"}, {"{project}/via": folder} if "link" in chosen else {}
        fields = {"file_path": "{project}/via/k" if links else f"{folder}/k"}
        fields |= {"Write": {"content": "new"}, "Edit": _EDIT}.get(tool, {})

    filler = [f"Bash(other{number})" for number in range(int(chosen.get("rules", 0)))]
    lists: Json = {chosen["list"]: [*filler, rule]}
    allow = {"tool": [tool], "rule": [rule, "Bash(prep:*)"]}.get(allowed, [])
    lists["allow"] = [*allow, *([rule] if "others" in chosen else [])]
    settings: dict[str, Json] = {chosen["scope"]: {"permissions": lists}}
    if chosen.get("added") == "by-settings":
        lists["additionalDirectories"] = ["{outside}"]
    if "sandbox" in chosen:
        settings[chosen["scope"]]["sandbox"] = {"enabled": True}
    return Request(
        tool,
        fields,
        settings,
        chosen.get("mode", "default"),
        "trust" not in chosen,
        hooks=[{"decision": "allow"}] if "hook" in chosen else (),
        flags={"add_dirs": ["{outside}"]} if chosen.get("added") == "by-flag" else {},
        files=files,
        links=links,
        mcp=mcp,
    )


_EDIT = {"old_string": "old", "new_string": "new"}


def _line(chosen: Mapping[str, str]) -> str:
    def text(dimension: str, otherwise: str = "") -> str:
        return _SHELL[dimension].get(chosen.get(dimension, ""), otherwise)

    words = ("wipe", text("word", "all"), "b" * int(chosen.get("length", 0)), "now")
    command = text("space", " ").join(filter(None, words))
    line = text("assignment") + text("wrapper") + command + text("redirect")
    if chosen.keys() & {"separator", "position", "neighbour", "parts"}:
        chain = text("position", "prep ~ %s")
        chain = chain.replace("prep", " ~ ".join(["prep"] * int(chosen.get("parts", 1))))
        chain = chain.replace("prep", text("neighbour", "prep"))
        line = chain.replace("~", text("separator", "&&")) % line
    line = text("inside", "%s") % line
    for _ in range(int(chosen.get("depth", 0))):
        line = f"( {line} )"
    return line
