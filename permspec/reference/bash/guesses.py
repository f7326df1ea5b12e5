"""Whether a verdict on a line is a guess: by the line's grammar, or by a quirk of the release."""

import re
from collections.abc import Callable
from typing import NamedTuple

from permspec.reference.bash import spellings
from permspec.reference.bash.patterns import BashRules
from permspec.reference.bash.salvage import salvage
from permspec.reference.bash.script import Script
from permspec.reference.bash.sure import why_outside_the_grammar
from permspec.reference.verdict import Cause, Verdict

_FUNCTION = re.compile(r"\(\)\s*+\{|\bfunction\s")
_RULE_FOR_SYNTAX = re.compile(r"\A(\[|\w+=|export\b|unset\b)|\n|\$\{")
_ODD_BLANK_AND_REDIRECT = re.compile(r"(?=.*[^\S \t\n])(?=.*[<>])", re.DOTALL)
_SUBSTITUTION_IN_AN_OPTION = re.compile(r"\s-[\w=-]++\$\(")
_NEGATED_BLOCK = re.compile(r"(?<!\S)! (for|while|until|if)\s")
_MORE_THAN_WORDS = re.compile(r"[^\w -]")
_KNOWN_VARIABLE = re.compile(r"\$\{?(HOME|PWD)\b")


class Judged(NamedTuple):
    line: str
    script: Script | None
    """None if the line could not be read in full."""
    is_doubted: bool
    rules: BashRules
    has_sandbox: bool
    verdict: Verdict


def why_unsure(judged: Judged) -> str | None:
    """A line that rules or the read-only list approve was read in full, and is no guess."""
    line, script, verdict = judged.line, judged.script, judged.verdict
    if verdict.decision == "allow" and verdict.cause is not Cause.SANDBOX:
        return None
    is_one_command = script and not script.joints and not script.repaired and "$" not in line
    outside = None if is_one_command else why_outside_the_grammar(line)
    return outside or next((why for why, applies in _QUIRKS.items() if applies(judged)), None)


def _matches_as_a_whole(judged: Judged) -> bool:
    rules, verdict = judged.rules, judged.verdict
    if verdict.rule:
        return bool(verdict.parts) and not any(part.rule for part in verdict.parts)
    may_span = rules.have_inner_stars and verdict.parts[1:]
    return bool(may_span and (rules.deny.match([judged.line]) or rules.ask.match([judged.line])))


def _has_quotes_behind_a_prefix(judged: Judged) -> bool:
    is_quoted = any(text in judged.line for text in judged.rules.quoted_words)
    return is_quoted and judged.verdict.decision != "deny" and spellings.has_prefix(judged.line)


def _may_match_an_expansion(judged: Judged) -> bool:
    rules, rule = judged.rules, judged.verdict.rule
    names_arguments = rule and " " in str(rule.specifier).removesuffix(" *")
    may_match = rules.have_inner_stars or rules.have_variables or names_arguments
    return bool(may_match and _KNOWN_VARIABLE.search(judged.line))


def _has_exact_ask_against_deny(judged: Judged) -> bool:
    rules, verdict = judged.rules, judged.verdict
    is_compound = verdict.parts[1:] or judged.is_doubted or _MORE_THAN_WORDS.search(judged.line)
    if not (verdict.rule and is_compound and rules.ask.spelt_out):
        return False
    sightings = salvage(judged.line).sightings
    texts = [text for found in sightings for text in spellings.as_sighted(found)]
    return any(text in rules.ask.spelt_out for text in texts) and bool(rules.deny.match(texts))


def _is_doubtful_in_the_background(judged: Judged) -> bool:
    joints = judged.script.joints if judged.script else set()
    is_in_a_block = judged.verdict.cause is Cause.BACKGROUND and not joints.isdisjoint(("if", "do"))
    return "&" in joints and (judged.is_doubted or "|&" in joints or is_in_a_block)


def _may_hide_a_deny(judged: Judged) -> bool:
    if judged.script or judged.verdict.decision == "deny":
        return False
    if judged.rules.restricts and _SUBSTITUTION_IN_AN_OPTION.search(judged.line):
        return True
    return judged.rules.restricts_files and bool(_ODD_BLANK_AND_REDIRECT.match(judged.line))


def _rule_meets_syntax(judged: Judged) -> bool:
    if not (rule := judged.verdict.rule):
        return False
    if rule.tool != "Bash":
        return "IFS=" in judged.line
    text = str(rule.specifier)
    return bool(_RULE_FOR_SYNTAX.search(text)) or ("<<" in judged.line and text.startswith("*"))


def _is_much_for_the_sandbox(judged: Judged) -> bool:
    line = judged.line
    if judged.script or not judged.has_sandbox:
        return False
    has_many = line.count("(") + line.count("`") > 2 or spellings.has_prefix(line)
    cause = judged.verdict.cause
    is_doubtful = cause is Cause.CRITICAL or (cause is Cause.SANDBOX and has_many)
    return is_doubtful or ("<<" in line and "$" in line)


_QUIRKS: dict[str, Callable[[Judged], object]] = {
    "a rule matches the line as a whole, and none of its commands": _matches_as_a_whole,
    "a rule with quotes meets a command behind a prefix": _has_quotes_behind_a_prefix,
    "a rule may match what a variable expands to": _may_match_an_expansion,
    "an exact ask rule meets a deny rule": _has_exact_ask_against_deny,
    "a doubtful command runs in the background": _is_doubtful_in_the_background,
    "the sandbox may not approve these expansions": _is_much_for_the_sandbox,
    "a rule meets a test, an assignment or several lines": _rule_meets_syntax,
    "an option with a substitution, or an odd blank, may hide a deny": _may_hide_a_deny,
    "a block is negated": lambda judged: (
        judged.verdict.cause is Cause.UNPARSED and _NEGATED_BLOCK.search(judged.line)
    ),
    "the release does not always look into a function for a removal": lambda judged: (
        judged.verdict.cause is Cause.CRITICAL and _FUNCTION.search(judged.line)
    ),
    "`xargs` has options, and starts a program that may run another": lambda judged: (
        judged.verdict.cause is Cause.EXEC and "xargs -" in judged.line
    ),
}
