"""The shapes of shell that the release treats apart, and what each does to a line.

A line with none of them is judged by its commands alone. The tests put every example to the
release, and docs/engines.md lists those on which the reference is unsure.
"""

from enum import Enum, Flag, auto


class Effect(Flag):
    NONE = 0
    HOST_APPROVES = auto()
    """Under a host app, it does not run unasked for being read-only or a file edit."""
    NO_PATTERN = auto()
    """No rule with a wildcard approves it. Deny and ask rules also see it as it was written."""
    NO_FILE_PROMPTS = auto()
    NO_VALUES = auto()
    """The values of its words are not worked out, so no file is checked at all."""
    SANDBOX_NEEDS_A_CHAIN = auto()
    """The sandbox stands in for its prompt only if it is a chain of plainly named programs."""
    NO_SANDBOX = auto()
    """The sandbox does not stand in for its prompt."""
    ALWAYS_ASKS = auto()
    """It is taken to hide a critical removal."""
    UNSURE = auto()
    """Outside the grammar. The other effects are the best guess."""


_NOT_PLAIN = Effect.HOST_APPROVES
_DOUBTED = _NOT_PLAIN | Effect.NO_PATTERN
_RESOLVED = _DOUBTED | Effect.NO_FILE_PROMPTS
_OPAQUE = _RESOLVED | Effect.SANDBOX_NEEDS_A_CHAIN
_UNREAD = _OPAQUE | Effect.NO_VALUES
_REFUSED = _UNREAD | Effect.NO_SANDBOX
_ALARMING = _REFUSED | Effect.ALWAYS_ASKS
_UNSURE = Effect.UNSURE


