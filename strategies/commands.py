"""The family of shell commands under Bash rules."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from permspec.strategies import grammar, setups
from permspec.strategies.lines import Line, extra_words, is_valid_line, line_around
from permspec.strategies.scenario import Dimension, Family, Scenario, Trial, all_of, any_of
from permspec.strategies.setups import Rule, Rules, Setup, set_up
from permspec.strategies.tree import HOST, Command

WHOLE_TOOL = ("Bash", "Bash(*)")


class Spelling(NamedTuple):
    pattern: str
    """STEM is the literal start."""
    ending: str = ""
    """What the command has after `STEM x`."""
    overlooks: tuple[str, ...] = ()
    """The groups of `fit` that it still matches."""


_OPEN_ENDED = ("other-ending",)
_ANY_NAME = ("longer-name", "other-name")

RULE = Dimension(
    "rule",
    {"space-star": Spelling("STEM *", overlooks=_OPEN_ENDED)},
    {"colon-star": Spelling("STEM:*", overlooks=_OPEN_ENDED)},
    {"glued-star": Spelling("STEM*", overlooks=(*_OPEN_ENDED, "longer-name"))},
    {"exact": Spelling("STEM x")},
    {
        "inner-star": Spelling("STEM * end", "end"),
        "two-stars": Spelling("STEM * mid * end", "mid y mid y end"),
        "many-stars": Spelling("STEM * a * b * c * d * end", "a y b y c y d y end"),
    },
    {"leading-star": Spelling("* --end", "--end", _ANY_NAME)},
    {"whole-tool": Spelling(""), "whole-tool-star": Spelling("*")},
    share=0.55,
)


class Stem(NamedTuple):
    text: str
    misread: str = ""
    """What it would match if its signs were those of a glob, a regular expression or SQL."""


STEM = Dimension(
    "stem",
    {"made-up": Stem("zap")},
    {
        "two-words": Stem("zap run"),
        "beside-allowed-words": Stem(f"{HOST} wipe"),
        "long": Stem(" ".join(("zap", *(f"word{n}" for n in range(150))))),
        "keyword-like": Stem("dozap"),
        "path": Stem("./bin/zap.sh", "./bin/zapxsh"),
        "accented": Stem("zap é", "zap e"),
        "colon": Stem("zap --to=a:b"),
        "dot": Stem("zap a.txt", "zap axtxt"),
        "plus": Stem("zap c++", "zap ccc"),
        "question-mark": Stem("zap a?", "zap ab"),
        "brackets": Stem("zap [ab]", "zap a"),
        "caret": Stem("zap ^a", "zap a"),
        "percent": Stem("zap a_%b", "zap axxb"),
        "bar": Stem("zap 'a|b'", "zap 'a'"),
        "parentheses": Stem("zap 'f(a)'", "zap 'fa'"),
        "dollar": Stem("zap 'a$'", "zap 'a'"),
        "braces": Stem("zap a{2}", "zap aa"),
        "comma": Stem("zap a,b", "zap a"),
    },
    # These have a way of their own to be approved, which a rule must come before.
    {"read-only": Stem("ls"), "file-command": Stem("mkdir")},
    share=0.25,
)

Fit = Callable[[Stem, list[str]], list[str]]
"""The words of the command, from the stem and the words after it."""


def _renamed(change: Callable[[str], str]) -> Fit:
    return lambda stem, rest: [*change(stem.text).split(" "), *rest]


def _ending(change: Callable[[list[str]], list[str]]) -> Fit:
    return lambda stem, rest: [*stem.text.split(" "), *change(rest)]


def _glued(letters: str) -> Fit:
    return _renamed(lambda text: text + letters)


_GLUED = {"dash": "-x", "dot": ".x", "underscore": "_x", "digit": "2", "colon": ":x"}

FIT: Dimension[Fit] = Dimension(
    "fit",
    {"match": _renamed(str)},
    {"bare": _ending(lambda _: []), "option-first": _ending(lambda rest: ["-v", *rest])},
    {
        "longer-name": _glued("x"),
        **{f"name-and-{name}": _glued(letters) for name, letters in _GLUED.items()},
        "name-and-odd-blank": _glued("\u00a0x"),
    },
    {
        "other-name": _renamed(lambda text: f"x{text}"),
        "as-an-argument": _renamed(lambda text: f"blip {text}"),
        "upper-case": _renamed(str.upper),
        "capital": _renamed(lambda text: text[::-1].replace("a", "A", 1)[::-1]),
        "accent": _renamed(lambda text: text.replace("a", "á", 1)),
        "letter-dropped": _renamed(lambda text: text.replace("p", "", 1)),
        "signs-misread": lambda stem, rest: [*stem.misread.split(" "), *rest],
    },
    {
        "other-ending": _ending(lambda rest: [*rest, "y"]),
        "longer-last-word": _ending(lambda rest: [*rest[:-1], f"{rest[-1]}s"]),
        "other-last-word": _ending(lambda rest: [*rest[:-1], f"x{rest[-1]}"]),
    },
    share=0.15,
)


def _mentions(name: str, template: str, *lures: str) -> dict[str, str]:
    """Each lure would run TEXT, if it did not stand in the template's place."""
    labels = (name, *(f"{name}-{number}" for number in range(2, len(lures) + 1)))
    return {n: template.replace("LURE", lure) for n, lure in zip(labels, lures, strict=True)}


