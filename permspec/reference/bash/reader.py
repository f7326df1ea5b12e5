"""Splits a command line into its simple commands."""

import re
from itertools import dropwhile

from tree_sitter import Node

from permspec.reference.bash.ambiguity import is_ambiguous
from permspec.reference.bash.flat import read_flat
from permspec.reference.bash.grammar import (
    QUOTED,
    ends_like_arithmetic,
    is_too_long,
    parse,
    text_of,
)
from permspec.reference.bash.repairs import repaired
from permspec.reference.bash.script import UNKNOWN, Command, Redirect, Script, UnreadableError
from permspec.reference.bash.tables import names
from permspec.reference.bash.variables import is_special
from permspec.reference.bash.words import WordReader, has_glob

Redirects = tuple[Redirect, ...]

_MOST_LOOPS = 5
_BARE_WORDS = re.compile(r"[\w./-]++(?: [\w./:@%+,-][\w./:=@%+,-]*+)*+", re.ASCII)
_QUOTED_DELIMITER = re.compile(r"""'[^']*'|"[^"\\$`]*"|\\\w+""")
_HIDDEN_COMMENT = re.compile(r"\n[ \t]*#")
_COMMENT = re.compile(rb"[ \t]+#")
_NEGATIONS = re.compile(r"(?:![ \t]+)*")
_OPENERS = names("{ if for while until case")
_CHAINS = frozenset({"program", "list", "pipeline", "negated_command"})
_BRACKETS = frozenset({"subshell", "command_substitution"})
_BLOCKS = frozenset({"if_statement", "elif_clause", "else_clause", "while_statement", "do_group"})
_BUILTINS = frozenset({"declaration_command", "unset_command", "test_command"})
_REDIRECTABLE = _CHAINS | names(
    "command declaration_command unset_command variable_assignment variable_assignments"
)
_LITERALS = frozenset({"variable_name", "test_operator", "extglob_pattern", "regex"})
_WRITES = {">": True, ">>": True, ">|": True, ">&": True, "&>": True, "&>>": True}
_WRITES |= {"<": False, "<&": False}


def read(line: str, home: str) -> Script:
    """Raises `UnreadableError` unless every command and word of the line is accounted for."""
    if is_too_long(line) or is_ambiguous(line):
        raise UnreadableError
    return read_flat(line) or read_tree(line, home)


def read_tree(line: str, home: str) -> Script:
    if not (root := parse(line)).has_error:
        return _Reader(root, home).read()
    line, is_opaque = repaired(line)
    if (root := parse(line)).has_error:
        raise UnreadableError
    script = _Reader(root, home).read()
    script.repaired = line
    script.is_opaque |= is_opaque
    return script