class Shape(Enum):
    def __init__(self, effect: Effect, description: str, example: str) -> None:
        self.effect, self.description, self.example = effect, description, example

    # Words
    NOT_PLAIN = _NOT_PLAIN, "more than one line of literal words", "frob $HOME"
    HASH_LINE = _DOUBTED, "a quoted line that starts with `#`", "frob 'a\n#b'"
    SHORT_TEXT = _OPAQUE, "a shell's own variable with little text", 'frob "a$PWD"'
    BRACED_VARIABLE = _OPAQUE, "a shell's own variable in braces", 'frob "ab${PWD}"'
    SET_VARIABLE = _RESOLVED, "a variable that the line first sets to text", "A=1; frob $A"
    JOB_NUMBER = _RESOLVED, "the number of the last job", 'frob "ab$!"'
    ZSH_MODIFIER = _OPAQUE, "a variable before `[` or `:`", 'frob "ab$PWD:h"'
    ODD_BLANK = _OPAQUE | Effect.NO_SANDBOX, "a blank beyond ASCII", "frob a\u2003b"
    VARIABLE = _UNREAD, "a variable whose value is not known", "frob $A"
    EXPANSION = _UNREAD, "`${ }`, `$' '` or arithmetic on variables", "frob ${A:-a}"
    SUBSTITUTION = _UNREAD, "a substitution that makes up a word", "frob $(frob)"
    BRACE_LIST = _UNREAD, "a brace expansion", "frob {a,b}"
    UNKNOWN_OPTION = _UNREAD, "an option with an unknown value", 'frob --a="bc$PWD"'
    ESCAPED_BLANK = _REFUSED, "a backslash before a blank, or within a word", "frob a\\ b"
    ZSH_EXPANSION = _REFUSED, "what zsh alone expands", "frob =a"
    LONE_EQUALS = _UNREAD, "`=` as an argument", "frob a = b"
    QUOTE_IN_BRACES = _REFUSED, "a quote after an opening brace", 'frob {"a"}'
    CODE_IN_BRACES = _REFUSED, "`$( )` or an indirection in `${ }`", "frob ${A:-$(frob)}"
    CODE_IN_PATTERN = _ALARMING, "a substitution in a pattern of `${ }`", "frob ${A#$(frob)}"
    PROCESS_IN_BRACES = _ALARMING, "`<( )` or a joined line in `${ }`", "frob ${A:-<(frob)}"
    MANY_SUBSTITUTIONS = _ALARMING, "more than 64 substitutions", "frob" + " $(frob)" * 65

    # Redirects
    DESCRIPTOR = _DOUBTED | Effect.NO_SANDBOX, "a descriptor above 9", "frob 12>/dev/null"
    ODD_REDIRECT = _UNREAD, "a closed stream, or a variable for a file", "frob >&-"
    AFTER_REDIRECT = _UNREAD, "a word or a comment after a redirect", "frob >/dev/null a"
    HEREDOC = _UNREAD, "a here-document with an unquoted end", "frob <<END\na\nEND"
    HEREDOC_PIPE = _UNREAD, "a pipe on a here-document's line", "frob <<'END' | frob\na\nEND"
    HEREDOC_LINE = _REFUSED, "more on a here-document's line", "frob <<'END' >/dev/null\na\nEND"
    HEREDOC_CODE = _REFUSED, "an expansion in a here-document", "frob <<END\n$A\nEND"
    SHORT_MESSAGE = (
        _DOUBTED | Effect.NO_SANDBOX,
        "a message of one line that no option takes",
        "frob \"$(cat <<'END'\na\nEND\n)\"",
    )

    # Statements
    SPLIT_PIPE = (
        _DOUBTED,
        "a pipe in a block, of an assignment, or beside a joined line",
        "if a; then a | a; fi",
    )
    SUBSHELL = _RESOLVED, "a subshell", "(frob)"
    DEEP_LOOPS = _OPAQUE, "six loops within one another", "while a; do " * 6 + "a" + "; done" * 6
    GROUP = _UNREAD, "a group, or `(( ))`", "{ frob; }"
    BLOCK = _UNREAD, "a function, `case`, `select` or `time ( )`", "case a in a) frob;; esac"
    ODD_LOOP = (
        _UNREAD,
        "a loop that counts, or sets a special variable",
        "for PATH in a; do a; done",
    )
    INNER_SEPARATOR = _UNREAD, "`;` in brackets, or `&` in any block", "(frob; frob)"
    COMMENT_IN_A_CHAIN = _REFUSED, "a comment after `&&` or `||`", "frob && # a\nfrob"
    REDIRECTED_BLOCK = _UNREAD, "a block or a test with a redirect", "[ -n a ] >/dev/null"
    ODD_ASSIGNMENT = _UNREAD, "setting an array, a `~` or a special variable", "PATH=bin"
    ODD_DECLARATION = _UNREAD, "`export` or `unset` of what is no name", "export a.txt"
    OVERLONG = _REFUSED, "more than 10,000 characters", "frob " + "a" * 10_000

    # Outside the grammar
    BROKEN = _REFUSED | _UNSURE, "a syntax error", "frob &&"
    OPEN_QUOTE = _OPAQUE | Effect.NO_SANDBOX | _UNSURE, "an open double quote", 'frob "a'
    UNCLOSED = _ALARMING | _UNSURE, "an expansion that is malformed or not closed", "frob $(frob"
    TIGHT_BRACKETS = _REFUSED | _UNSURE, "a subshell or an array that ends in `))`", "( (frob))"
    TIGHT_SUBSTITUTION = _ALARMING | _UNSURE, "the same within `$( )`", "frob $( (frob))"
    TORN_BRACES = _REFUSED | _UNSURE, "a blank, a sign or a substitution in braces", 'frob {"a b"}'
    NESTED_HEREDOC = (
        _UNREAD | _UNSURE,
        "a here-document in a substitution, other than a message",
        "frob $(frob <<END\na\nEND\n)",
    )
    ODD_HEREDOC = (
        _REFUSED | _UNSURE,
        "a here-document without a program, or with `;`, `&` or another on its line",
        "frob <<END; frob\na\nEND",
    )
    LATE_HERE_STRING = (
        _OPAQUE | Effect.NO_SANDBOX | _UNSURE,
        "a here-string after a redirect, or of arithmetic after an assignment",
        "frob >/dev/null <<< a",
    )
    ODD_TEST = (
        _REFUSED | _UNSURE,
        "a `[ ]` of more than one condition, or `[a]`",
        "[ -f a -o -f b ]",
    )
    STRAY_ASSIGNMENT = (
        _DOUBTED | _UNSURE,
        "a lone assignment after `!` or in a substitution",
        "! A=1 && frob",
    )
    PREFIXED_KEYWORD = _ALARMING | _UNSURE, "a keyword after an assignment", "A=1 done"
    PREFIXED_BUILTIN = (
        _DOUBTED | _UNSURE,
        "`[`, `set`, `exit` or the like behind a prefix",
        "nice [ -n a ]",
    )
    STRAY_LOCAL = _DOUBTED | _UNSURE, "a command after a stray `local`", "local A=1; frob"
    ZSH_BUILTIN = (
        _DOUBTED | _UNSURE,
        "`print` of what may expand, or `read` with a count that is no number",
        "print *",
    )
    QUOTED_DECLARATION = (
        _UNREAD | _UNSURE,
        "`export` of a quoted word that is no name",
        'export "a.b"',
    )
    ODD_BACKTICKS = (
        _UNREAD | _UNSURE,
        "a backslash, a comment or a test in backticks",
        "frob `frob \\a`",
    )
    LEADING_BACKTICKS = _UNREAD | _UNSURE, "backticks in place of a program", "`frob`"
    ODD_COMMENT = (
        _UNREAD | _UNSURE,
        "a comment in a substitution, or with signs after a redirect",
        "frob >/dev/null # a; b",
    )
    UNSEEN_CODE = _UNREAD | _UNSURE, "a substitution in an index or after `=~`", "A[$(frob)]=a"
    BRANCH_VARIABLE = (
        _UNREAD | _UNSURE,
        "text with a variable that `read`, a branch or a pipe sets",
        'read a; frob "ab$a"',
    )
    DEEP_NESTING = (
        Effect.NONE | _UNSURE,
        "ten substitutions, or 65 blocks, within one another",
        "frob $(" * 10 + "frob" + ")" * 10,
    )
