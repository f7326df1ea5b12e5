"""Mistakes that keep a rule from firing, each with the rule that its author probably meant."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple
from unicodedata import name as name_of

from permspec.model.tools import KNOWN_TOOLS
from permspec.reference import Problem, Rule, parse_rule, problems_of
from permspec.reference.problems import PATHLESS_TOOLS
from permspec.settings.stack import Entry

_TOOLS = {tool.lower(): tool for tool in (*sorted(KNOWN_TOOLS), "Task")}
# Left over from older releases, these name nothing that could be allowed or stopped.
_FORMER_TOOLS = ("KillBash", "LS", "MultiEdit", "NotebookRead", "SlashCommand", "TodoRead")
_GUESSES = {
    **dict.fromkeys(("delete", "remove", "create", "update", "move"), "Edit"),
    **dict.fromkeys(("view", "list", "search"), "Read"),
    **dict.fromkeys(("shell", "run", "exec"), "Bash"),
    "fetch": "WebFetch",
}
_TOP_FOLDERS = (
    *("etc", "home", "mnt", "opt", "private", "proc", "root", "srv", "sys", "tmp", "usr", "var"),
    *("Applications", "Library", "System", "Users", "Volumes"),
)
_BASH_PARAMETERS = "command|timeout|description|run_in_background|dangerouslyDisableSandbox"
_PATH_TOOLS = ("Read", "Edit")
# What web pages and word processors make of a space, of nothing, and of an option's hyphens.
_LOOK_ALIKES = {
    "[\u00a0\u2000-\u200a\u202f\u3000]": " ",
    "[\u200b\u2060\ufeff]": "",
    r"(?<= )[\u2013\u2014](?=[a-z]{3})": "--",
    r"(?<= )[\u2013\u2014](?=\w)|[\u2010\u2011\u2212]": "-",
}


class Repair(NamedTuple):
    code: str
    cause: str
    text: str


def repair(entry: Entry) -> Repair | None:
    """The first mistake in a rule, and the rule without any."""
    first = _first_repair(entry)
    text = entry.text
    for _ in _REPAIRS:
        if later := _first_repair(entry._replace(text=text)):
            text = later.text
    return first and first._replace(text=text)


def _first_repair(entry: Entry) -> Repair | None:
    if spelling := _spelling(entry.text):
        return spelling
    rule = parse_rule(entry.text, entry.kind, entry.scope)
    repairs = (mend(rule, entry) for mend in _REPAIRS if rule)
    return next(filter(None, repairs), None)


def _spelling(text: str) -> Repair | None:
    if (tight := re.sub(r"^(\w+)\s+\(", r"\1(", text.strip())) != text:
        return Repair("malformed", "white space around a tool's name is not ignored", tight)
    if (named := re.fullmatch(r"(\w+):\s*(.+)", text)) and named[1].lower() in _TOOLS:
        cause = "a rule is Tool or Tool(pattern), and takes no regular expression"
        return Repair("malformed", cause, _from_regex(named[1], named[2]))
    if re.fullmatch(r"\w+\(\)", text):
        return Repair("malformed", "a rule for a whole tool has no parentheses", text[:-2])
    if (opened := re.match(r"\w+\(", text)) and not text.endswith(")"):
        closed = text[: text.rindex(")") + 1] if ")" in text[opened.end() :] else f"{text})"
        return Repair("malformed", "a rule must end with its closing parenthesis", closed)
    return None


def _from_regex(tool: str, regex: str) -> str:
    pattern = regex.removeprefix("^").removesuffix("$")
    if pattern in (".*", "*"):
        return tool
    if tool != "Bash":
        pattern = re.sub(r"(?<=/)\.\*$", "**", re.sub(r"^\.\*/", "**/", pattern))
        pattern = re.sub(r"^\.\*", "**/*", pattern)
    return "{}({})".format(tool, re.sub(r"\\(.)", r"\1", pattern.replace(".*", "*")))


def _unknown_tool(rule: Rule, _: Entry) -> Repair | None:
    name, cause = rule.tool, "no tool has this name"
    rest = f"({rule.specifier})" if rule.specifier else ""
    is_glob = name.startswith("*") or any(fnmatchcase(tool, name) for tool in KNOWN_TOOLS)
    if name in (*KNOWN_TOOLS, *_FORMER_TOOLS) or name.startswith(("mcp__", "mcp*")) or is_glob:
        return None
    if name.lower().startswith("mcp__"):
        return Repair("unknown-tool", f"{cause}; case matters", f"mcp{rule.text[3:]}")
    if known := _TOOLS.get(name.lower()):
        return Repair("unknown-tool", f"{cause}; case matters", known + rest)
    near = [_TOOLS[tool] for tool in get_close_matches(name.lower(), _TOOLS, n=1, cutoff=0.75)]
    guess = _GUESSES.get(name.lower()) or next(iter(near), None)
    if guess and (rest or name[0].isupper()) and abs(len(guess) - len(name)) < 4:
        return Repair("unknown-tool", cause, guess + rest)
    # What looks like a tool's name may be one of another release, which is no mistake to list.
    is_plausible = re.fullmatch(r"[A-Z]\w*", name) and rule.kind == "allow"
    if is_plausible or (re.fullmatch(r"\w+", name) and "_" in name):
        return None
    if rest:
        return Repair("unknown-tool", cause, ("Edit" if "/" in rest else "Bash") + rest)
    return Repair("unknown-tool", cause, f"Bash({rule.text})")


def _warned_of(rule: Rule, _: Entry) -> Repair | None:
    problems, pattern = problems_of(rule.text, rule.kind), rule.specifier or ""
    if Problem.PRIMARY_PARAMETER in problems:
        text = f"{rule.tool}({pattern.partition(':')[2].strip()})"
        return Repair("primary-parameter", "a tool's main input is not a parameter", text)
    if Problem.INERT_PATH in problems or (rule.tool in PATHLESS_TOOLS and ":*" in pattern):
        text = f"{'Read' if rule.tool in ('Glob', 'Grep') else 'Edit'}({pattern})"
        return Repair("inert-path", "only Read and Edit rules take a path", text)
    if Problem.MCP_SPECIFIER in problems:
        cause = "an MCP rule takes only (parameter:value), and only in deny or ask"
        return Repair("mcp-specifier", cause, rule.tool)
    if Problem.ALLOW_GLOB in problems:
        named = ("Bash", "Edit", "WebFetch", *sorted(KNOWN_TOOLS))
        tool = next((tool for tool in named if fnmatchcase(tool, rule.tool)), "mcp__SERVER__*")
        cause = "an allow list takes a glob only after mcp__SERVER__, so name each tool or server"
        return Repair("allow-glob", cause, tool + (f"({pattern})" if pattern else ""))
    return None


def _pasted(rule: Rule, _: Entry) -> Repair | None:
    """In quotes or in a path, any character may be meant."""
    pattern = rule.specifier or ""
    if rule.tool != "Bash" or re.search("['\"]", pattern):
        return None
    for look_alike, plain in _LOOK_ALIKES.items():
        if found := re.search(look_alike, pattern):
            cause = f"U+{ord(found[0]):04X}, {name_of(found[0]).lower()}, matches only itself"
            return Repair("look-alike", cause, f"Bash({re.sub(look_alike, plain, pattern)})")
    tight = re.sub(r" (?= |:\*$)", "", pattern.strip(" "))
    if tight and tight != pattern:
        return Repair("stray-space", "each space in this rule counts", f"Bash({tight})")
    return None


def _colons(rule: Rule, _: Entry) -> Repair | None:
    pattern = rule.specifier or ""
    stem = pattern.removesuffix(":*")
    if rule.tool != "Bash" or re.match(rf"({_BASH_PARAMETERS})\s*:", pattern):
        return None
    if stem != pattern and "*" in stem:
        text = f"Bash({stem}{'' if stem.endswith('*') else ' *'})"
        return Repair(
            "star-before-colon", "before a final :*, another * is a plain character", text
        )
    program, space, rest = stem.partition(" ")
    program = program.replace(":", " ").rstrip() if re.match(r"[\w-]+:", program) else program
    spaced = program + space + re.sub(r"(?<=\w):\* ", " * ", rest)
    if spaced != stem:
        cause = "a colon is a plain character, except in a final :*"
        return Repair("stray-colon", cause, f"Bash({spaced}{pattern[len(stem) :]})")
    return None


def _domain(rule: Rule, _: Entry) -> Repair | None:
    pattern = rule.specifier or ""
    host = re.fullmatch(r"(?:domain:\s*)?(?:\w+://)?([\w*.-]+)(?::\d+)?(?:/.*)?", pattern)
    if rule.tool != "WebFetch" or not host or pattern == f"domain:{host[1]}":
        return None
    cause = "a WebFetch rule takes domain: and a host, with no scheme, port or path"
    return Repair("not-a-domain", cause, f"WebFetch(domain:{host[1]})")


def _anchor(rule: Rule, entry: Entry) -> Repair | None:
    pattern = rule.specifier or ""
    if rule.tool not in _PATH_TOOLS:
        return None
    if ":*" in pattern:
        text = f"{rule.tool}({re.sub(r'/?:[*]+', '/**', pattern)})"
        return Repair("stray-colon", ":* is for commands, and a path rule with it is skipped", text)
    if home := re.match(r"\$HOME/|\$\{HOME\}/", pattern):
        text = f"{rule.tool}(~/{pattern[home.end() :]})"
        return Repair("variable-in-path", "variables are not expanded in a path", text)
    top = pattern.split("/")[1] if pattern.startswith("/") else ""
    if top not in _TOP_FOLDERS or (_source_folder(entry) / top).exists():
        return None
    start = "the project" if entry.scope in ("project", "local") else "the settings file's folder"
    cause = f"one slash starts at {start}, not at the root of the file system"
    return Repair("one-slash", cause, f"{rule.tool}(/{pattern})")


def _source_folder(entry: Entry) -> Path:
    folder = entry.file.path.absolute().parent
    return folder.parent if entry.scope != "user" and folder.name == ".claude" else folder


_REPAIRS: tuple[Callable[[Rule, Entry], Repair | None], ...] = (
    _unknown_tool,
    _warned_of,
    _pasted,
    _colons,
    _domain,
    _anchor,
)
