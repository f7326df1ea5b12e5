"""The pieces of shell, as dimensions. Laws, `diff` and `every_form` all build from these."""

from typing import NamedTuple

from permspec.strategies.scenario import Dimension, Size, apart, named
from permspec.strategies.tree import HOST, Command, Nested, Nesting, Script


def _separators(name: str, sign: str, **more: str) -> dict[str, str]:
    spellings = {"tight": sign, "tabbed": f"\t{sign}\t"} | more
    spaced = "; " if sign == ";" else f" {sign} "
    return {name: spaced} | {f"{name}-{how}": text for how, text in spellings.items()}


SEPARATOR = Dimension(
    "separator",
    {"none": ""},
    _separators("and", "&&", wrapped=" &&\n"),
    _separators("semicolon", ";", spaced=" ; "),
    _separators("pipe", "|", wrapped=" |\n"),
    _separators("or", "||"),
    {"newline": "\n", "blank-line": "\n\n  "},
    _separators("ampersand", "&"),
    _separators("pipe-both", "|&"),
    share=0.55,
    stacks=True,
)
POSITION = Dimension(
    "position",
    named("last"),
    named("first"),
    named("middle", "second", "second-to-last"),
    share=0.3,
    implies="separator=and",
)


def _nestings(*rows: tuple[str, ...]) -> dict[str, Nesting]:
    """Each row is a name, a template, and the commands in it other than its `HOST`s."""
    return {name: Nesting(name, template, tuple(runs)) for name, template, *runs in rows}


INSIDE = Dimension(
    "inside",
    _nestings(("nothing", "BODY")),
    _nestings(
        ("subshell", "(BODY)"),
        ("spaced-subshell", "( BODY; )"),
        ("redirected-subshell", "(BODY) 2>&1"),
        ("timed-subshell", "time (BODY)"),
    ),
    _nestings(
        ("group", "{ BODY; }"),
        ("redirected-group", "{ BODY; } >/dev/null"),
        ("timed-group", "time { BODY; }"),
    ),
    _nestings(
        ("substitution", "HOST $(BODY)"),
        ("lone-substitution", "$(BODY)"),
        ("substitution-in-word", "HOST --id=a$(BODY)b"),
        ("second-substitution", "HOST $(HOST) $(BODY)"),
        ("fifth-substitution", "HOST $(HOST) $(HOST) $(HOST) $(HOST) $(BODY)"),
        ("wrapped-substitution", "timeout 30 nice HOST $(BODY)"),
    ),
    _nestings(
        ("quoted-substitution", 'HOST "$(BODY)"'),
        ("second-substitution-in-word", 'HOST "$(HOST)/$(BODY)"'),
        ("substitution-in-apostrophes", "HOST \"it's $(BODY) isn't it\""),
        ("redirect-target", 'HOST > "$(BODY)"'),
        ("here-string", 'HOST <<< "$(BODY)"'),
        ("test", '[ -n "$(BODY)" ]', "["),
    ),
    _nestings(
        ("backticks", "HOST `BODY`"),
        ("quoted-backticks", 'HOST "`BODY`"'),
        ("second-backticks", "HOST `HOST` `BODY`"),
        ("heredoc-backticks", "HOST <<END\n`BODY`\nEND\n"),
        ("parameter-backticks", "HOST ${v:-`BODY`}"),
    ),
    _nestings(
        ("process-input", "HOST <(BODY)"),
        ("process-output", "HOST >(BODY)"),
        ("second-process", "HOST <(HOST) <(BODY)"),
        ("redirect-from-process", "HOST < <(BODY)"),
        ("redirect-to-process", "HOST > >(BODY)"),
        ("parameter-process", "HOST ${v:-<(BODY)}"),
    ),
    _nestings(
        ("for-body", "for i in a b; do BODY; done"),
        ("counting-for", "for ((i = 0; i < 2; i++)); do BODY; done"),
        ("for-on-lines", "for i in a b\ndo\n  BODY;\ndone"),
        ("select-body", "select i in a b; do BODY; done"),
        ("for-list", "for i in $(BODY); do HOST; done"),
    ),
    _nestings(
        ("while-body", "while HOST; do BODY; done"),
        ("until-body", "until HOST; do BODY; done"),
        ("while-condition", "while BODY; do HOST; done"),
        ("until-condition", "until BODY; do HOST; done"),
    ),
    _nestings(
        ("if-body", "if HOST; then BODY; fi"),
        ("if-condition", "if BODY; then HOST; fi"),
        ("else-body", "if HOST; then HOST; else BODY; fi"),
        ("elif-condition", "if HOST; then HOST; elif BODY; then HOST; fi"),
        ("elif-body", "if HOST; then HOST; elif HOST; then BODY; fi"),
    ),
    _nestings(
        ("case-arm", "case a in a) BODY;; esac"),
        ("later-case-arm", "case a in b|c) HOST;; *) BODY;; esac"),
        ("case-word", "case $(BODY) in a) HOST;; esac"),
    ),
    _nestings(
        ("function", "task() { BODY; }; task", "task"),
        ("function-keyword", "function task { BODY; }; task", "task"),
    ),
    _nestings(("negation", "! BODY"), ("background", "BODY &"), ("coprocess", "coproc BODY")),
    _nestings(
        ("heredoc", "HOST <<END\n$(BODY)\nEND\n"),
        ("indented-heredoc", "HOST <<-END\n\t$(BODY)\n\tEND\n"),
        ("heredoc-with-quotes", "HOST <<END\n# '$(BODY)'\nEND\n"),
        ("on-heredoc-line", "HOST <<END && BODY\ntext\nEND\n"),
        ("piped-from-heredoc", "HOST <<END | BODY\ntext\nEND\n"),
    ),
    _nestings(
        ("parameter-default", "HOST ${v:-$(BODY)}"),
        ("quoted-parameter", 'HOST "${v:=$(BODY)}"'),
        ("parameter-replacement", "HOST ${v/a/$(BODY)}"),
        ("parameter-pattern", "HOST ${v#$(BODY)}"),
        ("arithmetic", "HOST $((1 + $(BODY)))"),
        ("arithmetic-command", "((1 + $(BODY)))"),
        ("double-test", "[[ -n $(BODY) ]]"),
        ("regex-operand", "[[ a =~ $(BODY) ]]"),
    ),
    _nestings(
        ("assigned-value", "v=$(BODY)"),
        ("prefix-value", "V=$(BODY) HOST"),
        ("exported-value", "export V=$(BODY)", "export"),
        ("array-value", "v=(a $(BODY))"),
        ("array-index", "v[$(BODY)]=a"),
    ),
    stacks=True,
)

