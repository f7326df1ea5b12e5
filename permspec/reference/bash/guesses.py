"""Whether a verdict on a line is a guess: by its shapes, or by how the settings meet it."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from permspec.reference.bash import spellings
from permspec.reference.bash.critical import SHELLS
from permspec.reference.bash.directories import Whereabouts
from permspec.reference.bash.patterns import BashRules
from permspec.reference.bash.script import UNKNOWN, Command, Script
from permspec.reference.bash.shapes import Effect, Shape
from permspec.reference.bash.variables import CWD
from permspec.reference.bash.wrappers import WRAPPERS, wrapped
from permspec.reference.session import Session
from permspec.reference.verdict import Cause, Verdict

_MOST_COMMANDS = 50
_INDIRECT = WRAPPERS | {"xargs"}
_EXPANDS = re.compile(r"[$`]")
_BLOCK = re.compile(r"\b(case|function|select|if|while|until) |\(\) *\{")
_PIPE = re.compile(r" \|&? ")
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
    place: Whereabouts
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
    seen = (replace(each, certain_words=each.words) for each in script.commands)
    return [text for each in seen for text in spellings.as_read(each)]


def _rests_on_a_spelling(judged: Judged) -> bool:
    """When the release takes a second look at a line, and at what, is known only in part."""
    script, rules = judged.script, judged.rules
    if not rules.restricts:
        return False
    certain = _certain_spellings(script)
    if rules.deny.match(certain):
        return any(text in rules.ask.spelt_out for text in certain)
    possible = [judged.line.strip(), *spellings.as_one_command(script)]
    possible += _PIPE.split(" ".join(script.outline)) if script.is_piped else ()
    for each in script.statements:
        possible += [*spellings.as_written(each), *spellings.as_read(each)]
        possible += [*spellings.as_split(each), " ".join(wrapped(each.argv))]
    asks = rules.ask.match(possible) and not rules.ask.match(certain)
    return bool(asks or rules.deny.match(possible))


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
        return is_searched and any(each.around and _is_launched(each) for each in removals)
    if not removals or not judged.is_doubted:
        return False
    is_hidden = "!" in script.joints or "<(" in script.joints or judged.line.count("(") > 1
    if judged.session.sandbox or is_hidden or not _SHOW_A_REMOVAL.issuperset(script.shapes):
        return True
    has_variables = Shape.VARIABLE in script.shapes or Shape.EXPANSION in script.shapes
    return not all(_is_a_plain_removal(each, has_variables) for each in removals)


def _runs_a_block(command: Command) -> bool:
    return not SHELLS.isdisjoint(command.argv) and any(map(_BLOCK.search, command.argv))


def _is_launched(removal: Command) -> bool:
    return not {"rm", "rmdir"}.isdisjoint(wrapped(removal.argv)[1:])


def _is_a_plain_removal(removal: Command, has_variables: bool) -> bool:
    """One target that is an expansion, or literal ones in a line with no variable."""
    targets = [word for word in removal.words[1:] if not word.startswith("-")]
    if any(map(_EXPANDS.search, targets)):
        return len(targets) == 1
    return not has_variables and removal.argv[:1] != ["trap"]


def _has_exact_allow_of_a_block(judged: Judged) -> bool:
    script = judged.script
    if Effect.NO_VALUES not in script.effect or judged.line.strip() not in judged.rules.allow.exact:
        return False
    has_block = Shape.BLOCK in script.shapes or Shape.REDIRECTED_BLOCK in script.shapes
    return has_block or not all(first.words for first in script.statements[:1])


def _is_much_for_the_sandbox(judged: Judged) -> bool:
    script, verdict = judged.script, judged.verdict
    if not judged.session.sandbox_approves or verdict.rule:
        return False
    if script.is_piped and verdict.decision == "ask":
        return True
    return judged.is_doubted and (
        any(sign in judged.line for sign in ("<<", "$'", "\\\n"))
        or any(
            len(each.around) > 1
            or (each.around and each.assignments)
            or not _INDIRECT.isdisjoint(each.argv[:1])
            for each in script.statements
        )
    )


def _meets_files_in_doubt(judged: Judged) -> bool:
    script, rule = judged.script, judged.verdict.rule
    if not judged.rules.restricts_files or (rule and (rule.tool, rule.kind) == ("Bash", "deny")):
        return False
    if rule and rule.kind == "deny":
        words = [word for each in script.statements for word in each.argv]
        has_a_gap = UNKNOWN in ("".join(words) if rule.tool == "Edit" else words)
        is_lost = not judged.place.is_known and (
            words[:1] != ["cd"] or bool(script.statements[0].redirects)
        )
        return judged.is_doubted or has_a_gap or is_lost or len(script.statements) > _MOST_COMMANDS
    if any(CWD.search(text) for each in script.statements for text in each.written_assignments):
        return True
    if script.is_piped and Shape.REDIRECTED_BLOCK in script.shapes:
        return True
    names_a_file = any(part.cause is Cause.SHELL_SYNTAX for part in judged.verdict.parts)
    return Shape.ODD_BLANK in script.shapes or (names_a_file and not judged.place.is_known)


def _is_odd_in_the_background(judged: Judged) -> bool:
    is_hooked = bool(judged.session.request.hooks) and judged.script.is_piped
    return "&" in judged.script.joints and (judged.verdict.cause is Cause.EXEC or is_hooked)


def _hides_xargs(judged: Judged) -> bool:
    if "xargs" not in judged.line:
        return False
    rules = (str(part.rule.specifier) for part in judged.verdict.parts if part.rule)
    is_plain = "xargs -" not in judged.line and "$(" not in judged.script.joints
    is_open = not is_plain and any(text.startswith(("*", *WRAPPERS)) for text in rules)
    is_stacked = any(each.argv.count("xargs") > 1 for each in judged.script.statements)
    return is_open or (is_stacked and judged.verdict.decision == "allow")


def _is_large(judged: Judged) -> bool:
    script, verdict = judged.script, judged.verdict
    if Shape.OVERLONG in script.shapes:
        return judged.rules.restricts and verdict.decision != "deny"
    return len(script.statements) > _MOST_COMMANDS and not verdict.rule


MEETINGS: dict[str, Callable[[Judged], object]] = {
    "a rule matches only the whole line or an unusual spelling, or an exact ask meets a deny": (
        _rests_on_a_spelling
    ),
    "an exact allow rule meets a block or an assignment": _has_exact_allow_of_a_block,
    "a file rule meets a doubtful line, or a `cd` that may lead anywhere": _meets_files_in_doubt,
    "a critical removal stands where the release may not look": _has_removal_out_of_sight,
    "the sandbox meets a here-document, or more than plain commands in a substitution": (
        _is_much_for_the_sandbox
    ),
    "a command that no pattern can approve runs in the background, or a hook meets `&` and a pipe": (
        _is_odd_in_the_background
    ),
    "a rule that starts with a star or a wrapper meets `xargs` with options": _hides_xargs,
    "no rule decides a line of over 50 commands, or denies an overlong one": _is_large,
}
