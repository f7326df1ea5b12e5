"""The part of the reader that reads one simple command, with its assignments and redirects."""

import re
from itertools import starmap
from typing import NamedTuple

from permspec.reference.bash.hazards import KEYWORDS
from permspec.reference.bash.quoting import unquote
from permspec.reference.bash.script import DECLARATIONS, SETTERS, UNKNOWN, Command, Redirect
from permspec.reference.bash.shapes import Shape
from permspec.reference.bash.tables import names
from permspec.reference.bash.variables import is_special
from permspec.reference.bash.words import SUBSTITUTIONS, Word, WordReader
from permspec.reference.bash.wrappers import wrapped

BLANKS = re.compile(r"(?:[ \t]++|\\\n)++")
REDIRECT = re.compile(r"(\d*+)(<<<|<<-?|&>>?|>>|>\||>&|<&|<>|[<>](?!\())")

_ASSIGNMENT = re.compile(
    r"([A-Za-z_]\w*+)(?:\+?=|(\[)(?=[^ \t\n]*\]\+?=|\$\(.*\]\+?=))", re.A | re.S
)
_EQUALS = re.compile(r"\+?=")
_GAP = re.compile(r"(?:\s++|#[^\n]*+)++")
_DECLARED = re.compile(r"[-+][a-zA-Z-]+|[A-Za-z_]\w*+(\+?=.*)?", re.ASCII | re.DOTALL)
_TYPED_DECLARATION = re.compile(r"(declare|typeset|local)\s+([-+]\w+\s+)*[-+]\w*[aAniEF]")
_KNOWN_TEST = re.compile(
    r"\[(\0!)?((\0[^\0]*){,2}|\0[^\0]*\0(-\w+|[=!]?=)\0[^\0]*)\0\]|\[\[(\0(?!\]\]\0)[^\0]*)*\0\]\]"
)
_AS_IN_ZSH = re.compile(r"print\s.*([*?\[$`]|-\w*P)|read\b.*\s-[celrs]*[nNt] *+(?![\d.]*(?!\S))")
_PLAIN_REDIRECT = re.compile(r"[12]?(>&[12]|>>?[^|&].*)|<[^<>&].*", re.DOTALL)
_QUOTED_END = re.compile(r"""'[^']*'|"[^"\\$`]*"|\\\w+""")
_TEST_OPERATOR = re.compile(r"&&|\|\||[()]|[<>](?!\()")
_REGEX_TEXT = re.compile(r"""(?:[^\s'"\\$`]|\$(?![\w({]))++""")
_CHAINS_ON = re.compile(r"[ \t]*+(?:&&|\|\||(?P<pipe>\|))")
_ONLY_AT_THE_START = DECLARATIONS | KEYWORDS | names("[ [[ set exit return break continue shift :")
_ENDS = ("\n", ";", "&", "|", "(", ")", "#")


class Heredoc(NamedTuple):
    end: str
    strips_tabs: bool
    expands: bool