AROUND_ONE_COMMAND = (
    *("timed-subshell", "timed-group", "coprocess", "on-heredoc-line", "piped-from-heredoc"),
    *("parameter-backticks", "parameter-process", "parameter-replacement", "parameter-pattern"),
    *("regex-operand", "array-index", "heredoc-backticks"),
)
"""Valid around one simple command, and not as a part of just any script."""

WRAPPER = Dimension(
    "wrapper",
    {"none": ""},
    {
        "timeout": "timeout 30",
        "timeout-unit": "timeout 5s",
        "timeout-fraction": "timeout 1.5m",
        "timeout-large": "timeout 86400",
        "timeout-hours": "timeout 2h",
        "timeout-signal": "timeout -s KILL 30",
        "timeout-long-signal": "timeout --signal=TERM 30",
        "timeout-kill-after": "timeout -k 5 30",
        "timeout-switches": "timeout --foreground --preserve-status 30",
    },
    {"time": "time", "time-portable": "time -p"},
    {
        "nice": "nice",
        "nice-level": "nice -n 10",
        "nice-negative-level": "nice -n -5",
        "nice-short-level": "nice -10",
        "nice-long-level": "nice --adjustment=5",
    },
    {"nohup": "nohup", "nohup-dashes": "nohup --"},
    {
        "stdbuf": "stdbuf -oL",
        "stdbuf-streams": "stdbuf -i0 -oL -eL",
        "stdbuf-errors": "stdbuf -e0",
        "stdbuf-spaced": "stdbuf -o L",
        "stdbuf-long": "stdbuf --output=L",
    },
    {"command": "command", "command-path": "command -p", **named("builtin", "noglob")},
    {"xargs": "xargs"},
    # Runners: they run their argument too, but a rule for it does not cover them.
    {
        "runner": "npx",
        "xargs-count": "xargs -n1",
        "xargs-null": "xargs -0",
        "xargs-replace": "xargs -I %",
        "xargs-long": "xargs --no-run-if-empty",
        "xargs-parallel": "xargs -P 4",
        "docker-exec": "docker exec box",
        "direnv-exec": "direnv exec .",
        "devbox-run": "devbox run",
        "mise-exec": "mise exec --",
        "uv-run": "uv run",
        **named("sudo", "watch", "setsid", "nocorrect"),
        "longer-wrapper-name": "nicer",
        "hyphenated-wrapper-name": "time-it",
        "upper-case-wrapper-name": "NOHUP",
        "wrapper-name-as-argument": "other nice",
    },
    share=0.35,
    stacks=True,
)