class _Reader:
    """Keeps its own stack, as nesting can be far deeper than Python's."""

    def __init__(self, root: Node, home: str) -> None:
        self._source, self._start = root.text or b"", root.start_byte
        self._script = Script()
        self._loop_ends: list[int] = []
        self._pending: list[tuple[Node, Redirects, bool]] = [(root, (), False)]
        self._words = WordReader(self._script, home, self._nest)

    def read(self) -> Script:
        while self._pending:
            self._statement(*self._pending.pop())
        return self._script

    def _nest(self, node: Node) -> None:
        self._pending.append((node, (), True))

    def _statement(self, node: Node, redirects: Redirects, is_nested: bool) -> None:
        kind = node.type
        if kind == "command":
            self._script.commands.append(self._command(node, redirects))
        elif kind in _CHAINS:
            self._script.is_doubtful |= kind == "pipeline" and (
                is_nested or any(stage.type == "variable_assignment" for stage in node.children)
            )
            self._sequence(node, redirects, is_nested)
        elif kind == "variable_assignments":
            self._script.is_opaque = True
            self._sequence(node, redirects, is_nested)
        elif kind == "subshell" and ends_like_arithmetic(node):
            raise UnreadableError
        elif kind in _BLOCKS or kind in _BRACKETS:
            self._script.is_opaque |= kind == "do_group" and self._is_too_deep(node)
            self._sequence(node, redirects, True)
        elif kind == "redirected_statement":
            self._redirected(node, is_nested)
        elif kind == "variable_assignment":
            self._script.is_opaque |= is_special(self._remember(node)[0])
            if redirects:
                self._script.commands.append(Command(text_of(node), [], redirects))
        elif kind == "for_statement":
            self._loop(node)
        elif kind in _BUILTINS:
            self._script.commands.append(Command(text_of(node), self._builtin(node), redirects))
        elif kind != "comment":
            raise UnreadableError

    def _is_too_deep(self, body: Node) -> bool:
        """The release follows the later passes of only so many loops within one another."""
        self._loop_ends = [end for end in self._loop_ends if end > body.start_byte]
        self._loop_ends.append(body.end_byte)
        return len(self._loop_ends) > _MOST_LOOPS

    def _sequence(self, node: Node, redirects: Redirects, is_nested: bool) -> None:
        """The grammar hangs a redirect on the whole chain. It belongs to the last command."""
        for child in reversed(node.children):
            if child.type == "comment" and node.type == "command_substitution":
                raise UnreadableError
            if child.is_named:
                self._pending.append((child, redirects, is_nested))
                redirects = ()
            elif child.type == ";" and node.type in _BRACKETS:
                raise UnreadableError
            else:
                self._script.joints.add(child.type)
        if node.type == "program" and node.named_child_count > 1:
            self._script.joints.add(";")

    def _command(self, node: Node, redirects: Redirects) -> Command:
        text = text_of(node)
        if _BARE_WORDS.fullmatch(text) and (argv := text.split())[0] not in _OPENERS:
            return Command(text, argv, redirects)
        command = Command(text, [], redirects)
        for child in node.children:
            if child.type == "variable_assignment":
                command.assignments += (self._noted("=".join(self._assignment(child))),)
            elif child.type.endswith("_redirect"):
                command.redirects += self._redirect(child)
            else:
                word = child.children[0] if child.type == "command_name" else child
                command.argv.append(self._argument(word))
                command.has_glob |= has_glob(word)
        if command.argv[:1] == ["!"]:  # the grammar knows only one `!`
            command.text = _NEGATIONS.sub("", text, count=1)
            command.argv = list(dropwhile("!".__eq__, command.argv))
        if not _OPENERS.isdisjoint(command.argv[:1]):  # and it loses a block after `!`
            raise UnreadableError
        return command

    def _argument(self, word: Node) -> str:
        value = self._noted(self._words.value(word))
        if word.text == b"=" or (value.startswith("-") and UNKNOWN in value):
            raise UnreadableError
        return value

    def _noted(self, value: str) -> str:
        self._script.is_doubtful |= _HIDDEN_COMMENT.search(value) is not None
        return value

    def _builtin(self, node: Node) -> list[str]:
        """The grammar gives `export`, `unset` and `[` trees of their own."""
        argv, pending = [], node.children[::-1]
        self._script.is_opaque |= node.type == "unset_command" and bool(
            QUOTED.search(text_of(node))
        )
        while pending:
            child = pending.pop()
            if child.type.endswith("_expression") and child.type != "brace_expression":
                pending += child.children[::-1]
            elif child.type == "variable_assignment":
                argv.append(self._noted("=".join(self._remember(child))))
            elif not child.is_named or (child.type in _LITERALS and "$" not in text_of(child)):
                argv.append(text_of(child))
            else:
                argv.append(self._noted(self._words.value(child)))
                self._script.is_opaque |= has_glob(child)
        return argv

    def _redirected(self, node: Node, is_nested: bool) -> None:
        body, *parts = node.children
        if body.type.endswith("_redirect"):
            self._script.commands.append(Command(text_of(node), [], self._redirect(body)))
            self._script.is_opaque |= bool(parts)
            return
        if body.type not in _REDIRECTABLE or parts[-1].type == "herestring_redirect":
            raise UnreadableError
        if parts[-1].type == "heredoc_redirect" and _is_substituted(node):
            raise UnreadableError
        if body.type == "variable_assignment" and parts[-1].type == "heredoc_redirect":
            raise UnreadableError
        if _COMMENT.match(self._source, node.end_byte - self._start):
            raise UnreadableError  # the release takes the comment for a second target
        if node.next_sibling:
            self._script.joints.add(">")
        redirects = tuple(found for part in parts for found in self._redirect(part))
        self._pending.append((body, redirects, is_nested))

    def _redirect(self, node: Node) -> Redirects:
        parts = node.children.copy()  # the node keeps its own list
        if parts[0].type == "file_descriptor" and len(text_of(parts[0])) == 1:
            del parts[0]
        operator, *rest = parts
        if node.type == "heredoc_redirect":
            delimiter, *lines = rest
            if _QUOTED_DELIMITER.fullmatch(text_of(delimiter)) and all(
                part.type in ("heredoc_body", "heredoc_end") for part in lines
            ):
                return ()
        elif len(rest) == 1 and operator.type == "<<<":
            self._noted(self._words.value(rest[0]))
            return ()
        elif len(rest) == 1 and operator.type in _WRITES:
            return self._file_redirect(operator.type, rest[0])
        raise UnreadableError

    def _file_redirect(self, operator: str, word: Node) -> Redirects:
        target = self._words.value(word)
        is_expanded = word.type != "string" and text_of(word).startswith("$")
        if is_expanded or "\n" in target or target.startswith("!"):
            raise UnreadableError
        if target == "/dev/null" or (operator.endswith("&") and target.isdigit()):
            return ()
        return (Redirect(_WRITES[operator], target),)

    def _remember(self, assignment: Node) -> tuple[str, str]:
        name, value = self._assignment(assignment)
        variables, commands = self._script.variables, self._script.commands
        is_first = name not in variables and all(each.argv[:1] == ["export"] for each in commands)
        # Any command may have changed a plain value by the time that it is used.
        variables[name] = value if is_first or UNKNOWN in value else None
        return name, value

    def _assignment(self, node: Node) -> tuple[str, str]:
        name, _, *words = node.children
        value = "".join(map(self._words.stored_value, words))
        if name.type != "variable_name" or "~" in value:
            raise UnreadableError
        self._script.is_opaque |= name.text == b"IFS"
        return text_of(name), value

    def _loop(self, node: Node) -> None:
        keyword, variable, *_, body = node.children
        if keyword.type != "for" or is_special(text_of(variable)):
            raise UnreadableError
        self._script.joints.add("for")
        self._nest(body)
        for word in node.children_by_field_name("value"):
            self._words.stored_value(word)
        self._script.variables[text_of(variable)] = None


def _is_substituted(node: Node) -> bool:
    """Whether it is one of several statements in a substitution."""
    while (holder := node.parent) and holder.type != "command_substitution":
        node = holder
    return holder is not None and holder.named_child_count > 1
