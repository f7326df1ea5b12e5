"""`PowerShell(command)` rules: Bash's wildcards, without regard to case or aliases."""

import re
from collections.abc import Iterator

from permspec.model.calls import DECISIONS
from permspec.reference import paths
from permspec.reference.bash import script
from permspec.reference.bash.read_only import is_read_only
from permspec.reference.policy import Policy
from permspec.reference.powershell import cmdlets
from permspec.reference.powershell.cmdlets import ALIASES, EDITORS, FILTERS, READERS
from permspec.reference.powershell.reader import Command, read, unquoted
from permspec.reference.rules import Rule
from permspec.reference.session import Session
from permspec.reference.verdict import Cause, Verdict, by_rule, strictest
from permspec.reference.wildcard import WildcardIndex

_CMD_REMOVAL = re.compile(r"cmd(\.exe)? /c (rd|rmdir|del|erase) ")
_SYSTEM_PATH = re.compile(r"(/[a-z])?(/[^/]*)?")
"""A root, a drive, or a child of either."""
_SWITCH = re.compile(r"-.*|/[a-z]")
_INVOCATION = re.compile(r"^(?:\. |\$\S+ = )+")
_UNCERTAIN_PATH = re.compile(
    r"""[*?\[$,'"]|^\w\w+:|^[\\/]{2}|(^|/)(?!\.\.?/)[^/]+/(.*/)?\.\.(/|$)"""
)

_SHELLS = ("pwsh", "powershell", "invoke-expression")

_UNCERTAIN = Verdict("ask", Cause.SHELL_SYNTAX)
_READS = Verdict("allow", Cause.READ_ONLY)
_NO_RULE = Verdict("ask", Cause.MODE)


def decide(text: str, session: Session) -> Verdict:
    commands, is_nested = read(text)
    parts = tuple(
        _decide_one(command, session)._replace(subcommand=" ".join(command.words))
        for command in commands
    )
    moves = len(commands) > 1 and "set-location" in map(_name, commands)
    verdict = strictest([*parts, *[_UNCERTAIN] * (is_nested or moves or not parts)])
    is_sure = not is_nested and not moves and all(map(_is_known, commands, parts))
    unsure = None if is_sure or verdict.decision == "deny" else "it knows only plain PowerShell"
    return verdict._replace(parts=parts, unsure=unsure)


def _is_known(command: Command, verdict: Verdict) -> bool:
    """The release has tables of read-only cmdlets and parameters, of which a part was probed."""
    name, arguments = _name(command), command.words[1:]
    if command.outputs or not command.is_literal or not re.fullmatch(r"[\w-]+", name):
        return False
    if parameters := (READERS | EDITORS).get(name):
        return cmdlets.positional(arguments, parameters) is not None
    if verdict.decision == "allow":
        return verdict.cause is Cause.READ_ONLY or "-" not in name
    return verdict.cause is Cause.RULE or ("-" not in name and name not in _MAY_ONLY_READ)


_MAY_ONLY_READ = frozenset(
    {"git", "gh", "docker", "dotnet", "hostname", "ipconfig", "netstat", "systeminfo", "tasklist"}
    | {"arp", "route", "getmac", "file", "tree", "findstr", "where", "ver", "whoami", "sort"}
)


def _decide_one(command: Command, session: Session) -> Verdict:
    text = _canonical(" ".join(command.words))
    if _is_refused_removal(text, command.words[1:], session):
        return Verdict("deny", Cause.CRITICAL)
    denied, asked, allowed = session.policy.compiled(_by_list)
    texts = (text, _as_restricted(text))
    objections = [
        by_rule(rule) for rules in (denied, asked) for rule in map(rules.first, texts) if rule
    ]
    objections += _file_objections(command, session)
    if objections or command.expands:
        return strictest([*objections, _UNCERTAIN])
    if rule := allowed.first(text):
        return by_rule(rule)
    if _name(command) in EDITORS and session.accepts_edits and command.words[1:]:
        return Verdict("allow", Cause.MODE)
    return _READS if _only_reads(command) else _NO_RULE