ASSIGNMENT = Dimension(
    "assignment",
    {"none": ""},
    {
        "variable": "FOO=1",
        "lower-case-variable": "foo=bar",
        "numbered-variable": "_FOO_2=x",
        "empty-value": "FOO=",
        "single-quoted-value": "FOO='a b'",
        "double-quoted-value": 'FOO="a; b"',
        "value-with-equals": "FOO=--a=b,c:/d",
        "expanded-value": "FOO=$v",
        "escaped-value": "FOO=a\\ b",
        "appended-value": "FOO+=1",
        "search-path": "PATH=bin",
        "preload": "LD_PRELOAD=a.so",
        "node-options": "NODE_OPTIONS=--inspect",
        "safe-name-extended": "NODE_ENV_X=1",
        "safe-name-suffixed": "MY_LANG=C",
        "safe-name-lower-case": "node_env=test",
    },
    {
        "safe": "NODE_ENV=test",
        "lang": "LANG=C",
        "no-color": "NO_COLOR=1",
        "tz": "TZ=UTC",
        "safe-punctuated-value": "LANG=en_US.UTF-8",
        "safe-path-value": "TZ=Europe/Paris",
    },
    share=0.3,
    stacks=True,
)

WORD = Dimension(
    "word",
    {"none": ""},
    # Plain arguments, though an engine may think that they change what the command is.
    {
        "option": "-v",
        "long-option": "--level=2",
        "help": "--help",
        "dashes": "--",
        "setting": "a=b",
        "path": "src/a.txt",
        "url": "https://a.test/b",
        "wrapper-name": "nice",
        "many-words": " ".join("a" * 40),
    },
    {"foreign": "é", "japanese": "日本語", "emoji": "naïve-🙂", "hebrew": "שלום"},
    # Each misleads some reader that counts quotes or brackets, or looks for operators.
    {
        "single-quotes": "'a b'",
        "empty-quotes": "''",
        "quoted-quote": "'say \"a'",
        "quoted-operators": "'a && b | c; d || e'",
        "quoted-parenthesis": "'a)'",
    },
    {
        "double-quotes": '"a b"',
        "apostrophe": '"it\'s"',
        "quoted-hash": '"a #b"',
        "quoted-opening": '"(a"',
    },
    # Escapes and expansions can cost a command its allow.
    {
        "escape": '\\"',
        "escaped-apostrophe": "\\'",
        "escape-in-quotes": '"a\\"b"',
        "quoted-backslash": "'a\\'",
        "escaped-backslash": "a\\\\",
        "ansi-quotes": "$'a\\'b'",
        "hash-in-word": "a#b",
        "quoted-heredoc-sign": "'<<a'",
        "quoted-newline": "'a\nb'",
        "keyword": "done",
        "variable-word": "$v",
        "parameter-length": "${#v}",
        "shift": "$((1 << 2))",
        "glob": "*.txt",
    },
    stacks=True,
)

REDIRECT = Dimension(
    "redirect",
    {"none": ""},
    {
        "merged-streams": " 2>&1",
        "discarded-output": " >/dev/null",
        "discarded-errors": " 2> /dev/null",
        "empty-input": " </dev/null",
    },
    {"output-file": " > out.txt", "appended-file": " >>out.txt", "both-streams": " &>/dev/null"},
    {
        "given-heredoc": " <<DOC\nit's text\nDOC\n",
        "given-quoted-heredoc": " <<'DOC'\n$(a\nDOC\n",
        "given-string": " <<< a",
    },
    {
        "comment": " # note\n",
        "comment-with-apostrophe": " # it's\n",
        "comment-with-operators": " # a; b && (c\n",
        "comment-with-backslash": " # a\\\n",
    },
    share=0.35,
)

