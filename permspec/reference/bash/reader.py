"""Reads a command line into its commands, and notes the shapes that it holds."""

import re
from functools import lru_cache

from permspec.reference.bash.commands import BLANKS, REDIRECT, CommandReader
from permspec.reference.bash.quoting import QUOTED
from permspec.reference.bash.script import Command, Script
from permspec.reference.bash.shapes import Effect, Shape
from permspec.reference.bash.variables import is_special
from permspec.reference.bash.words import SUBSTITUTIONS

MAX_LENGTH = 10_000
"""In UTF-16 code units."""
_MOST_SUBSTITUTIONS, _MOST_SURE_BLOCKS, _MOST_LOOPS = 64, 64, 5
_MOST_WORDS_OF_A_PIECE = 64
"""In an overlong line, as the time to look past prefixes grows with their square."""

_STEPS: dict[str, tuple[tuple[str, ...], str | None]] = {
    # The keywords that one may follow, and what is open after it.
    **{keyword: ((), keyword) for keyword in ("if", "while", "until", "{", "(")},
    "then": (("if",), "then"),
    "elif": (("then",), "if"),
    "else": (("then",), "else"),
    "fi": (("then", "else"), None),
    "do": (("while", "until", "for"), "do"),
    "done": (("do",), None),
    "esac": (("case",), None),
    "}": (("{",), None),
    ")": (("(",), None),
}
_KEYWORD = re.compile(
    r"(?:if|then|elif|else|fi|while|until|do|done|for|select|case|esac|[{}!])(?![^ \t\n;&|()<>])"
    r"|\(\(?|\)|time[ \t]*+(?=\()|function[ \t]++[^\s({]++(?:[ \t]*+\(\))?|[\w.:-]++[ \t]*+\(\)"
)
_JOINT = re.compile(r";;&?|;&|&&|\|\||\|&|[;|\n]|&(?!>)")
_COMMENT = re.compile(r"#[^\n]*+")
_SIGN = re.compile(r"""[;&|()<>`'"$\\]""")
_IN = re.compile(r"\s++in(?![^\s;])")
_BEFORE_PATTERN = re.compile(r"(?:\s++|#[^\n]*+)*+\(?")
_BETWEEN_PATTERNS = re.compile(r"[ \t|]++")
_ESAC = re.compile(r"esac(?![^\s;&|)<>`])")
_PIPES = ("|", "|&")
_LOOPS = ("while", "until", "do")

# The release looks for these in the text, so quotes, comments and here-documents hide none.
_IN_THE_TEXT = re.compile(
    r"""
      (?P<ODD_BLANK> [\xa0\u1680\u2000-\u200b\u2028\u2029\u202f\u205f\u3000\ufeff] )
    | (?P<ESCAPED_BLANK> \\[ \t] | (?<![ \t\\]) (?:\\\\)*+ \\\n )
    | (?P<ZSH_EXPANSION> ~\[ | (?<![^\s;&|])=[A-Za-z_] | <\d*+-\d*+> )
    | (?P<BROKEN> [\x00-\x08\x0b-\x1f\x7f] | >&\d[<>-] )
    """,
    re.VERBOSE,
)
_COMMENT_OR_QUOTED = re.compile(rf"(?P<comment>(?<!\S)#[^\n]*+)|{QUOTED.pattern}", re.DOTALL)
_OPEN_BRACE = re.compile(r"\{[^}]*+")
_SEPARATOR = re.compile(r"[;&|()`{}\n]")
_LEADING_KEYWORDS = re.compile(r"\s*+(?:(?:!|if|then|elif|else|while|until|do)\s++)*+")


@lru_cache(maxsize=4)  # one decision may look at its line several times
def read(line: str, home: str) -> Script:
    is_overlong = len(line.encode("utf-16-le", "replace")) > 2 * MAX_LENGTH
    try:
        script = _cut(line) if is_overlong else _Reader(line, home).read()
    except RecursionError:  # about a hundred expansions within one another
        script = _cut(line)
        script.shapes[Shape.DEEP_NESTING] = None
    for shape in script.shapes:
        script.effect |= shape.effect
    return script


def _cut(line: str) -> Script:
    """The release cuts an overlong line at every sign, and heeds no quote."""
    script = Script(outline=[line.strip()], shapes={Shape.OVERLONG: None})
    for piece in dict.fromkeys(_SEPARATOR.split(line)):
        text = _LEADING_KEYWORDS.sub("", piece, count=1).strip(" \t'\"$")
        words = text.replace("'", "").replace('"', "").split()[:_MOST_WORDS_OF_A_PIECE]
        script.statements.append(Command(text, words, words, words))
    return script