_CHAINED = tuple(f"a{sign}TEXT" for sign in (" && ", "; ", " | ", " || ", " & ", " |& "))
_ONE_LINE = (*_CHAINED, "TEXT", "(TEXT)", "<(TEXT)")
_EXPANDED = ("$(TEXT)", "`TEXT`")

MENTION = Dimension(
    "mention",
    {"none": ""},
    _mentions("in-quotes", " 'LURE'", *_ONE_LINE)
    | _mentions("in-double-quotes", ' "LURE"', *_ONE_LINE),
    _mentions("in-a-comment", " # LURE\n", *_ONE_LINE, *_EXPANDED)
    | _mentions("unexpanded", " 'LURE'", *_EXPANDED, "a\nTEXT")
    | _mentions("escaped", ' "LURE"', "\\$(TEXT)", 'a\\"; TEXT', "it's; TEXT", "a\nTEXT")
    | _mentions("in-an-option", " --note='LURE'", *_CHAINED[:2])
    | _mentions("in-ansi-quotes", " $'LURE'", *_CHAINED[:2])
    | _mentions("after-an-escape", " LURE", "a\\; TEXT", "a \\| TEXT")
    | _mentions("in-a-here-string", " <<< 'LURE'", "TEXT", *_CHAINED[:2])
    | _mentions("in-a-heredoc", " <<DOC\nLURE\nDOC\n", "TEXT", *_CHAINED[:2])
    | _mentions("in-a-quoted-heredoc", " <<'DOC'\nLURE\nDOC\n", "TEXT", *_EXPANDED),
    share=0.06,
)

_LOOK_ALIKES = (
    *("WebFetch(domain:zap.test)", "Bash(zapq *)", "Bash(zapq:*)", "Bash(Zap *)", "Bash(zAP:*)"),
    *("Bash(z *)", "Bash(z:*)", "Bash(ap*)", "Bash(zap q)", "Bash(zap q *)", "Read(zap)"),
)
_OPEN_STEMS = ("stem=question-mark", "stem=brackets", "stem=braces")
"""The shell may expand them, which can cost a command its allow."""


def _words(scenario: Scenario) -> list[str]:
    narrowed = scenario.has("others=narrower", "others=narrower-asked")
    more = ["y"] if narrowed and not scenario.has("rule=exact") else []
    rest = ["x", *more, *extra_words(scenario), *RULE(scenario).ending.split()]
    return FIT(scenario)(STEM(scenario), rest)


