"""The part of the reader that reads words, and works out their values as the release does."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from permspec.reference.bash.quoting import unescape
from permspec.reference.bash.script import UNKNOWN, Script
from permspec.reference.bash.shapes import Shape
from permspec.reference.bash.variables import CWD, QUOTABLE

SUBSTITUTIONS = frozenset({"$(", "`", "<("})
_MOST_SURE_DEPTH = 9
"""Of expansions within expansions."""
_SHORTEST_QUOTED_TEXT = 2

_LITERAL = re.compile(
    r"[A-Za-z0-9_./:@%+,-](?:[\w./:@%+,-]|(?<=[^\W_])=)*+(?![^ \t\n;&|)])", re.ASCII
)
_BARE = re.compile(r"""[^ \t\n;&|()<>'"\\$`]++""")
_PLAIN_BARE = re.compile(r"(?!~)(?:[\w@%+:,./^*?#\"-]|(?<=[^\W_])=(?!~)|(?<=[\w~])~)*+", re.ASCII)
_TEXT = re.compile(r"""(?:[^"\\$`]|\\.?|\$(?![\w{(\[@*#?$!-]))++""", re.DOTALL)
_VARIABLE = re.compile(r"\$([A-Za-z_]\w*+|[\d@*#?$!-])", re.ASCII)
_PARAMETER = re.compile(r"\$\{[#!]?(?:\w++|[@*#?$!-])?", re.ASCII)
_OPERATOR = re.compile(r":?[-=?+]|:|@|(?=\})")
_PATTERN_OPERATOR = re.compile(r"##?|%%?|/[/#%]?|\^\^?|,,?")
_ANSI = re.compile(r"\$'(?:[^'\\]|\\.)*+'?", re.DOTALL)
_BACKTICKS = re.compile(r"`((?:[^`\\]|\\.)*+)(`?)", re.DOTALL)
_BACKTICK_ESCAPE = re.compile(r"\\([`\\$])")
_NUMBERS_ONLY = re.compile(r"\$\(\((0x[\da-fA-F]++|\d++#\w++|[\d\s+\-*/%^&|~!<>=?:(),])*\)\)")
_MESSAGE = re.compile(
    r"""\"\$\(\s*cat[ ]*<<[ ]*(['"])(\w+)\1\n(?P<body>(?:(?!\2\n).*\n)*)\2\n\s*\)\""""
)
_ZSH_MODIFIER = re.compile(r"\[|:[A-Za-z&]")
_BRACE_LIST = re.compile(r"[^{]*+\{.*(,|\.\.)", re.DOTALL)
_BRACES = re.compile(r"\{[^{}\s]*+\}")
_TORN_BRACES = re.compile(r"(?<!\$)\{[^{}\s;|&()<>`]*+(?:[^{}]|(?<=\$)\})")
_VANISHES = re.compile(r"\$|\{\d+\.\.\d+\}")
_GLOB = re.compile(r"[*?\[]")
_MAY_SPLIT = re.compile(r"[\s*?\[]|\A\Z")
_ODD_OFFSET = re.compile(r":(?![-=?+])[^{}]*[.\\]")
_HASH_LINE = re.compile(r"\n[ \t]*#")


class Word(NamedTuple):
    text: str
    value: str
    has_glob: bool = False
    may_vanish: bool = False
    """Whether it is one bare expansion."""
    runs_a_command: bool = False
    """Whether it holds a bare substitution."""


class WordReader(ABC):
    """Never fails: what it cannot make out it notes as a shape, and reads on."""

    def __init__(self, line: str, home: str) -> None:
        self.script = Script()
        self._text, self._at, self._home = line, 0, home
        self._around: list[str] = []
        self._depth = self._substitutions = self._comments_in_backticks = 0
        self._branch_variables: set[str] = set()

    @abstractmethod
    def _statements(self, opening: str) -> None:
        """Reads what a substitution holds."""

    @abstractmethod
    def _message(self) -> None:
        """Is told of `"$(cat <<'END' ...)"`, which is how a message is passed."""

    def _note(self, shape: Shape, condition: object = True) -> None:
        if condition:
            self.script.shapes[shape] = None
            if not self._depth:
                self.script.outer_shapes.add(shape)

    def _sees(self, *starts: str) -> bool:
        return self._text.startswith(starts, self._at)

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, self._at):
            self._at = found.end()
        return found

    @contextmanager
    def _reading(self, text: str) -> Iterator[None]:
        """A part of the line that the shell reads on its own."""
        outer, self._text, self._at = (self._text, self._at), text, 0
        yield
        self._text, self._at = outer

    @contextmanager
    def _unseen(self, shape: Shape) -> Iterator[None]:
        """The release finds no command in what is read meanwhile."""
        known = len(self.script.statements)
        yield
        self._note(shape, self.script.statements[known:])
        del self.script.statements[known:]

    def _word(self, *, is_stored: bool = False) -> Word:
        """In a word that is stored in a variable, one bare expansion is harmless."""
        if literal := self._take(_LITERAL):
            return Word(literal[0], literal[0])
        start, value, bare, pieces = self._at, "", "", 0
        unquoted: Shape | None = None
        while self._at < len(self._text):
            if found := self._take(_BARE):
                value, bare = value + found[0], bare + found[0]
            elif self._sees("'", '"', "\\"):
                value, bare = value + self._quoted(), bare + '"'
            elif self._sees("$", "`", "<(", ">("):
                shape, part = self._expansion(is_quoted=False)
                value, bare, unquoted = value + part, bare + "$", shape or unquoted
            else:
                break
            pieces += 1
        text = self._text[start : self._at]
        if unquoted and not (is_stored and bare == "$"):
            self._note(unquoted)
        if "{" in text:
            # In a word of several pieces, quotes do not excuse the braces.
            braces = [bare, *(_BRACES.findall(value) if pieces > 1 else ())]
            self._note(Shape.BRACE_LIST, any(map(_BRACE_LIST.match, braces)))
            self._note(Shape.TORN_BRACES, "{" in bare and _TORN_BRACES.search(text))
        self._note(Shape.NOT_PLAIN, not _PLAIN_BARE.fullmatch(bare))
        self._note(Shape.HASH_LINE, not is_stored and _HASH_LINE.search(value))
        has_glob, may_vanish = bool(_GLOB.search(bare)), bool(_VANISHES.fullmatch(bare))
        return Word(text, value, has_glob, may_vanish, unquoted is Shape.SUBSTITUTION)

    def _quoted(self) -> str:
        start, text = self._at, self._text
        if text[start] == '"':
            return self._string()
        if text[start] == "\\":
            self._at += 2
            self._note(Shape.BROKEN, self._at > len(text))
            return text[start + 1 : start + 2].replace("\n", "")
        if (end := text.find("'", start + 1)) < 0:
            # The release takes the last character for the quote that is missing.
            end = max(start + 1, len(text) - 1)
            self._text = f"{text[:end]}'"
            self._note(Shape.NOT_PLAIN)
        self._at = end + 1
        return text[start + 1 : end]

    def _string(self) -> str:
        if message := self._take(_MESSAGE):
            return self._message_text(message)
        self._at += 1
        value, start, substitutions = "", self._at, self._substitutions
        while self._at < len(self._text) and not self._sees('"'):
            if found := self._take(_TEXT):
                value += unescape(found[0])
                self._note(Shape.NOT_PLAIN, "\\\n" in found[0])
                self._note(Shape.UNCLOSED, found[0].endswith("$") and self._sees("${"))
            else:
                value += self._expansion(is_quoted=True)[1]
        self._note(Shape.OPEN_QUOTE, not self._sees('"'))
        self._at += 1
        if UNKNOWN in value and len(value.replace(UNKNOWN, "")) < _SHORTEST_QUOTED_TEXT:
            has_run = substitutions < self._substitutions and not CWD.match(self._text, start)
            self._note(Shape.SUBSTITUTION if has_run else Shape.SHORT_TEXT)
        return value

    def _message_text(self, message: re.Match[str]) -> str:
        self._message()
        body = message["body"].rstrip("\n")
        self._note(Shape.UNKNOWN_OPTION, re.match(r"--?\w", body))
        if "\n" in body.strip():
            return UNKNOWN
        before = self._text[: message.start()].split()[-1:]
        self._note(Shape.SHORT_MESSAGE, not "".join(before).startswith("-"))
        return body

    def _expansion(self, *, is_quoted: bool) -> tuple[Shape | None, str]:
        """Its value, after the shape that it has only as a bare argument."""
        self._note(Shape.NOT_PLAIN)
        if variable := self._take(_VARIABLE):
            if is_quoted and _ZSH_MODIFIER.match(self._text, self._at):
                self._note(Shape.ZSH_MODIFIER)
            self._note(Shape.BROKEN, not self._text[self._at : self._at + 1].isascii())
            value = self._variable(variable[1])
            if UNKNOWN not in value:
                return (Shape.VARIABLE if _MAY_SPLIT.search(value) else None), value
            return (Shape.SHORT_TEXT if variable[1] == "PWD" else Shape.VARIABLE), value
        start = self._at
        if not self._sees("$(", "${", "$[", "`", "<(", ">("):
            if not self._take(_ANSI):
                self._at += 1
            self._note(Shape.EXPANSION)
            return None, UNKNOWN
        shape: Shape | None = None
        self._depth += 1
        if self._sees("$((", "$["):
            closing = "]" if self._sees("$[") else "))"
            self._at += len(closing) + 1
            self._skip_to(closing)
            shape = (
                None if _NUMBERS_ONLY.fullmatch(self._text, start, self._at) else Shape.EXPANSION
            )
        elif self._sees("${"):
            shape = self._parameter(is_quoted)
        else:
            self._substitution()
        self._depth -= 1
        self._note(Shape.SUBSTITUTION, self._text[start] in "<>")
        if shape:
            self._note(shape)
        if shape or self._text.startswith("$((", start):
            return None, UNKNOWN
        is_cwd = CWD.fullmatch(self._text, start, self._at)
        return (Shape.SHORT_TEXT if is_cwd else Shape.SUBSTITUTION), UNKNOWN

    def _variable(self, name: str) -> str:
        if name not in self.script.variables:
            self._note(Shape.VARIABLE, name not in QUOTABLE)
            self._note(Shape.JOB_NUMBER, name == "!")
            return self._home if name == "HOME" else UNKNOWN
        value = self.script.variables[name]
        if value is None:
            self._note(Shape.VARIABLE)
        elif UNKNOWN not in value:
            self._note(Shape.SET_VARIABLE)
            return value
        elif name in self._branch_variables:
            self._note(Shape.BRANCH_VARIABLE)
        return UNKNOWN

    def _substitution(self) -> None:
        self._substitutions += 1
        self._note(Shape.DEEP_NESTING, self._depth > _MOST_SURE_DEPTH)
        if not (backticks := self._take(_BACKTICKS)):
            self._at += 2
            self._statements("$(" if self._text[self._at - 2] == "$" else "<(")
            return
        body, known = backticks[1], len(self.script.statements)
        self._note(Shape.BROKEN, not backticks[2] or not body.strip())
        self._note(Shape.ODD_BACKTICKS, "\\" in body)
        comments = self._comments_in_backticks
        with self._reading(_BACKTICK_ESCAPE.sub(r"\1", body)):
            self._statements("`")
        if comments < self._comments_in_backticks and "\\" not in body:
            del self.script.statements[known:]  # the release then finds no command in them

    def _parameter(self, is_quoted: bool) -> Shape:
        start, head = self._at, self._take(_PARAMETER)
        assert head
        if self._sees("["):
            self._at += 1
            self._skip_to("]")
        if pattern := self._take(_PATTERN_OPERATOR):
            with self._unseen(Shape.CODE_IN_PATTERN):
                self._skip_to("/", "}") if pattern[0][0] == "/" else self._skip_to("}")
            if self._text[self._at - 1 : self._at] == "/":
                self._skip_to("}")
        else:
            is_odd = _ODD_OFFSET.match(self._text, self._at)
            self._note(Shape.UNCLOSED, is_odd or not self._take(_OPERATOR))
            self._skip_to("}")
        text = self._text[start + 2 : self._at - 1]
        self._note(Shape.PROCESS_IN_BRACES, "\\\n" in text or re.match(r"[^$`]*[<>]\(", text))
        if text.startswith("!") or "(" in text:
            return Shape.CODE_IN_BRACES
        is_known = text == "PWD" or (is_quoted and text in QUOTABLE)
        return Shape.BRACED_VARIABLE if is_known else Shape.EXPANSION

    def _skip_to(self, *closings: str) -> None:
        """Over text in which only quotes and expansions count, and past its end."""
        brackets = 0
        while self._at < len(self._text):
            if not brackets and self._sees(*closings):
                self._at += len(closings[0])
                return
            if self._sees("'", '"', "\\"):
                self._note(Shape.UNCLOSED, "))" in closings and self._sees("\\"))
                self._quoted()
            elif self._sees("$", "`") or ("}" in closings and self._sees("<(", ">(")):
                self._expansion(is_quoted=False)
            else:
                brackets += "))" in closings and self._sees("(") - self._sees(")")
                self._at += 1
        self._note(Shape.UNCLOSED)

    def _heredoc_body(self) -> None:
        self._note(Shape.HEREDOC_CODE, "$" in self._text or "`" in self._text)
        self._note(Shape.ODD_BACKTICKS, "`" in self._text and "[[" in self._text)
        while self._at < len(self._text):
            if self._take(_TEXT):
                continue
            if self._sees("$"):
                self._expansion(is_quoted=True)
            else:
                self._at += 1  # the release does not look into backticks here
