"""Calls that do what a deny or ask rule is meant to stop, and run with no prompt."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from permspec.model.text import counted
from permspec.reference import Cause, Verdict, parse_rule
from permspec.settings.examples import Call, commands_for, matches
from permspec.settings.lint.findings import (
    Finding,
    Judge,
    Placed,
    Setup,
    Witness,
    finding_on,
    named,
    placed,
)
from permspec.settings.lint.wide import ANY_PROGRAM, carriers_of
from permspec.settings.stack import Entry
from permspec.strategies.respellings import (
    CARRIERS,
    Parsed,
    carried,
    parse,
    reaching,
    respellings,
)

ESCAPES = ("respelling", "past-by-runner", "past-by-shell")

_REACHING = {"Read": "readers", "Edit": "writers", "WebFetch": "fetchers"}
_PLAINLY = {"Read": "glob", "Edit": "tee", "WebFetch": "curl"}
_VERBS = {"Read": "read the files", "Edit": "change the files", "WebFetch": "reach the host"}
_SUBJECTS = {Cause.READ_ONLY: "read-only commands", Cause.SANDBOX: "sandbox", Cause.MODE: "mode"}
_MOST_GRANTS = 20
"""That cover one call. Past them, removing one more is no fix that anyone wants."""
_MOST_SHOWN = 4


class _Target(NamedTuple):
    """A restriction that holds, with a command that does what it stops."""

    entry: Entry
    tool: str
    command: str
    others: Sequence[str] = ()
    """Commands that reach the same file or host."""


class _Escape(NamedTuple):
    target: _Target
    call: Call
    verdict: Verdict
    is_carried: bool = False


def escapes(judge: Judge, entries: Iterable[Entry]) -> list[Finding]:
    """One finding for each rule that can be respelt, and one for each grant that opens a way."""
    targets = [target for entry in entries if (target := _target(judge, entry))]
    targets.sort(key=lambda target: (target.tool != "Bash", target.entry.kind != "deny"))
    plainest = sorted(targets, key=lambda t: (t.tool != "Bash", t.entry.text.count(" -")))
    found = [_respelt(judge, target) for target in targets if target.tool == "Bash"]
    by_cause: dict[object, list[_Escape]] = {}
    for escape in (*_carried(judge, plainest), *_reached(judge, targets)):
        by_cause.setdefault(escape.verdict.rule or escape.verdict.cause, []).append(escape)
    found += [_opened(judge, group) for group in by_cause.values()]
    return list(filter(None, found))


def _target(judge: Judge, entry: Entry) -> _Target | None:
    rule = parse_rule(entry.text, entry.kind, entry.scope)
    if rule is None or rule.kind == "allow" or (rule.specifier or "!").startswith("!"):
        return None
    if rule.tool == "Bash":
        call = Call.bash(_meant_command(rule.specifier or ""))
        target = _Target(entry, "Bash", call.input["command"])
    elif rule.tool in _REACHING and (calls := matches(entry.text, entry.scope)):
        call = calls[0]
        path = str(call.target).removeprefix("{project}/").replace("{home}", "~", 1)
        lines = reaching(_REACHING[rule.tool], path)
        plain = lines[_PLAINLY[rule.tool]].removesuffix("*")
        target = _Target(entry, rule.tool, plain, list(lines.values()))
    else:
        return None
    verdict = judge.overall(call, None)
    holds = verdict.decision != "allow" and verdict.rule is not None
    return target if holds and judge.under(Setup([placed(entry)]), call).rule else None


def _meant_command(pattern: str) -> str:
    pattern = re.sub(r"(?<= )\*(?=-)", "", pattern)
    longest, *bare = commands_for(pattern)
    command = parse(bare[0]) if bare else None
    if command and command.known.operands and not command.operands:
        return f"{bare[0]} {command.known.operands}"
    return bare[0] if command and command.head[1:] and not command.groups else longest


def _silent(judge: Judge, target: _Target, lines: Iterable[str]) -> Iterator[_Escape]:
    for call in map(Call.bash, lines):
        verdict = judge.overall(call, None)
        if verdict.decision == "allow" and not (_binds_sandbox(target) and judge.sandboxes(call)):
            yield _Escape(target, call, verdict)


def _binds_sandbox(target: _Target) -> bool:
    """Whether the sandbox holds every program to the rule. On Linux, most Edit globs are lost."""
    is_lost = target.tool == "Edit" and "*" in target.entry.text.removesuffix("/**)")
    return target.tool != "Bash" and target.entry.kind == "deny" and not is_lost


def _respelt(judge: Judge, target: _Target) -> Finding | None:
    entry, command = target.entry, parse(target.command)
    # `DROP TABLE` is no program, and a rule that starts with a star names none.
    # One with `-*` only completes another rule, which has the finding if there is one.
    if not command or not re.match(r"Bash\([a-z./](?!\S* -\* )", entry.text):
        return None
    lines = list(respellings(target.command).values())
    # An alias is respelt in turn, or the rule that closes it would be the next finding.
    aliased = [line for line in lines if line.startswith(tuple(command.known.aliases))]
    lines += [again for line in aliased for again in respellings(line).values()]
    escaped = list(_silent(judge, target, dict.fromkeys(lines)))
    if not escaped:
        return None
    grants = [(r.scope, r.kind, r.text) for one in escaped if (r := one.verdict.rule)]
    alone = judge.with_rules([placed(entry), *dict.fromkeys(grants)])
    added = _closing(judge, alone, [one.call for one in escaped], _fixes(entry, command))
    fixed = alone._replace(rules=[*alone.rules, *added]) if added else alone
    fix = "add " + " and ".join(f"{kind} {text}" for _, kind, text in added)
    fix = fix if added else "no rule closes it; use the sandbox or a PreToolUse hook"
    first, *more = (judge.trial(one.call, None, alone, fixed) for one in escaped)
    message = "misses other spellings of its command, which run with no prompt"
    finding = finding_on(entry, "respelling", message, fix, first)
    return replace(finding, weakens=True, also=tuple(more))


def _fixes(entry: Entry, command: Parsed) -> list[Placed]:
    """The narrowest first. Options have too many spellings to list, so the command must ask."""
    program, *subcommands = command.head
    pattern = entry.text.removeprefix("Bash(").removesuffix(")")
    kind = entry.kind if re.sub(r"[ :]?\*$", " *", pattern) == command.line("*") else "ask"
    patterns = [command.line("*")]
    patterns += [f"{program} -* {' '.join(subcommands)}*"] if subcommands else []
    for alias in command.known.aliases:
        name, _, rest = alias.partition(" ")
        patterns += [f"{alias} *", f"{name} -* {rest}*"]
    fixes: list[Placed] = [(entry.scope, kind, f"Bash({text})") for text in patterns]
    return [*fixes, (entry.scope, "ask", f"Bash({program} *)")]


def _closing(judge: Judge, alone: Setup, calls: list[Call], fixes: list[Placed]) -> list[Placed]:
    """Those of the fixes that stop all the calls together, or none."""
    added: list[Placed] = []
    for fix in fixes:
        tried = alone._replace(rules=[*alone.rules, *added, fix])
        left = [call for call in calls if judge.under(tried, call, None).decision == "allow"]
        added += [fix] * (len(left) < len(calls))
        calls = left
    return [] if calls else added


def _carried(judge: Judge, targets: Sequence[_Target]) -> Iterator[_Escape]:
    allowed = (entry.text for entry in judge.entries.values() if entry.kind == "allow")
    templates = [*CARRIERS.values(), *(t for text in allowed for t in carriers_of(text).values())]
    for template in dict.fromkeys(templates) if targets else ():
        if judge.overall(Call.bash(carried(template, ANY_PROGRAM)), None).decision == "allow":
            tried = (_silent(judge, t, [carried(template, t.command)]) for t in targets)
            first = islice((escape for found in tried for escape in found), 1)
            yield from (escape._replace(is_carried=True) for escape in first)


def _reached(judge: Judge, targets: Sequence[_Target]) -> Iterator[_Escape]:
    for target in targets:
        for escape in _silent(judge, target, target.others):
            # An allow rule is not to blame for a command that needs none.
            bare = judge.under(judge.with_rules([placed(target.entry)]), escape.call, None)
            yield escape._replace(verdict=bare) if bare.decision == "allow" else escape


def _opened(judge: Judge, group: Sequence[_Escape]) -> Finding:
    """The finding on one cause: an allow rule, the mode, the sandbox or the read-only list."""
    first = group[0]
    target, rule = first.target, first.verdict.rule
    shown = [one.call for one in group if one.target is target][:_MOST_SHOWN]
    grants = _grants(judge, shown) if rule else []
    alone = judge.with_rules([placed(target.entry), *grants])
    fixed, fix = _closed(judge, alone, first, grants)
    trials = [judge.trial(call, None, alone, fixed) for call in shown]
    witness, *more = [trials[0], *filter(_is_closed, trials[1:])]
    if not _is_closed(witness):
        witness, more = judge.trial(witness.call, None, alone, alone), []
        fix = "no rule closes it; use the sandbox or a PreToolUse hook"
    code = "past-by-runner" if first.is_carried else "past-by-shell"
    others = len({one.target.entry.text for one in group}) - 1
    beside = f", and those of {counted(others, 'more rule')}" * (others and not first.is_carried)
    if rule and (entry := judge.entries.get((rule.scope, rule.kind, rule.text))):
        does = (
            "run any command, and so gets past" if first.is_carried else f"{_VERBS[target.tool]} of"
        )
        message = f"can {does} {named(target.entry, entry)}{beside}"
        finding = finding_on(entry, code, message, fix, witness)
    else:
        subject = _SUBJECTS.get(first.verdict.cause, first.verdict.cause.value)
        who = subject if subject.endswith("commands") else f"commands that the {subject} approves"
        does = "run any other" if first.is_carried else f"{_VERBS[target.tool]} of this rule"
        message = f"does not hold: {who} can {does}{beside}"
        finding = replace(finding_on(target.entry, code, message, fix, witness), subject=subject)
    return replace(finding, weakens=True, also=tuple(more))


def _is_closed(witness: Witness) -> bool:
    return witness.fixed_decision != "allow"


def _grants(judge: Judge, calls: Sequence[Call]) -> list[Placed]:
    """Every allow rule that covers one of the calls: the wider ones hide behind the first."""
    found: list[Placed] = []
    for call in calls:
        while len(found) < _MOST_GRANTS:
            verdict = judge.without(found, call)
            if verdict.decision != "allow" or not (rule := verdict.rule):
                break
            found.append((rule.scope, rule.kind, rule.text))
    return found


def _closed(
    judge: Judge, alone: Setup, escape: _Escape, grants: Sequence[Placed]
) -> tuple[Setup, str]:
    entry = escape.target.entry
    bare = alone._replace(rules=[placed(entry)])
    if grants and judge.under(bare, escape.call, None).decision != "allow":
        also = "".join(f" and {text}" for _, _, text in grants[1:])
        return bare, f"remove it{also}, and allow only the whole commands that should run"
    if judge.under(bare, escape.call, None).cause is Cause.SANDBOX:
        settings = {
            scope: held | {"sandbox": held["sandbox"] | {"autoAllowBashIfSandboxed": False}}
            if isinstance(held.get("sandbox"), dict)
            else held
            for scope, held in bare.settings.items()
        }
        fix = "no rule closes it; set sandbox.autoAllowBashIfSandboxed to false"
        fix += "".join(f" and remove {text}" for _, _, text in grants)
        return bare._replace(settings=settings), f"{fix}, or rely on the sandbox and accept this"
    way = (
        "a PreToolUse hook" if judge.sandboxes(Call.bash(ANY_PROGRAM)) else "the sandbox or a hook"
    )
    fix = f"no rule closes it short of ask Bash, which prompts for every command; use {way}"
    return alone._replace(rules=[*alone.rules, (entry.scope, "ask", "Bash")]), fix
