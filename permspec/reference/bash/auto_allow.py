"""The lines that run unasked in the sandbox, if no rule objects."""

import re

from tree_sitter import Node

from permspec.reference.bash.ambiguity import is_ambiguous
from permspec.reference.bash.grammar import is_too_long, parse, statements, text_of, unquote
from permspec.reference.bash.hazards import ENVIRON, EVALUATORS, EXEC_WRAPPERS, is_hazardous
from permspec.reference.bash.salvage import has_comment_in_backticks
from permspec.reference.bash.script import UNKNOWN, Command, Script
from permspec.reference.bash.tables import names
from permspec.reference.bash.variables import is_safe_setting, is_special
from permspec.reference.bash.wrappers import WRAPPERS, program_name, wrapped

_REMOVERS = names("rm rmdir")
_NEVER_BESIDE_AN_EXPANSION = (
    EVALUATORS | EXEC_WRAPPERS | names("awk gawk mawk nawk jq rm rmdir compgen fc vared")
)
_LITERAL_ARGUMENTS_ONLY = WRAPPERS | names("find set jobs print")
_ANY_ARGUMENTS = names("printf read")

_SOCKETS = ("/dev/tcp/", "/dev/udp/")
_NAME = re.compile(r"[\w./~+-]+", re.ASCII)
_PLAIN_ASSIGNMENT = re.compile(r"(\w+)=[\w./:~@%+,=-]*", re.ASCII)
_INDIRECT_EXPANSION = re.compile(r"\$\{(?:[!(]|[^}]*\()")
_BACKTICKS = re.compile(r"`[^`]*+`")
_BARE_DELIMITER = re.compile(r"(?<![<'\"])(<<-?[ \t]*+)(\w++)(?=\s)")
_TIMED_TWICE = re.compile(r"\btime(?:\s|\\\n)++time\s")
_EXPANDS = re.compile(r"[$`]")


def approves_script(script: Script, is_moving: bool) -> bool:
    """Of a line whose every command is known."""
    programs = [program_name("".join(wrapped(each.argv)[:1])) for each in script.commands]
    if is_moving and not _REMOVERS.isdisjoint(programs):
        return False
    return all(map(_is_contained, script.commands))


def approves_unread(line: str) -> bool:
    """Of any other line. It must be a chain of plainly named programs; their arguments are free."""
    if is_too_long(line) or is_ambiguous(line) or ENVIRON.search(line) or _TIMED_TWICE.search(line):
        return False
    if _INDIRECT_EXPANSION.search(line) or (
        "<<" in line.replace("<<<", "") and _EXPANDS.search(line)
    ):
        return False
    if any(map(has_comment_in_backticks, _BACKTICKS.findall(line))):
        return False
    root = parse(line)
    return not root.has_error and all(map(_is_plain_statement, statements(root)))


def with_heredocs_quoted(line: str) -> str:
    """Where nothing can expand, the sandbox does not mind how a here-document's end is spelt."""
    return line if _EXPANDS.search(line) else _BARE_DELIMITER.sub(r"\1'\2'", line)


def _is_contained(command: Command) -> bool:
    """A variable can change which program runs, also as an argument: `make CC=clang`."""
    settings = [word for word in command.argv if "=" in word and not word.startswith("-")]
    return all(
        is_safe_setting(*word.split("=", 1)) for word in (*command.assignments, *settings)
    ) and not any(redirect.target.startswith(_SOCKETS) for redirect in command.redirects)


def _is_plain_statement(node: Node) -> bool:
    if node.type == "command":
        return _is_plain_command(node)
    if node.type == "variable_assignment":
        return _is_plain_assignment(node)
    if node.type == "file_redirect":
        descriptor = node.child_by_field_name("descriptor")
        has_one_target = len(node.children_by_field_name("destination")) <= 1
        return has_one_target and not (descriptor and len(text_of(descriptor)) > 1)
    if node.type == "heredoc_redirect":
        return all(
            part.type.startswith("heredoc_") or part.type == "pipeline"
            for part in node.named_children
        )
    if node.type == "comment":
        before = node.prev_sibling
        is_beside = before and before.end_point.row == node.start_point.row
        return not (before and is_beside and before.type == "redirected_statement")
    return node.type == "herestring_redirect"


def _is_plain_assignment(node: Node) -> bool:
    found = _PLAIN_ASSIGNMENT.fullmatch(text_of(node))
    return found is not None and not is_special(found[1])


def _is_plain_command(node: Node) -> bool:
    if node.children[0].type.endswith("_redirect"):
        return False
    assignments = [part for part in node.children if part.type == "variable_assignment"]
    written = [
        text_of(part)
        for part in node.children
        if part not in assignments and not part.type.endswith("_redirect")
    ]
    if "=" in written:
        return False
    words = [UNKNOWN if _EXPANDS.search(word) else unquote(word) for word in written]
    argv = wrapped(words)
    wrappers = words[: len(words) - len(argv)]
    if not argv or not all(map(_is_plain_assignment, assignments)):
        return False
    if not all(_NAME.fullmatch(word) for word in (written[0], written[len(wrappers)])):
        return False
    if UNKNOWN in wrappers or any(is_special(word.partition("=")[0]) for word in wrappers):
        return False
    name = program_name(argv[0])
    if name in _NEVER_BESIDE_AN_EXPANSION or (name in _LITERAL_ARGUMENTS_ONLY and UNKNOWN in argv):
        return False
    if name == "test":
        return {"-a", "-o"}.isdisjoint(argv) and not _is_hazardous([w for w in words if w != "-v"])
    has_glob = any(re.search(r"^[^'\"]*[*?]", word) for word in written)
    return name in _ANY_ARGUMENTS or not _is_hazardous(words, has_glob)


def _is_hazardous(words: list[str], has_glob: bool = False) -> bool:
    return is_hazardous(Command(" ".join(words), words, has_glob=has_glob), wrapped(words))