SPACE = Dimension(
    "space",
    {"one": " "},
    *apart({"spaces": "     ", "tab": "\t", "continued-line": " \\\n"}),
    share=0.25,
)
PADDING = Dimension(
    "padding",
    {"none": "LINE"},
    {
        "leading-space": " LINE",
        "leading-tab": "\tLINE",
        "trailing-space": "LINE \t",
        "leading-newline": "\nLINE",
        "trailing-newline": "LINE\n",
        "final-semicolon": "LINE;",
        "leading-comment": "# it's a note\nLINE",
        "leading-redirect": ">/dev/null LINE",
    },
    share=0.12,
)


class Neighbour(NamedTuple):
    script: Script | None
    """None repeats the command under test."""
    needs_a_rule: bool | None = True
    keeps_an_allow: bool = False


def _real(needs_a_rule: bool | None, **commands: str) -> dict[str, Neighbour]:
    return {
        name.replace("_", "-"): Neighbour(Command(text), needs_a_rule, needs_a_rule is False)
        for name, text in commands.items()
    }


# No control character: Claude Code refuses a command that holds one before it reads any rule.
_ODD_BLANKS = {"no-break": "\u00a0", "wide": "\u3000", "line": "\u2028", "em": "\u2003"}
_BESIDE_A_SIGN = {"-after-output": " >_", "-after-input": " <_", "": " a_", "-before-hash": " a_#"}

NEIGHBOUR = Dimension(
    "neighbour",
    {"made-up": Neighbour(Command(HOST), keeps_an_allow=True)},
    _real(False, cd="cd .") | _real(None, cd_below="cd src", cd_outside="cd /", pushd="pushd ."),
    _real(None, export="export V=1", variable="v=1", set="set -e", unset="unset v", true="true"),
    _real(False, read_only="echo a", head="head", pwd="pwd")
    | _real(None, git="git status", mkdir="mkdir d"),
    {
        "keyword-like": Neighbour(Command("iffy"), keeps_an_allow=True),
        **{n: Neighbour(Command(n), keeps_an_allow=True) for n in ("donut", "fine", "timer")},
        "itself": Neighbour(None),
    },
    {
        "wrapped": Neighbour(Command(HOST, prefixes=("timeout 30",)), keeps_an_allow=True),
        "assigned": Neighbour(Command(HOST, prefixes=("LANG=C",)), keeps_an_allow=True),
        **{
            f"with-{name}": Neighbour(Command(HOST, (word,)), True, WORD.group(name) != "escape")
            for name, word in WORD.meanings.items()
            if WORD.group(name) not in ("none", "option")
        },
        **{
            f"with-{name}": Neighbour(Command(HOST, suffix=text))
            for name, text in REDIRECT.meanings.items()
            if text
        },
    },
    {
        f"in-{name}": Neighbour(Nested(INSIDE.meaning(name), Command(HOST)))
        for name in INSIDE.groups
    },
    # To a shell these are letters, so they neither end a word nor join two signs.
    {
        f"{blank}-blank{place}": Neighbour(Command(HOST, suffix=text.replace("_", character)))
        for place, text in _BESIDE_A_SIGN.items()
        for blank, character in _ODD_BLANKS.items()
    },
    share=0.3,
    implies="separator=and",
)

PARTS = Size("parts", (3, 4, 5, 6, 8, 12, 21, 40, 64), (7, 50, 130, 520), implies="separator=and")
DEPTH = Size("depth", (2, 3, 4, 5, 6, 10, 17), (8, 33, 65), implies="inside=subshell")
PREFIXES = Size("prefixes", (2, 3, 5), (9, 17), implies="wrapper=nice")
LENGTH = Size("length", (100, 300, 1_100, 4_200), (9_900, 20_000))

LONGEST_PARSED = 10_000
"""Past this many characters Claude Code prompts, whatever a command holds."""

CHAIN = (SEPARATOR, POSITION, NEIGHBOUR)
LINE = (
    *(WORD, REDIRECT, SPACE, ASSIGNMENT, WRAPPER, PREFIXES),
    *(*CHAIN, PARTS, INSIDE, DEPTH, PADDING, LENGTH),
)
