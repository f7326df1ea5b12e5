"""The parse tree of a command line."""

import re
import threading
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

MAX_LENGTH = 10_000
"""In UTF-16 code units. A longer line is not parsed."""

QUOTED = re.compile(r"""'([^']*)'|"((?:[^"\\]|\\.)*+)"|\\(.)""", re.DOTALL)
_QUOTED_ESCAPE = re.compile(r'\\([$`"\\])')
_CHAINS = ("program", "list", "pipeline", "negated_command", "redirected_statement")
_ONE_LINE = ("command", "declaration_command", "unset_command", "file_redirect")
# Outside a test too, the grammar takes what follows `==` for a pattern, next commands and all.
_COMPARISON = re.compile(r"(?P<test>(?:(?<!\S)\[\[?\s|\(\()[^\])]*+)|(?<=\s)=(?=[=~](?![^\s;&|)]))")
# It also drops a lone dash before these redirects, as in `python3 - <<END`.
_LONE_DASH = re.compile(r"(?<=[ \t])-(?=[ \t]++(?:<<|\d++[<>]))")
_HEREDOC = re.compile(rb"""<<(?P<dash>-?)[ \t]*+(['"]?)(?P<name>\w++)\2(?![^\s;&|<>)])""")
_SHIFT = re.compile(rb"(\$\(\([\w \t+*/%$-]*+)<<(?!<)")
# It takes a closing and an opening backtick side by side for an empty substitution.
_BACKTICK_PAIR = re.compile(rb"`(?=\s*+`)")
# After an assignment, it ends a program's name at a colon.
_COLON_IN_NAME = re.compile(rb"(?<=\s)(\w++):")
_PLAIN_EQUALS, _PLAIN_DASH, _PLAIN_COLON, _CLOSING_BACKTICK = "\x02", "\x03", "\x04", ";\f`"
_ESCAPED_BACKTICKS = re.compile(rb"\s*+`[^\\]*+\\")
_MAX_REPAIRS = 4


class _PerThread(threading.local):
    def __init__(self) -> None:
        self.parser = Parser(Language(tree_sitter_bash.language()))


_local = _PerThread()


def is_too_long(line: str) -> bool:
    return len(line.encode("utf-16-le", "replace")) > 2 * MAX_LENGTH


@lru_cache(maxsize=4)  # one decision looks at its line several times
def parse(line: str) -> Node:
    if "==" in line or "=~" in line:
        line = _COMPARISON.sub(lambda found: found["test"] or _PLAIN_EQUALS, line)
    source = _LONE_DASH.sub(_PLAIN_DASH, line).encode(errors="replace")
    root = _local.parser.parse(source).root_node
    if (
        root.has_error
        and (plain := _COLON_IN_NAME.sub(rb"\1" + _PLAIN_COLON.encode(), source)) != source
    ):
        root = _local.parser.parse(source := plain).root_node
    if "`" in line and (parted := _with_backticks_parted(root, source)) != source:
        root = _local.parser.parse(source := parted).root_node
    if root.has_error and _HEREDOC.search(turned := _SHIFT.sub(rb"\1>>", source)):
        # In a here-document the grammar takes a left shift for the start of another one.
        root = _local.parser.parse(source := turned).root_node
    if "<<" in line and (closed := _with_heredoc_closed(root, source)):
        root = _local.parser.parse(source := closed).root_node
    for _ in range(_MAX_REPAIRS if "\n" in line else 0):
        ends = sorted(_missed_ends(root, source))
        if not ends:
            break
        source = b";".join(source[start:end] for start, end in pairwise([0, *ends, len(source)]))
        root = _local.parser.parse(source).root_node
    return root


def _with_backticks_parted(root: Node, source: bytes) -> bytes:
    def marked(backtick: re.Match[bytes]) -> bytes:
        token = root.descendant_for_byte_range(*backtick.span())
        is_paired = token and token.type == "``" and token.start_byte == backtick.start()
        return _CLOSING_BACKTICK.encode() if is_paired and _is_in_backticks(token) else b"`"

    return _BACKTICK_PAIR.sub(marked, source)


def _is_in_backticks(node: Node | None) -> bool:
    while node and node.type != "command_substitution":
        node = node.parent
    return node is not None and node.children[0].type in ("`", "$`")


def _with_heredoc_closed(root: Node, source: bytes) -> bytes | None:
    """A here-document that no line ends runs to the end of the text. The grammar wants an end."""
    for opening in islice(_HEREDOC.finditer(source), _MAX_REPAIRS):
        node = root.descendant_for_byte_range(*opening.span("name"))
        if not node or node.type != "heredoc_start":
            continue
        head, name = source[: opening.end()], opening["name"]
        indent = rb"\t*" if opening["dash"] else b""
        if not re.search(rb"\n%s%s(?![^\n)`])" % (indent, name), body := source[opening.end() :]):
            # The grammar would take any line that starts with the name for the end.
            return head + re.sub(rb"(\n[ \t]*+)(?=%s)" % name, rb"\1:", body) + b"\n" + name
    return None


def _missed_ends(root: Node, source: bytes) -> Iterator[int]:
    """Where a newline ends a command but the grammar reads on, as it does after a long pipe."""
    pending = [root]
    while pending:
        node = pending.pop()
        if node.type == "command_substitution" and _ESCAPED_BACKTICKS.match(node.text or b""):
            continue  # they are read again, without a level of backslashes
        parts = [child for child in node.children if child.type != "comment"]
        pending += [part for part in parts if source.count(b"\n", part.start_byte, part.end_byte)]
        if node.type in _ONE_LINE:
            for before, after in pairwise(parts):
                gap = source[before.end_byte : after.start_byte + 1]
                if b"\n" in gap.replace(b"\\\n", b""):
                    yield before.end_byte


def statements(root: Node) -> Iterator[Node]:
    """The links of the outermost chain in their order, with its redirects and comments."""
    pending = [root]
    while pending:
        node = pending.pop()
        if node.type in _CHAINS:
            pending += reversed(node.named_children)
        else:
            yield node


def ends_like_arithmetic(substitution: Node) -> bool:
    """Whether a subshell or an array closes right before it does, as in `$(a; (b))`."""
    text = substitution.text or b""
    first = substitution.start_byte + len(text.rstrip(b")"))
    for end in reversed(range(first, substitution.end_byte - 1)):
        bracket = substitution.descendant_for_byte_range(end, end + 1)
        closed = bracket.parent.type if bracket and bracket.parent else None
        if closed != "process_substitution":
            return closed in ("subshell", "array")
    return False


def text_of(node: Node) -> str:
    return decoded(node.text or b"")


def decoded(source: bytes) -> str:
    text = source.decode(errors="replace").replace(_CLOSING_BACKTICK, "`")
    return text.replace(_PLAIN_EQUALS, "=").replace(_PLAIN_DASH, "-").replace(_PLAIN_COLON, ":")


def unquote(text: str) -> str:
    """Quote removal alone: expansions stay as they were written."""
    return QUOTED.sub(_inside_quotes, text)


def unescape(text: str) -> str:
    """What stands between double quotes, without the backslashes that the shell drops there."""
    return _QUOTED_ESCAPE.sub(r"\1", text)


def _inside_quotes(quoted: re.Match[str]) -> str:
    return unescape(quoted[2]) if quoted[2] else "".join(quoted.groups(""))