def _only_reads(command: Command) -> bool:
    name, arguments = _name(command), list(map(unquoted, command.words[1:]))
    if name == "git":
        leaves = any(word.startswith(("/", "~", "..")) for word in arguments)
        return not leaves and is_read_only(script.Command("", [name, *arguments]))
    if name in FILTERS:
        return cmdlets.positional(arguments, FILTERS[name]) is not None
    if name in cmdlets.PRINTERS:
        return not any(word.startswith("-") for word in arguments)
    return name in READERS or (name in cmdlets.WITHOUT_ARGUMENTS and not arguments)


def _file_objections(command: Command, session: Session) -> Iterator[Verdict]:
    for word in command.outputs:
        yield from (*_objections_to(word, "Edit", session), Verdict("ask", Cause.REDIRECT))
    name = _name(command)
    if name in _SHELLS:
        yield Verdict("ask", Cause.EXEC)
    if not (parameters := (READERS | EDITORS).get(name)):
        return
    words = cmdlets.positional(command.words[1:], parameters)
    if words is None:
        yield _UNCERTAIN
        words = [word for word in command.words[1:] if not word.startswith("-")]
    for word in words:
        yield from _objections_to(word, "Edit" if name in EDITORS else "Read", session)
        if name == "remove-item" and paths.is_within(session.cwd, _place(word, session)):
            yield Verdict("ask", Cause.OUTSIDE)


def _objections_to(word: str, tool: str, session: Session) -> Iterator[Verdict]:
    path = _place(word, session)
    if rule := session.file_rule(tool, "deny", path):
        yield by_rule(rule)
    elif _UNCERTAIN_PATH.search(unquoted(word).replace("\\", "/")):
        yield _UNCERTAIN
    elif tool == "Edit" and session.protected(path):
        yield _UNCERTAIN  # unlike in Bash, an allow for the whole tool lifts this prompt
    elif not session.file_rule(tool, "allow", path):
        if not session.inside(path):
            yield Verdict("ask", Cause.OUTSIDE)
        elif tool == "Edit" and not session.accepts_edits:
            yield _NO_RULE


def _place(word: str, session: Session) -> str:
    return session.absolute(paths.from_windows(unquoted(word)))


def _is_refused_removal(text: str, arguments: list[str], session: Session) -> bool:
    targets = [_place(word, session) for word in arguments if not _SWITCH.fullmatch(word.lower())]
    is_cmdlet = text.startswith("remove-item ")
    if is_cmdlet and any(path.endswith("/*") for path in targets):
        return True
    folders = [path.removesuffix("/*").lower() for path in targets]
    return bool(is_cmdlet or _CMD_REMOVAL.match(text)) and any(
        folder == session.home.lower() or _SYSTEM_PATH.fullmatch(folder) for folder in folders
    )


def _name(command: Command) -> str:
    return _canonical(command.words[0])


def _as_restricted(text: str) -> str:
    """A deny or ask rule also sees past `.`, an assignment, quotes, escapes and `.exe`."""
    name, space, rest = _INVOCATION.sub("", text).partition(" ")
    return _canonical(unquoted(name).replace("`", "").removesuffix(".exe") + space + rest)


def _canonical(command: str) -> str:
    name, space, rest = command.lower().partition(" ")
    return ALIASES.get(name, name) + space + rest


def _by_list(policy: Policy) -> list[WildcardIndex[Rule]]:
    return [
        WildcardIndex(
            (pattern, rule)
            for rule in policy.scoped("PowerShell", kind)
            for pattern in _patterns(str(rule.specifier))
        )
        for kind in reversed(DECISIONS)
    ]


def _patterns(specifier: str) -> list[str]:
    """A sole trailing star also lets the command stand bare."""
    pattern = _canonical(re.sub(r":\*$", " *", specifier))
    bare = pattern.removesuffix(" *")
    return [pattern] if "*" in bare else [pattern, bare]