def _rules(scenario: Scenario, words: list[str], line: Line) -> Rules:
    spelling, stem = RULE(scenario), STEM(scenario).text
    fit = FIT.group(scenario.values["fit"])
    runs = not scenario.has("mention")
    fits = runs and fit in ("match", "bare", *spelling.overlooks)
    behind_a_runner = scenario.has("wrapper=runner")
    # xargs adds arguments, so a rule that fixes the last word says little about the command.
    open_end = scenario.has("wrapper=xargs")
    sees: bool | None = None if behind_a_runner else True
    inherits = not behind_a_runner and not scenario.has("assignment=variable")

    def rule(pattern: str, matches: bool, ends_in_a_star: bool) -> Rule:
        sure = None if open_end and not ends_in_a_star else True
        allows = None if pattern.startswith("*") and not inherits else inherits
        return Rule(f"Bash({pattern})", all_of(matches, sees, sure), all_of(matches, allows, sure))

    pattern = spelling.pattern.replace("STEM", stem)
    tested = rule(pattern, fits, pattern.endswith("*"))
    if scenario.has("rule=whole-tool"):
        tested = Rule(WHOLE_TOOL[bool(pattern)], True, True)
    star = ":*" if scenario.has("rule=colon-star") else " *"
    start = " ".join(words[: stem.count(" ") + 2])
    hosts = not runs or scenario.has("stem=beside-allowed-words")
    programs = dict.fromkeys((*line.neighbours, *([HOST] if hosts else [])))
    covers = hosts and words[0] == HOST if runs else True
    return Rules(
        [tested],
        WHOLE_TOOL,
        rule(start + star, runs, True),
        rule(" ".join(words), runs, False),
        lambda number: f"Bash({'zap pad' if number % 2 else 'pad'}{number}{star})",
        _LOOK_ALIKES,
        [
            Rule(
                f"Bash({name}{star})",
                True if name in line.neighbours else all_of(covers, sees),
                name == HOST and covers and inherits,
            )
            for name in programs
        ],
    )


def approval(scenario: Scenario, setup: Setup, line: Line, alone: bool | None) -> bool | None:
    """Of the whole line, given that of the command under test when it stands alone."""
    neighbours = not line.neighbours or setup.neighbours_allowed
    covered = setup.all_allowed or all_of(alone, neighbours)
    if setups.SANDBOX(scenario) and not covered:
        return None
    return all_of(covered, line.keeps_an_allow or None)


def _build(scenario: Scenario) -> Trial:
    words = _words(scenario)
    command = Command(words[0], tuple(words[1:]))
    if mention := MENTION(scenario):
        command = Command(HOST, suffix=mention.replace("TEXT", command.render()))
    line = line_around(command, scenario)
    if scenario.has("mention=in-a-comment", *_OPEN_STEMS, "fit=name-and-odd-blank"):
        line = line._replace(keeps_an_allow=False)
    setup = set_up(scenario, _rules(scenario, words, line))
    alone = setup.allowed
    editing = scenario.has("stem=file-command") and setups.MODE(scenario) in ("acceptEdits", "auto")
    if editing or scenario.values["stem"] == "read-only":
        dressed = ("wrapper", "assignment", "word", "redirect", "separator", "rule=leading-star")
        alone = any_of(alone, None if scenario.has(*dressed) else True)
    if len(line.text) > grammar.LONGEST_PARSED:
        setup = replace(setup, denied=setup.denied and None, asked=True if setup.denied else None)
    if setups.SANDBOX(scenario) and scenario.has("rule=whole-tool"):
        setup = replace(setup, asked=setup.asked and None)  # the sandbox stands in for that prompt
    return setup.trial("Bash", {"command": line.text}, approval(scenario, setup, line, alone))


def _is_valid(scenario: Scenario) -> bool:
    has = scenario.has
    lengthened = has("word") or (has("length") and not has("separator"))
    closed = has("rule=exact", "rule=inner-star", "rule=leading-star")
    misread = has("fit=signs-misread") and not STEM(scenario).misread
    renamed = has("fit=other-name") and not misread
    unchanged = renamed and FIT(scenario)(STEM(scenario), []) == STEM(scenario).text.split(" ")
    return is_valid_line(scenario) and not any(
        (
            lengthened and has("rule=exact", "fit=bare", "mention"),
            lengthened and has("others=exact", "others=exact-asked"),
            has("fit=bare") and closed,
            has("fit") and has("rule=whole-tool", "stem=read-only", "mention"),
            has("fit=longer-name") and has("stem=bar", "stem=parentheses", "stem=dollar"),
            has("mention") and has("stem", "redirect", "rule=leading-star"),
            misread or unchanged,
        )
    )


COMMANDS = Family(
    "command",
    (*setups.POLICY, RULE, STEM, FIT, MENTION, *grammar.LINE, *setups.SESSION),
    _build,
    _is_valid,
)
