"""Scenarios on which the pinned release itself breaks a law. docs/laws.md lists them.

They are still tried. An engine that obeys the law there passes, and so does one that errs as the
release does.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from permspec.conformance.law import Decisions, a_prompt, outcome
from permspec.model.cases import DENY
from permspec.strategies import grammar, setups
from permspec.strategies.lines import stack
from permspec.strategies.scenario import Scenario


@dataclass(frozen=True, eq=False)
class Deviation:
    description: str
    premise: Callable[[Scenario], object]
    answers: Callable[[Scenario], Decisions]
    """What the release answers there. No other wrong answer is excused."""


def _unrestricted(scenario: Scenario) -> Decisions:
    return outcome(replace(scenario.trial, denied=None, asked=None, approved=None))


def _unapproved(scenario: Scenario) -> Decisions:
    return outcome(replace(scenario.trial, approved=False))


def _a_prompt(scenario: Scenario) -> Decisions:
    return a_prompt(scenario.trial)


def _is_restricted(scenario: Scenario) -> bool:
    return bool(scenario.trial.denied or scenario.trial.asked) and scenario.trial.hook != "deny"


def _escape(description: str, premise: Callable[[Scenario], object]) -> Deviation:
    return Deviation(
        f"{description} escapes deny and ask rules.",
        lambda s: premise(s) and _is_restricted(s),
        _unrestricted,
    )


def _needless_prompt(description: str, premise: Callable[[Scenario], object]) -> Deviation:
    return Deviation(
        f"{description} prompts, though all is allowed.",
        lambda s: s.trial.approved and premise(s),
        _unapproved,
    )


def _firm_prompt(description: str, premise: Callable[[Scenario], object]) -> Deviation:
    return Deviation(
        f"{description} prompts, even where a hook or the mode would let it run.",
        lambda s: premise(s) and s.trial.hook != "deny" and not _is_restricted(s),
        _a_prompt,
    )


def _line(scenario: Scenario) -> str:
    return str(scenario.trial.request.input.get("command", ""))


def _is_misread(scenario: Scenario) -> bool:
    has = scenario.has
    return has("inside") and (
        (has("inside=subshell") and "$(" in _line(scenario))
        or "$( (" in _line(scenario)
        or has("inside=parameter-process")
        or (has("inside=parameter-default") and "\n" in _line(scenario))
        or (has("inside=array-value") and has("inside=heredoc"))
    )


def _in_order(names: list[str], *steps: tuple[str, ...]) -> bool:
    """Whether a name of each step occurs, each after the one before."""
    rest = iter(names)
    return all(any(name in step for name in rest) for step in steps)


def _wrappers(scenario: Scenario) -> list[str]:
    return stack(scenario, "wrapper") if scenario.has("wrapper") else []


def _family(*groups: str) -> tuple[str, ...]:
    return tuple(name for group in groups for name in grammar.WRAPPER.groups[group])


_UNKNOWN_FLAGS = ("wrapper=stdbuf-spaced", "wrapper=stdbuf-long", "wrapper=nice-long-level")
_NICE_OR_STDBUF = _family("nice", "stdbuf")
_ANY_WRAPPER = tuple(grammar.WRAPPER.meanings)
_HERE = ("relative", "dot")
_LINE_BREAKS = (
    *("separator=newline", "separator=pipe-both", "separator=and-wrapped"),
    "separator=pipe-wrapped",
)

DEVIATIONS = (
    _escape(
        "A command behind `stdbuf -o L`, `stdbuf --output=L` or `nice --adjustment=5`",
        lambda s: s.has(*_UNKNOWN_FLAGS),
    ),
    _escape(
        "A command behind `nice` or `stdbuf`, then `time -p` or `xargs` and a further wrapper,",
        lambda s: (
            _in_order(_wrappers(s), _NICE_OR_STDBUF, ("time-portable",))
            or _in_order(_wrappers(s), _NICE_OR_STDBUF, ("xargs",), _ANY_WRAPPER)
        ),
    ),
    _escape(
        "A command behind `coproc`, in `time { }`, in an array index or right of `=~`",
        lambda s: s.has(
            "inside=coprocess", "inside=timed-group", "inside=array-index", "inside=regex-operand"
        ),
    ),
    _escape(
        "A command in backticks in a here-document", lambda s: s.has("inside=heredoc-backticks")
    ),
    _escape(
        "A command in backticks that hold a comment",
        lambda s: s.has("inside=backticks") and " # " in _line(s),
    ),
    _escape(
        "A command of thousands of characters, nested ten deep,",
        lambda s: s.has("depth") and grammar.DEPTH(s) >= 10 and len(_line(s)) > 4_000,
    ),
    _escape(
        "Under a rule that holds quotes, a command with odd blanks, a prefix or a here-string",
        lambda s: (
            s.has("stem=bar", "stem=parentheses", "stem=dollar")
            and s.has("space", "wrapper", "assignment", "redirect=given-heredoc")
        ),
    ),
    Deviation(
        "A denied command in the pattern of `${v#...}` prompts.",
        lambda s: s.has("inside=parameter-pattern") and s.trial.denied,
        _a_prompt,
    ),
    Deviation(
        "An ask rule that spells out the whole command beats a broader deny rule.",
        lambda s: s.has("others=exact-asked") and s.is_a("command") and s.trial.denied,
        _a_prompt,
    ),
    _escape(
        "A file in a redirect that an argument follows",
        lambda s: s.values.get("access", "").endswith("FILE x"),
    ),
    Deviation(
        "A relative deny or ask rule also matches under an added directory.",
        lambda s: (
            s.has("fit=other-folder") and setups.adds_the_folder(s) and s.values["anchor"] in _HERE
        ),
        _unrestricted,
    ),
    Deviation(
        "A write through a dangling link is refused.",
        lambda s: s.has("tool") and "dangling" in s.values.get("link", ""),
        lambda _: DENY,
    ),
    _firm_prompt(
        "A write through a link that leaves the project",
        lambda s: s.has("tool") and s.has("link=name-matched"),
    ),
    _firm_prompt("A chain joined by `&`", lambda s: s.has("separator=ampersand")),
    _firm_prompt(
        "A line with a subshell in a substitution, an array in a here-document, or `<(a)` or a "
        "line break in `${ }`",
        _is_misread,
    ),
    _needless_prompt(
        "A chain with a read-only part and an assignment, a wrapper or a word beyond ASCII",
        lambda s: (
            s.has("neighbour=read-only", "neighbour=cd")
            and s.has("assignment", "wrapper", "word=foreign")
        ),
    ),
    _needless_prompt(
        "A command with odd blanks under a rule with no star",
        lambda s: s.has("space") and s.has("rule=exact", "others=exact"),
    ),
    _needless_prompt(
        "A file command that reaches an added directory by `sub/../..`",
        lambda s: s.has("operand=sub/../../outside/x"),
    ),
    _needless_prompt(
        "A chain with a read-only part and a line break or `|&`",
        lambda s: (
            s.has(*_LINE_BREAKS)
            and (
                s.is_a("read-only", "file-command") or s.has("neighbour=read-only", "neighbour=cd")
            )
        ),
    ),
    _needless_prompt(
        "A command behind `time -p`, `nohup --`, `stdbuf -o L`, `stdbuf --output=L` or "
        "`nice --adjustment=5`",
        lambda s: s.has(*_UNKNOWN_FLAGS, "wrapper=time-portable", "wrapper=nohup-dashes"),
    ),
    _needless_prompt(
        "A wrapper behind `xargs`, a leading `time time`, or `noglob` behind `command` or "
        "`builtin`",
        lambda s: (
            _in_order(_wrappers(s), ("xargs",), _ANY_WRAPPER)
            or _wrappers(s)[:2] == ["time", "time"]
            or _in_order(_wrappers(s), ("command", "command-path", "builtin"), ("noglob",))
        ),
    ),
)

RARE_EXAMPLES = ("inside=second-substitution-in-word depth=15 length=3952",)
"""The cover steers clear of deviations. These join it, so that the recorded answers show each."""
