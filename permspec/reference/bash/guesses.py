"""Whether a verdict on a line is a guess: by its shapes, or by how the settings meet it."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from permspec.reference.bash import spellings
from permspec.reference.bash.auto_allow import TAKE_NAMES_OR_NUMBERS
from permspec.reference.bash.critical import SHELLS
from permspec.reference.bash.operands import REMOVERS
from permspec.reference.bash.patterns import BashRules
from permspec.reference.bash.quoting import MAY_EXPAND
from permspec.reference.bash.script import UNKNOWN, Command, Script
from permspec.reference.bash.shapes import Effect, Shape
from permspec.reference.bash.tables import names
from permspec.reference.bash.variables import CWD
from permspec.reference.bash.wrappers import (
    WRAPPERS,
    past_prefixes,
    program_name,
    without_wrappers,
    wrapped,
)
from permspec.reference.session import Session
from permspec.reference.verdict import Cause, Verdict

_MOST_COMMANDS = 50
_MOST_BLOCKS_AROUND_A_REMOVAL = 8
_INDIRECT = WRAPPERS | {"xargs"}
_RUN_CODE = SHELLS | names(
    """
    fish pwsh python node deno bun tsx ruby perl php lua osascript npx bunx pnpm yarn
    ssh sudo doas su env
    """
)
_BLOCK = re.compile(r"\b(case|function|select|if|while|until) |\(\) *\{")
_BRACKET = re.compile(r"[({[]")
_PIPE = re.compile(r" \|&? ")
_STACKED_XARGS = re.compile(r"xargs\s++(\w++=|[^|;&]*xargs)")
_STAR_IN_A_WORD = re.compile(r"[^ :]\*|\*[^ ]")
_REMOVES = re.compile(r"\brm(dir)?\b")
_SHOW_A_REMOVAL = frozenset(
    {Shape.NOT_PLAIN, Shape.VARIABLE, Shape.SET_VARIABLE, Shape.SHORT_TEXT, Shape.BRACED_VARIABLE}
    | {Shape.SUBSTITUTION, Shape.EXPANSION, Shape.SUBSHELL, Shape.GROUP}
)


class Judged(NamedTuple):
    line: str
    script: Script
    session: Session
    rules: BashRules
    moving: list[Command]
    is_doubted: bool
    verdict: Verdict


def why_unsure(judged: Judged) -> str | None:
    if Effect.UNSURE in judged.script.effect:
        shape = next(shape for shape in judged.script.shapes if Effect.UNSURE in shape.effect)
        return f"the line holds {shape.description}"
    return next((why for why, applies in MEETINGS.items() if applies(judged)), None)


def _certain_spellings(script: Script) -> list[str]:
    if Effect.NO_VALUES in script.effect or Shape.SUBSHELL in script.shapes:
        seen = (replace(each, words=each.certain_words) for each in script.statements)
        return [text for each in seen if each.is_ordinary for text in spellings.as_written(each)]
    return [text for each in script.commands for text in spellings.as_read(_by_values(each))]


def _by_values(command: Command) -> Command:
    """Where the release works the values out, it does not see `$?` or `$( )` without quotes."""
    pairs = zip(command.words, command.argv, strict=True)
    words = [value if UNKNOWN in value else word for word, value in pairs]
    return replace(command, words=words, certain_words=words)


def _rests_on_a_spelling(judged: Judged) -> bool:
    """When the release takes a second look at a line, and at what, is known only in part."""
    script, rules = judged.script, judged.rules
    if not rules.restricts:
        return False
    certain = _certain_spellings(script)
    if any(each.assignments and each.text[0] in "<>" for each in script.statements):
        certain = [text for text in certain if "'" not in text]
    if script.joints == {"|"} and not script.shapes and _only_the_mode_objects(judged.verdict):
        certain += [judged.line.strip(), without_wrappers(judged.line.strip())]
    if rules.deny.match(certain):
        shortened = (" ".join(each.certain_words) for each in script.statements)
        return any(text in rules.ask.spelt_out for text in (*certain, *shortened))
    if Shape.AFTER_REDIRECT in script.shapes:  # only deny rules see the words that follow one
        certain = [each.text for each in script.statements if each.is_ordinary]
    possible = [*past_prefixes(judged.line.strip()), *spellings.as_one_command(script)]
    possible += _PIPE.split(" ".join(script.outline)) if script.is_piped else ()
    for each in script.statements:
        possible += [*spellings.as_written(each), *spellings.as_read(each)]
        possible += [*spellings.as_split(each), " ".join(wrapped(each.argv))]
        possible += past_prefixes(" ".join(each.words)) if each.assignments else ()
        possible += each.assignments if not each.words else ()
    open_lists = [rules.deny] if rules.ask.match(certain) else [rules.deny, rules.ask]
    if any(each.match(possible) for each in open_lists):
        return True
    return judged.is_doubted and any(
        each.loosely.may_match(possible, judged.line) for each in open_lists
    )


def _only_the_mode_objects(verdict: Verdict) -> bool:
    return {part.cause for part in verdict.parts if part.decision != "allow"} == {Cause.MODE}


def _has_removal_out_of_sight(judged: Judged) -> bool:
    """Where values are not known, the release finds removals by a search of the text."""
    script = judged.script
    if judged.verdict.decision == "deny" or not _REMOVES.search(judged.line):
        return False
    removals = [each for each in script.statements if _REMOVES.search(each.text)]
    if any(map(_runs_a_block, removals)):
        return True
    if judged.verdict.cause is not Cause.CRITICAL:
        is_searched = Effect.NO_VALUES in script.effect
        return is_searched and any(map(_is_buried, removals))
    if not removals or not judged.is_doubted:
        return False
    is_hidden = "!" in script.joints or "<(" in script.joints or judged.line.count("(") > 1
    if judged.session.sandbox or is_hidden or not _SHOW_A_REMOVAL.issuperset(script.shapes):
        return True
    has_variables = Shape.VARIABLE in script.shapes or Shape.EXPANSION in script.shapes
    return not all(_is_a_plain_removal(each, has_variables) for each in removals)


def _runs_a_block(command: Command) -> bool:
    return not SHELLS.isdisjoint(command.argv) and any(map(_BLOCK.search, command.argv))


def _is_buried(removal: Command) -> bool:
    is_launched = not REMOVERS.isdisjoint(wrapped(removal.argv)[1:])
    return len(removal.around) > (0 if is_launched else _MOST_BLOCKS_AROUND_A_REMOVAL)


def _is_a_plain_removal(removal: Command, has_variables: bool) -> bool:
    """One target that is an expansion, or literal ones in a line with no variable."""
    targets = [word for word in removal.words[1:] if not word.startswith("-")]
    if any(map(MAY_EXPAND.search, targets)):
        return len(targets) == 1
    return not has_variables and removal.argv[:1] != ["trap"]


def _has_exact_allow_of_a_block(judged: Judged) -> bool:
    script = judged.script
    if Effect.NO_VALUES not in script.effect or judged.line.strip() not in judged.rules.allow.exact:
        return False
    has_block = Shape.BLOCK in script.shapes or Shape.REDIRECTED_BLOCK in script.shapes
    return has_block or not all(first.words for first in script.statements[:1])


def _has_a_spelt_out_expansion(judged: Judged) -> bool:
    script = judged.script
    if judged.verdict.decision != "ask" or not MAY_EXPAND.search(judged.line):
        return False
    if not script.is_piped and len(script.statements) != 1:
        return False
    texts = (without_wrappers(" ".join(each.text.split())) for each in script.statements)
    return any(MAY_EXPAND.search(text) and text in judged.rules.allow.spelt_out for text in texts)


def _is_allowed_despite_a_tab(judged: Judged) -> bool:
    tabbed = (part.rule for part in judged.verdict.parts if "\t" in str(part.subcommand))
    rules = (str(rule.specifier).partition(" ") for rule in tabbed if rule)
    return judged.verdict.decision == "allow" and any(
        program_name(program).rstrip("0123456789.") in _RUN_CODE and _STAR_IN_A_WORD.search(rest)
        for program, _, rest in rules
    )


def _is_much_for_the_sandbox(judged: Judged) -> bool:
    script, verdict = judged.script, judged.verdict
    if not judged.session.sandbox_approves or verdict.rule:
        return False
    has_lost_a_value = None in script.variables.values() and Shape.VARIABLE in script.shapes
    if verdict.decision == "ask" and (script.is_piped or has_lost_a_value):
        return True
    has_short_text = Shape.SHORT_TEXT in script.shapes
    return judged.is_doubted and (
        any(sign in judged.line for sign in ("<<", "$'", "\\\n"))
        or Shape.ODD_ASSIGNMENT in script.shapes
        or (bool(script.variables) and Effect.NO_VALUES not in script.effect and has_short_text)
        or any(
            len(each.around) > 1
            or (each.around and (each.assignments or not each.is_ordinary))
            or not _INDIRECT.isdisjoint(each.argv[:1])
            or each.words[:1] == ["unset"]
            or (not TAKE_NAMES_OR_NUMBERS.isdisjoint(each.words[:1]) and _BRACKET.search(each.text))
            or (not each.words and (each.opens_files or script.is_piped))
            for each in script.statements
        )
    )


def _has_doubtful_file_deny(judged: Judged) -> bool:
    script, rule = judged.script, judged.verdict.rule
    if not rule or rule.kind != "deny" or rule.tool == "Bash":
        return False
    words = [word for each in script.statements for word in each.argv]
    has_a_gap = UNKNOWN in ("".join(words) if rule.tool == "Edit" else words)
    is_long = len(script.statements) > _MOST_COMMANDS
    return judged.is_doubted or has_a_gap or is_long or _is_denied_before_a_move(judged)


def _is_denied_before_a_move(judged: Judged) -> bool:
    """The reference then tries a path from every directory that the line may be in."""
    if not judged.moving:
        return False
    statements, move = judged.script.statements, judged.moving[0]
    earlier = statements[: statements.index(move) + bool(move.redirects)]
    return any(each.text == judged.verdict.subcommand for each in earlier)


def _may_miss_a_file_deny(judged: Judged) -> bool:
    script, moving = judged.script, judged.moving
    if not judged.rules.restricts_files or judged.verdict.decision == "deny":
        return False
    names_a_file = any(
        part.cause in (Cause.SHELL_SYNTAX, Cause.OUTSIDE) for part in judged.verdict.parts
    )
    is_lost = len(moving) > 1 or any(len(wrapped(move.argv)) > 2 for move in moving)
    return (
        (names_a_file and is_lost)
        or Shape.ODD_BLANK in script.shapes
        or (script.is_piped and Shape.REDIRECTED_BLOCK in script.shapes)
        or any(CWD.search(text) for each in script.statements for text in each.written_assignments)
    )


def _is_odd_in_the_background(judged: Judged) -> bool:
    script, cause = judged.script, judged.verdict.cause
    if judged.verdict.decision == "deny":
        return False
    is_approved = judged.session.request.hooks or judged.session.policy.whole_tool("Bash", "allow")
    may_be_lifted = bool(is_approved and script.is_piped and cause is not Cause.BACKGROUND)
    return "&" in script.joints and (cause is Cause.EXEC or may_be_lifted)


def _hides_xargs(judged: Judged) -> bool:
    if "xargs" not in judged.line:
        return False
    rules = (str(part.rule.specifier) for part in judged.verdict.parts if part.rule)
    is_plain = "xargs -" not in judged.line and "$(" not in judged.script.joints
    is_open = not is_plain and any(text.startswith(("*", *WRAPPERS)) for text in rules)
    is_stacked = _STACKED_XARGS.search(judged.line) is not None
    return is_open or (is_stacked and judged.verdict.decision == "allow")


def _is_large(judged: Judged) -> bool:
    script, verdict = judged.script, judged.verdict
    if Shape.OVERLONG in script.shapes:
        return judged.rules.restricts and verdict.decision != "deny"
    return len(script.statements) > _MOST_COMMANDS and not verdict.rule


MEETINGS: dict[str, Callable[[Judged], object]] = {
    "a rule matches only an unusual spelling, or an exact ask meets a deny": _rests_on_a_spelling,
    "an exact allow rule meets a block or an assignment": _has_exact_allow_of_a_block,
    "an allow rule spells out a command with an expansion, but for blanks, wrappers or a pipe": (
        _has_a_spelt_out_expansion
    ),
    "a tab meets an allow rule for an interpreter, with a star within an argument": (
        _is_allowed_despite_a_tab
    ),
    "a file is denied in a line that no pattern can approve, or before a `cd`": (
        _has_doubtful_file_deny
    ),
    "a file rule meets two moves, a stored `$PWD`, an odd blank or a piped block with a redirect": (
        _may_miss_a_file_deny
    ),
    "a removal stands where the release may or may not look": _has_removal_out_of_sight,
    "the sandbox meets a pipe that prompts, or an expansion among more than plain commands": (
        _is_much_for_the_sandbox
    ),
    "`&` meets a command that no pattern can approve, or a pipe under a hook or allow `Bash`": (
        _is_odd_in_the_background
    ),
    "a rule that starts with a star or a wrapper meets more than a plain `xargs`": _hides_xargs,
    "a line with a pipe moves twice": lambda judged: (
        len(judged.moving) > 1 and judged.script.is_piped and not judged.verdict.rule
    ),
    "no rule decides a line of over 50 commands, or denies an overlong one": _is_large,
}
