"""The things that hold of a call, read from its text and from the rule that stops it."""

import re
from collections.abc import Iterator

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from permspec.model.calls import Answer, Request

_PARSER = Parser(Language(tree_sitter_bash.language()))

SEPARATORS = {
    **{"and": "&&", "or": "||", "semicolon": ";", "pipe": "|"},
    **{"pipe-both": "|&", "ampersand": "&", "newline": "\n"},
}
WRAPPERS = ("timeout", "time", "nice", "nohup", "stdbuf", "command", "xargs")

_NO_STATEMENTS = {
    *("comment", "do_group", "elif_clause", "else_clause", "case_item", "word"),
    *("heredoc_start", "heredoc_body", "heredoc_content", "heredoc_end"),
}
_NESTINGS = {
    "subshell": "subshell",
    "compound_statement": "group",
    "process_substitution": "process-input",
    "for_statement": "for-body",
    "c_style_for_statement": "for-body",
    "while_statement": "while-body",
    "if_statement": "if-body",
    "case_statement": "case-arm",
    "function_definition": "function",
    "heredoc_body": "heredoc",
}
_SPELLINGS = {
    "rule=whole-tool": r"Bash(\(\*\))?",
    "rule=colon-star": r"Bash\([^*]*:\*\)",
    "rule=space-star": r"Bash\([^*]* \*\)",
    "rule=glued-star": r"Bash\([^*]*[^ :*]\*\)",
    "rule=exact": r"Bash\([^*]*\)",
    "rule=leading-star": r"Bash\(\*.+\)",
    "rule=inner-star": r"Bash\([^*]+\*.+\)",
    "anchor=dot": r"(Read|Edit)\(\./.*",
    "anchor=slash": r"(Read|Edit)\(/[^/].*",
    "anchor=home": r"(Read|Edit)\(~/.*",
    "anchor=absolute": r"(Read|Edit)\(//.*",
    "shape=any-directory": r"(Read|Edit)\((.*/)?\*\*/[^/*]+/\*\*\)",
    "shape=whole-path": r"(Read|Edit)\([^*]*/lib/[^*]*\)",
}
_IN_THE_COMMAND = {
    "word=single-quotes": r"\s'",
    "word=double-quotes": r'\s"',
    "word=foreign": r"[^\x00-\x7f]",
    "word=option": r"\s--?[a-z]",
}
_BLANKS = {"space=tab": r"\w\t\w", "space=spaces": r"\w   +\w", "space=continued-line": r"\\\n"}
_NEIGHBOURS = {"cd": "cd", "export": "export", "echo": "read-only", "head": "read-only"}
_PREFIX = re.compile(
    rf"(\w+=\S*\s+)*(({'|'.join(WRAPPERS)}|-\S+|\d\S*|[A-Z]+)(\s|\\\n)+)*", re.ASCII
)


def things_of(request: Request, answer: Answer) -> frozenset[str]:
    """`answer` is the reference's. Empty unless a deny or an ask rule decides the call."""
    rules = list(request.rules())
    kinds = [kind for scope, kind, rule in rules if (scope, rule) == (answer.scope, answer.rule)]
    kind = next((kind for kind in ("deny", "ask") if kind in kinds), None)
    if kind is None or answer.decision == "allow":
        return frozenset()
    allowed = [rule for _, its_kind, rule in rules if its_kind == "allow"]
    settings = str([*request.settings.values()])
    present = {
        "trust=untrusted": not request.trusted,
        "hook=allow": any(hook.get("decision") == "allow" for hook in request.hooks),
        "added=by-settings": "additionalDirectories" in settings,
        "added=by-flag": "add_dirs" in request.flags,
        "sandbox=on": "'enabled': True" in settings,
        "link=target-matched": request.links,
        "others=same": answer.rule in allowed,
        "rules=20": len(rules) >= 20,
    }
    command = request.input.get("command") if request.tool == "Bash" else None
    return frozenset(
        (
            *(f"list={kind}", f"scope={answer.scope}", f"mode={request.mode}"),
            f"tool={'mcp' if request.tool.startswith('mcp__') else request.tool}",
            *(name for name, holds in present.items() if holds),
            *(name for name, shape in _SPELLINGS.items() if re.fullmatch(shape, str(answer.rule))),
            *(_of_the_line(command, answer) if isinstance(command, str) else ()),
        )
    )