class _Reader(CommandReader):
    def read(self) -> Script:
        line, shapes = self._text, self.script.shapes
        for found in _IN_THE_TEXT.finditer(line):
            self._note(Shape[str(found.lastgroup)])
        self._note(Shape.QUOTE_IN_BRACES, "{" in line and _has_quote_in_braces(line))
        self._statements("")
        if self._substitutions > _MOST_SUBSTITUTIONS:
            is_unread = any(Effect.SANDBOX_NEEDS_A_CHAIN in shape.effect for shape in shapes)
            self._note(Shape.MANY_SUBSTITUTIONS, is_unread)
        if any(Effect.NO_VALUES in s.effect for s in shapes if s is not Shape.BRANCH_VARIABLE):
            shapes.pop(Shape.BRANCH_VARIABLE, None)  # its value is then no matter
        return self.script

    def _statements(self, opening: str) -> None:
        """Up to the end of the text, or past the bracket that closes `opening`."""
        around, heredocs, self._heredocs = self._around, self._heredocs, []
        if opening:
            around.append(opening)
            self.script.joints.add(opening)
        floor, start = len(around), self._at
        last = "\n"  # a joint or a keyword, and "" after a statement
        while True:
            self._blanks()
            closes = opening.endswith("(") and self._sees(")") and "(" not in around[floor:]
            if closes or self._at >= len(self._text):
                break
            start = self._at if len(around) == floor and last not in ("", "!") else start
            if comment := self._take(_COMMENT):
                self._note(Shape.COMMENT_IN_A_CHAIN, last in ("&&", "||"))
                self._comment(comment[0], is_after_a_command=not last)
            elif joint := self._take(_JOINT):
                last = self._joint(joint[0], last, floor)
            elif keyword := self._take(_KEYWORD):
                last = self._keyword(keyword[0], last, floor)
                if not last and not around:
                    self.script.outline.append(self._text[start : self._at])
                self._block_redirects(is_closed=not last)
            else:
                self._statement(last)
                last = ""
        self._note(Shape.UNCLOSED, opening.endswith("(") and not closes)
        # The release passes over a pipe that leads nowhere.
        self._note(Shape.BROKEN, len(around) > floor or last in ("&&", "||", "!"))
        self._note(Shape.NOT_PLAIN, last not in ("", "&"))
        self._at += closes
        self._heredocs += heredocs
        del around[floor - bool(opening) :]

    def _statement(self, last: str) -> None:
        self._note(Shape.BROKEN, not last)
        if last == "\n" and self.script.statements:
            self.script.joints.add(";")
        is_local = self.script.statements and self.script.statements[-1].words[:1] == ["local"]
        self._note(Shape.STRAY_LOCAL, is_local and Shape.BLOCK not in self.script.shapes)
        command = self._command(is_in_a_branch=last in ("||", *_PIPES))
        is_piped = last in _PIPES or (self._sees("|") and not self._sees("||"))
        self._note(Shape.SPLIT_PIPE, is_piped and not command.words)
        is_stray = last == "!" or (self._depth and command.assignments)
        self._note(Shape.STRAY_ASSIGNMENT, is_stray and not command.words)
        if self._is_after_redirect and self._text[self._at :].strip():
            self.script.joints.add(">")
        if not self._around:
            self.script.outline.append(command.text)

    def _joint(self, joint: str, last: str, floor: int) -> str:
        inner = self._around[-1] if self._around else ""
        self._note(Shape.NOT_PLAIN, joint in ("\n", "|&"))
        if joint == "\n":
            self._heredoc_bodies()
            return last or joint
        if self._heredocs:
            self._note(Shape.ODD_HEREDOC, joint in (";", "&"))
            self._note(Shape.HEREDOC_PIPE if joint in _PIPES else Shape.HEREDOC_LINE)
        if joint.startswith((";;", ";&")) and inner == "case" and len(self._around) > floor:
            return self._patterns()
        self._note(Shape.BROKEN, last or joint.startswith((";;", ";&")))
        self._note(Shape.SPLIT_PIPE, joint in _PIPES and (inner or self._joins_lines_at(joint)))
        is_bracketed = inner == "(" or inner in SUBSTITUTIONS
        self._note(
            Shape.INNER_SEPARATOR, (inner and joint == "&") or (is_bracketed and joint == ";")
        )
        self.script.joints.add(joint)
        if not inner:
            self.script.outline.append(joint)
        return joint

    def _joins_lines_at(self, joint: str) -> bool:
        before, after = self._text[: self._at - len(joint)], BLANKS.match(self._text, self._at)
        return before.rstrip(" \t").endswith("\\\n") or bool(after and "\n" in after[0])

    def _comment(self, text: str, is_after_a_command: bool) -> None:
        self._note(Shape.NOT_PLAIN)
        unsets = any(each.words[:1] == ["unset"] for each in self.script.statements[-1:])
        self._note(Shape.ODD_DECLARATION, is_after_a_command and unsets)
        is_after_redirect = is_after_a_command and self._is_after_redirect
        if not is_after_redirect and not self._heredocs:
            self._note(Shape.ODD_COMMENT, self._depth)
            self._comments_in_backticks += self._around[-1:] == ["`"]
            return
        # The release takes it for further words.
        self._note(Shape.AFTER_REDIRECT)
        if not self._around:
            self.script.outline.append(text)
        if _SIGN.search(text):
            self._note(Shape.ODD_COMMENT)
            with self._reading("_" + text.replace("#", "_")):
                self._statements("#")

    def _keyword(self, keyword: str, last: str, floor: int) -> str:
        around = self._around
        self._note(Shape.NOT_PLAIN)
        self._is_after_redirect = False
        follows, opens = _STEPS.get(keyword, ((), None))
        if follows:
            is_due = len(around) > floor and around[-1] in follows
            self._note(Shape.BROKEN, not is_due or last not in ("", ";", "&", "\n", "case"))
            del around[len(around) - is_due :]
        else:
            self._note(Shape.BROKEN, not last)
            self._note(Shape.DEEP_NESTING, len(around) >= _MOST_SURE_BLOCKS)
        self.script.joints.add(keyword)
        if keyword not in _STEPS:
            return self._heading(keyword)
        if keyword == ")":
            self._at -= 1
            self._close_bracket()
        self._note(Shape.GROUP, keyword == "{")
        self._note(Shape.SUBSHELL, keyword == "(" and not self._depth)
        self._note(
            Shape.DEEP_LOOPS, keyword == "do" and sum(map(_LOOPS.count, around)) >= _MOST_LOOPS
        )
        around += [opens] if opens else []
        return keyword if opens else ""

    def _heading(self, keyword: str) -> str:
        """What comes before the body of a loop, a `case` or a function."""
        if keyword == "((":
            self._note(Shape.GROUP)
            self._skip_to("))")
            return ""
        self._note(Shape.BLOCK, keyword not in ("!", "for"))
        self._blanks()
        if keyword == "case":
            self._around.append("<(")  # the release reads this word apart, as it does those
            self._word()
            self._note(Shape.BROKEN, not self._take(_IN))
            self._around[-1] = "case"
            return self._patterns()
        if keyword not in ("for", "select"):
            return "!"
        if self._sees("(("):
            self._at += 2
            self._skip_to("))")
            self._note(Shape.ODD_LOOP)
        else:
            name = self._word().text
            self._note(Shape.ODD_LOOP, is_special(name))
            has_list = self._take(_IN)
            while has_list and (self._take(BLANKS) or self._word(is_stored=True).text):
                pass
            self.script.variables[name] = None
        self._around.append("for")
        return ""

    def _patterns(self) -> str:
        self._take(_BEFORE_PATTERN)
        if not _ESAC.match(self._text, self._at):
            while self._word().text or self._take(_BETWEEN_PATTERNS):
                pass
            self._note(Shape.BROKEN, not self._sees(")"))
            self._at += self._sees(")")
        return "case"

    def _block_redirects(self, is_closed: bool) -> None:
        self._blanks()
        while is_closed and (found := self._take(REDIRECT)):
            self._note(Shape.REDIRECTED_BLOCK)
            self._is_after_redirect = self._redirect(found, Command(words=["}"]), False)
            self._blanks()


def _has_quote_in_braces(line: str) -> bool:
    masked = _COMMENT_OR_QUOTED.sub(lambda text: text["comment"] or text[0].replace("{", " "), line)
    return any("'" in text or '"' in text for text in _OPEN_BRACE.findall(masked))