class CommandReader(WordReader):
    def __init__(self, line: str, home: str) -> None:
        super().__init__(line, home)
        self._heredocs: list[Heredoc] = []
        """Those whose bodies start on the next line."""
        self._is_after_redirect = False

    def _blanks(self) -> None:
        if blanks := self._take(BLANKS):
            self._note(Shape.NOT_PLAIN, "\n" in blanks[0])

    def _message(self) -> None:
        self._note(Shape.NOT_PLAIN)
        self.script.joints.add("$(")
        self.script.statements.append(Command("cat", [], ["cat"], around=(*self._around, "$(")))

    def _command(self, is_in_a_branch: bool) -> Command:
        command, start = Command(around=tuple(self._around)), self._at
        self.script.statements.append(command)
        end, stored, is_redirected = start, dict[str, str](), False
        while self._at < len(self._text):
            declares = command.words[:1] and command.words[0] in DECLARATIONS
            if redirect := self._take(REDIRECT):
                is_redirected = self._redirect(redirect, command, is_redirected)
            elif self._sees(*_ENDS):
                break
            elif (declares or not command.words) and (name := self._take(_ASSIGNMENT)):
                stored[name[1]] = self._assignment(name, command)
            elif not command.words and self._sees("[[ ", "[[\t", "[[\n"):
                self._test(command)
            elif not command.words and self._sees("`"):
                self._note(Shape.LEADING_BACKTICKS)
                with self._unseen(Shape.LEADING_BACKTICKS):
                    self._argument(self._word(), command)
            else:
                self._note(Shape.AFTER_REDIRECT, is_redirected)
                self._argument(self._word(), command)
            end = end if is_redirected else self._at
            self._blanks()
        command.text, self._is_after_redirect = self._text[start:end], is_redirected
        self._check(command)
        if not command.words or command.words[0] in DECLARATIONS:
            self._store(stored, command, is_in_a_branch or self._sees("| ", "|&", "& "))
        elif command.words[0] == "read":
            self._store(dict.fromkeys(command.words[1:], UNKNOWN), command, True)
        return command

    def _argument(self, word: Word, command: Command) -> None:
        if word.text == "!" and not command.words:
            return
        self._note(Shape.LONE_EQUALS, word.text == "=" and command.is_ordinary)
        command.is_open_ended |= word.runs_a_command and bool(command.words)
        if not (command.is_open_ended or (word.may_vanish and command.words)):
            command.certain_words.append(word.text)
        command.argv.append(word.value)
        command.words.append(word.text)
        command.has_glob |= word.has_glob and word.text not in ("[", "[[")
        self._note(Shape.UNKNOWN_OPTION, UNKNOWN in word.value and word.value.startswith("-"))

    def _check(self, command: Command) -> None:
        program = command.words[0] if command.words else ""
        if _is_behind_a_prefix(command):
            self._note(Shape.PREFIXED_KEYWORD if program in KEYWORDS else Shape.PREFIXED_BUILTIN)
        elif program in ("[", "[["):
            is_known = _KNOWN_TEST.fullmatch("\0".join(command.words))
            self._note(Shape.ODD_TEST, not is_known)
            self._note(Shape.REDIRECTED_BLOCK, self._is_after_redirect or _has_here_string(command))
        elif program in DECLARATIONS:
            operands = command.words if program == "unset" else command.argv
            is_odd = not all(map(_DECLARED.fullmatch, operands))
            is_quoted = any(word.startswith(("'", '"')) for word in command.words)
            self._note(Shape.QUOTED_DECLARATION if is_quoted else Shape.ODD_DECLARATION, is_odd)
            self._note(Shape.ODD_DECLARATION, _TYPED_DECLARATION.match(command.text))
            self._note(Shape.REDIRECTED_BLOCK, _has_here_string(command))
        else:
            self._note(Shape.ODD_TEST, program.startswith("["))
            self._note(Shape.TORN_BRACES, program.startswith("{") and "}" not in program)
            self._note(Shape.ZSH_BUILTIN, _AS_IN_ZSH.match(command.text))
            self._note(Shape.ODD_REDIRECT, self._depth and not program and command.opens_files)
        is_plain = program != "time" and program not in SETTERS
        self._note(Shape.NOT_PLAIN, not (program and is_plain and command.text.startswith(program)))

    def _assignment(self, name: re.Match[str], command: Command) -> str:
        if name[2]:
            with self._unseen(Shape.UNSEEN_CODE):
                self._skip_to("]")
            self._take(_EQUALS)
        is_array = self._sees("(")
        _, value, has_glob, *_ = self._array() if is_array else self._word(is_stored=True)
        self._note(Shape.ODD_ASSIGNMENT, name[2] or is_array or "~" in value or name[1] == "IFS")
        text = self._text[name.start() : self._at]
        if command.words:
            self._argument(Word(text, f"{name[1]}={value}"), command)
        else:
            command.assignments += (f"{name[1]}={value}",)
            command.written_assignments += (text,)
            command.has_glob |= has_glob
        return value

    def _array(self) -> Word:
        self._at += 1
        while (self._take(_GAP) or self._word().text) and self._at < len(self._text):
            pass
        self._close_bracket() if self._sees(")") else self._note(Shape.BROKEN)
        return Word("", UNKNOWN)

    def _close_bracket(self) -> None:
        """Of a subshell or an array. The release reads `))` as one sign."""
        self._at += 1
        if self._sees(")"):
            outer = [each for each in self._around if each in SUBSTITUTIONS]
            is_alarming = "$(" in outer and outer[0] != "<("
            self._note(Shape.TIGHT_SUBSTITUTION if is_alarming else Shape.TIGHT_BRACKETS)

    def _store(self, stored: dict[str, str], command: Command, is_in_a_branch: bool) -> None:
        variables = self.script.variables
        if not command.words:
            are_several = len(stored) > 1 and not command.opens_files
            self._note(
                Shape.ODD_ASSIGNMENT, are_several or any(starmap(is_special, stored.items()))
            )
        is_first = all(each.argv[:1] == ["export"] for each in self.script.statements if each.argv)
        for name, value in stored.items():
            # Any command may have changed a plain value by the time that it is used.
            is_known = UNKNOWN in value or (is_first and name not in variables)
            variables[name] = value if is_known else None
            if is_in_a_branch or self._around:
                self._branch_variables.add(name)

    def _test(self, command: Command) -> None:
        while self._at < len(self._text) and command.words[-1:] != ["]]"]:
            self._take(_GAP)
            if command.words[-1:] == ["=~"] and not self._sees('"'):
                word = self._regex()
            elif operator := self._take(_TEST_OPERATOR):
                word = Word(operator[0], operator[0])
            elif not (word := self._word()).text:
                return
            self._argument(word, command)

    def _regex(self) -> Word:
        start = self._at
        with self._unseen(Shape.UNSEEN_CODE):
            while self._take(_REGEX_TEXT) or self._word().text:
                pass
        return Word(self._text[start : self._at], self._text[start : self._at])

    def _redirect(self, found: re.Match[str], command: Command, follows_another: bool) -> bool:
        """Whether it ends the command's own text. One before the program does not."""
        descriptor, operator = found.groups()
        self._blanks()
        word = self._word()
        target, written = word.value, self._text[found.start() : self._at]
        self._note(Shape.BROKEN, not word.text or operator == "<>")
        self._note(Shape.DESCRIPTOR, len(descriptor) > 1)
        self._note(Shape.NOT_PLAIN, not _PLAIN_REDIRECT.fullmatch(written))
        self._note(Shape.HEREDOC_LINE, self._heredocs)
        is_duplicate = operator.endswith("&") and target.isdigit()
        command.opens_files |= not is_duplicate
        if operator == "<<<":
            after = _CHAINS_ON.match(self._text, self._at)
            self._note(Shape.LATE_HERE_STRING, follows_another and (not after or after["pipe"]))
            self._note(Shape.LATE_HERE_STRING, command.assignments and word.text.startswith("$(("))
            self._note(Shape.BROKEN, follows_another and not after)
            return follows_another
        if operator.startswith("<<"):
            self._heredoc(word.text, operator, command)
            return True
        is_odd = word.text.startswith("$") or target.startswith("!") or "\n" in target
        self._note(Shape.ODD_REDIRECT, is_odd or (operator.endswith("&") and target == "-"))
        if not is_duplicate and target != "/dev/null":
            command.redirects += (Redirect(">" in operator, target),)
        return bool(command.words)

    def _heredoc(self, end: str, operator: str, command: Command) -> None:
        is_quoted = unquote(end) != end
        is_partly_quoted = is_quoted and not _QUOTED_END.fullmatch(end)
        self._note(Shape.ODD_HEREDOC, self._heredocs or is_partly_quoted or not command.is_ordinary)
        self._note(Shape.NESTED_HEREDOC, self._depth)
        self._note(Shape.HEREDOC, not is_quoted)
        self._heredocs.append(Heredoc(unquote(end), operator == "<<-", not is_quoted))

    def _heredoc_bodies(self) -> None:
        """One that no line ends runs to the end of the text."""
        heredocs, self._heredocs = self._heredocs, []
        for end, strips_tabs, expands in heredocs:
            indent, bracket = r"\t*" * strips_tabs, r"|(?=[)`])" * bool(self._around)
            last = re.compile(rf"^{indent}{re.escape(end)}(?:\n|\Z{bracket})|\Z", re.MULTILINE)
            found = last.search(self._text, self._at)
            assert found
            body, self._at = self._text[self._at : found.start()], found.end()
            self._note(Shape.ODD_HEREDOC, self._sees(")") and not found[0].endswith("\n"))
            is_like_its_end = re.search(rf"^{indent}{re.escape(end)}.*\)", body, re.MULTILINE)
            self._note(Shape.BROKEN, is_like_its_end)
            if expands:
                with self._reading(body):
                    self._heredoc_body()


def _has_here_string(command: Command) -> bool:
    """Of its own, and not within one of its words."""
    return command.text.count("<<<") > "".join(command.words).count("<<<")


def _is_behind_a_prefix(command: Command) -> bool:
    """Of what the shell's grammar or the release knows only at the start of a command."""
    argv = wrapped(command.argv)
    is_prefixed = command.assignments or len(argv) < len(command.argv)
    return bool(is_prefixed and argv) and argv[0] in _ONLY_AT_THE_START
