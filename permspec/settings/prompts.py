"""`check --calls`: which of many calls would prompt, why, and the rule that would stop that."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import urlsplit

from permspec import reference
from permspec.model.calls import PATH_FIELDS, WRITING_TOOLS, Decision, Json, Request, strictness
from permspec.model.text import counted
from permspec.reference import Cause, Verdict
from permspec.settings.decider import Decider
from permspec.settings.decision import Reason, decisions_of, reason_for
from permspec.settings.examples import Call
from permspec.settings.history import History
from permspec.settings.lint.wide import ANY_PROGRAM
from permspec.strategies.respellings import CARRIERS, WORD, carried, parse

_MOST_EXACT_RULES = 3
_MOST_GROUPS = 15
_WIDTH = 120
_LIFTED_BY_NO_RULE = (Cause.RULE, Cause.HOOK, Cause.TRUST)


class Decided(NamedTuple):
    call: Call
    times: int
    request: Request
    verdict: Verdict
    decision: Decision
    """The chosen engine's, which may not be the verdict's."""


@dataclass
class Group:
    """Calls that prompt, or are denied, for one cause."""

    reason: Reason
    about: str
    members: list[Decided] = field(default_factory=list)
    targets: dict[str, None] = field(default_factory=dict)
    """The subcommands, paths or hosts that need approval."""
    rules: Sequence[str] = ()
    stopped: int = 0
    """How many of the calls run once the rules of all groups are added."""

    @property
    def count(self) -> int:
        return sum(member.times for member in self.members)


class Survey(NamedTuple):
    decided: list[Decided]
    groups: list[Group]

    @property
    def totals(self) -> Counter[str]:
        totals = Counter[str](dict.fromkeys(("allow", "ask", "deny"), 0))
        for one in self.decided:
            totals[one.decision] += one.times
        return totals


def survey(decider: Decider, history: History, mode: str | None, spec: str) -> Survey:
    calls = list(history)
    requests = [decider.hooked(call.under(decider.in_mode(mode))) for call, _ in calls]
    verdicts = list(map(decider.verdict, requests))
    said = [v.decision for v in verdicts] if spec == "reference" else decisions_of(spec, requests)
    decided = [Decided(*calls[n], requests[n], verdicts[n], said[n]) for n in range(len(calls))]
    groups: dict[object, Group] = {}
    for one in (one for one in decided if one.decision != "allow"):
        for key, (verdict, about, targets) in _causes(one).items():
            if key not in groups:
                reason = reason_for(decider.stack, verdict)
                differs = Reason(one.decision, None, f"{spec} decides so, unlike the reference")
                groups[key] = Group(reason if one.decision == verdict.decision else differs, about)
            groups[key].members.append(one)
            groups[key].targets |= dict.fromkeys(targets)
    _suggest(decider, [group for group in groups.values() if group.reason.decision == "ask"])
    order = sorted(groups.values(), key=lambda g: (g.reason.decision != "ask", -g.count, g.about))
    return Survey(decided, order)


def _causes(one: Decided) -> dict[object, tuple[Verdict, str, list[str]]]:
    """A line with two commands that need approval is in two groups."""
    verdict, call = one.verdict, one.call
    if one.decision != verdict.decision or verdict.cause in _LIFTED_BY_NO_RULE or verdict.rule:
        return {(one.decision, verdict.decision, verdict.cause, verdict.rule): (verdict, "", [])}
    if verdict.decision == "deny":
        return {("deny", verdict.cause): (verdict, "", [])}
    parts = [part for part in verdict.parts if strictness(part.decision) and part.subcommand]
    needs_only_rules = parts and all(part.cause is Cause.MODE for part in (verdict, *parts))
    if call.tool == "Bash" and not needs_only_rules:
        return {("whole", verdict.cause): (verdict, "", [str(call.target).strip()])}
    found: dict[object, tuple[Verdict, str, list[str]]] = {}
    for target in [str(part.subcommand) for part in parts] or [_target(one)]:
        about = _about(call.tool, target)
        found.setdefault((verdict.cause, about), (verdict, about, []))[2].append(target)
    return found


def _target(one: Decided) -> str:
    target = one.call.target or ""
    if one.call.tool in PATH_FIELDS:
        return _as_in_a_rule(target, one.request)
    try:
        return str(urlsplit(target).hostname) if one.call.tool == "WebFetch" else target
    except ValueError:
        return target


def _as_in_a_rule(path: str, request: Request) -> str:
    path = re.sub(r"^~(?=/|$)", lambda _: request.home, path)
    path = posixpath.normpath(posixpath.join(request.cwd, path))
    anchors = ((request.cwd, "."), (request.home, "~"), ("", "/"))
    return next(
        sign + path.removeprefix(top) for top, sign in anchors if path.startswith(f"{top}/")
    )


def _operand_rules(one: Decided) -> Iterator[str]:
    """For the files that a line writes to, and those outside the project that it names."""
    for sign, word in re.findall(r"(>>? ?)?(?<![^\s>])([\w.~/][\w./-]*)", str(one.call.target)):
        path = _as_in_a_rule(word, one.request)
        is_outside = not path.startswith("./") and path != _as_in_a_rule(".", one.request)
        if not path.startswith("//dev/") and (sign or is_outside):
            yield f"{'Edit' if sign else 'Read'}({path})"


def _about(tool: str, target: str) -> str:
    if tool == "Bash":
        command = parse(target)
        return " ".join(command.head[:3] if command else target.split()[:1])
    if tool in PATH_FIELDS:
        top = re.match(r"(\./|~/|//)([^/]+/)?", target)
        return f"{'Edit' if tool in WRITING_TOOLS else 'Read'} in {top[0] if top else target}"
    return f"{tool} {target}" if tool in ("WebFetch", "Skill") else tool


def _suggest(decider: Decider, groups: Sequence[Group]) -> None:
    """Rules are kept only if the calls then run: some prompts give way to none."""
    for group in groups:
        group.rules = _narrowest(group) if group.targets else ()
    added = [
        rule
        for text in dict.fromkeys(text for group in groups for text in group.rules)
        if (rule := reference.parse_rule(text, "allow", "project"))
    ]
    policy = reference.Policy([*decider.policy.rules, *added])
    for group in groups:
        verdicts = [(reference.decide(one.request, policy), one.times) for one in group.members]
        group.stopped = sum(times for verdict, times in verdicts if verdict.decision == "allow")
        used = {part.rule.text for v, _ in verdicts for part in (v, *v.parts) if part.rule}
        kept = [text for text in group.rules if text in used or not text.startswith("Bash(")]
        group.rules = kept if group.stopped else ()


def _narrowest(group: Group) -> list[str]:
    tool, targets = group.members[0].call.tool, list(group.targets)
    if tool in PATH_FIELDS:
        name = "Edit" if tool in WRITING_TOOLS else "Read"
        paths = [re.sub(r"[][*?\\]", r"\\\g<0>", target) for target in targets]
        shared = _shared([path.split("/") for path in paths])
        is_whole_tree = "/".join(shared).strip("/") in ("", "~", ".")
        paths = paths if not paths[1:] or is_whole_tree else ["/".join([*shared, "**"])]
        return [f"{name}({path})" for path in paths[:_MOST_EXACT_RULES]]
    if tool != "Bash":
        specifier = {"WebFetch": f"(domain:{targets[0]})", "Skill": f"({targets[0]})"}
        return [tool + specifier.get(tool, "")]
    if group.reason.cause in (Cause.REDIRECT, Cause.OUTSIDE):
        rules = (rule for member in group.members for rule in _operand_rules(member))
        return list(dict.fromkeys(rules))[:_MOST_EXACT_RULES]
    start = " ".join(_shared([WORD.findall(target) for target in targets]))
    if targets[1:] and group.about and start and "*" not in start and not _opens_all(start):
        return [f"Bash({start} *)"]
    exact = (text for text in targets if "*" not in text and text.isprintable())
    return [f"Bash({text})" for text in exact][:_MOST_EXACT_RULES]


def _shared(lists: Iterable[list[str]]) -> list[str]:
    columns = list(zip(*lists, strict=False))
    size = next((n for n, column in enumerate(columns) if len(set(column)) > 1), len(columns))
    return [column[0] for column in columns[:size]]


def _opens_all(start: str) -> bool:
    """Whether a rule for all that starts so would run any program."""
    program, space, rest = start.partition(" ")
    plain = re.sub(r"(?<=python3)[\d.]+$", "", program.rpartition("/")[2]) + space + rest
    return any(carried(line, ANY_PROGRAM).startswith(f"{plain} ") for line in CARRIERS.values())


def lines(found: Survey, *, in_full: bool) -> Iterator[str]:
    for decision, title in (("ask", "Would prompt:"), ("deny", "Would be denied:")):
        groups = [group for group in found.groups if group.reason.decision == decision]
        shown = groups if in_full else groups[:_MOST_GROUPS]
        yield from [title] if groups else []
        for group in shown:
            yield f"{group.count:>6,}  {group.about + ': ' if group.about else ''}{group.reason}"
            example = str(group.members[0].call)
            yield f"        such as {example[:_WIDTH]}{'…' * (len(example) > _WIDTH)}"
            yield from [f"        {_advice(group)}"] if decision == "ask" else []
        if left := len(groups) - len(shown):
            yield f"        and {counted(left, 'rarer cause')}; --all shows them"
    totals = found.totals
    said = f"{totals['allow']:,} run, {totals['ask']:,} prompt, {totals['deny']:,} denied"
    yield f"{counted(totals.total(), 'call')}: {said}"


def _advice(group: Group) -> str:
    if group.rules:
        share = "" if group.stopped == group.count else f", which stops {group.stopped:,} of them"
        return f"allow {', '.join(group.rules)}{share}"
    if group.reason.cause == Cause.TRUST:
        return "trust the folder"
    if group.reason.entry and group.reason.entry.kind == "ask":
        return "no allow rule beats an ask rule; narrow or remove that one"
    return "no narrow rule was found that stops this prompt"


def document(found: Survey) -> Json:
    groups = [
        group.reason.to_json()
        | {"about": group.about, "count": group.count, "example": group.members[0].call._asdict()}
        | {"allow": list(group.rules), "stopped": group.stopped}
        for group in found.groups
    ]
    calls = [
        {**one.call._asdict(), "count": one.times, "decision": one.decision}
        for one in found.decided
    ]
    return {"counts": dict(found.totals), "groups": groups, "calls": calls}