def _of_the_line(line: str, answer: Answer) -> Iterator[str]:
    source = line.encode(errors="replace")
    commands = list(_commands(_PARSER.parse(source).root_node))
    tool, _, pattern = str(answer.rule).removesuffix(")").partition("(")
    words = re.split(r":?\*|\s", pattern if tool == "Bash" else answer.subcommand or "")
    innermost = [node for node in commands if not any(True for _ in _commands(node, below=True))]
    stopped = [node for node in innermost if all(word in _text(node) for word in words)]
    for node in stopped:
        yield from _of_the_command(node)
        yield from _of_its_place(node, source)
    programs = (_text(node).split(" ")[0] for node in commands if node not in stopped)
    yield from (f"neighbour={_NEIGHBOURS[name]}" for name in programs if name in _NEIGHBOURS)
    yield from ["parts=5"] if len(commands) >= 5 else []
    yield from ["length=1000"] if len(line) >= 1000 else []


def _of_the_command(node: Node) -> Iterator[str]:
    text = _text(node)
    prefix = _PREFIX.match(text)
    assert prefix
    yield from (f"wrapper={word}" for word in prefix[0].split() if word in WRAPPERS)
    yield from ["assignment=variable"] if node.children[0].type == "variable_assignment" else []
    yield from (name for name, sign in _BLANKS.items() if re.search(sign, text))
    arguments = text[prefix.end() :]
    yield from (name for name, sign in _IN_THE_COMMAND.items() if re.search(sign, arguments))
    if node.parent and node.parent.type == "redirected_statement":
        redirect = _text(node.parent).removeprefix(text)
        if "<<" in redirect:
            yield "redirect=given-heredoc"
        elif "&1" in redirect or "/dev/null" in redirect:
            yield "redirect=merged-streams"
        else:
            yield "redirect=output-file"


def _of_its_place(node: Node, source: bytes) -> Iterator[str]:
    sides, depth = set(), 0
    while parent := node.parent:
        for side, other in (("left", node.prev_named_sibling), ("right", node.next_named_sibling)):
            if other and _NO_STATEMENTS.isdisjoint((node.type, other.type)):
                start, end = (
                    min(node.end_byte, other.end_byte),
                    max(node.start_byte, other.start_byte),
                )
                between = source[start:end].decode(errors="replace")
                sign = between.strip() or between.strip(" \t")[:1]
                if names := [name for name, its_sign in SEPARATORS.items() if its_sign == sign]:
                    sides.add(side)
                    yield f"separator={names[0]}"
        nesting = _NESTINGS.get(parent.type)
        if parent.type == "command_substitution":
            nesting = "backticks" if _text(parent).startswith("`") else "substitution"
        if parent.type == "compound_statement" and not _is_a_group(parent):
            nesting = None
        if nesting:
            depth += 1
            yield f"inside={nesting}"
        node = parent
    if sides:
        yield f"position={'middle' if len(sides) > 1 else 'last' if 'left' in sides else 'first'}"
    yield from ["depth=3"] if depth >= 3 else []


def _is_a_group(node: Node) -> bool:
    """The grammar gives a function's body and `(( ))` the same type."""
    return _text(node).startswith("{") and getattr(node.parent, "type", "") != "function_definition"


def _commands(root: Node, *, below: bool = False) -> Iterator[Node]:
    waiting = list(root.named_children) if below else [root]
    while waiting:
        node = waiting.pop()
        yield from [node] if node.type in ("command", "declaration_command") else []
        waiting += node.named_children


def _text(node: Node) -> str:
    return (node.text or b"").decode(errors="replace")
