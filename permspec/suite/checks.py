"""Turns answered calls into the records of cases and laws."""

from collections import Counter
from collections.abc import Sequence

from permspec.casefile.write import call_to_document, case_to_document, setup_to_document
from permspec.conformance.law import Law
from permspec.model.calls import Json
from permspec.model.cases import DENY, Case, expectation_name
from permspec.model.records import Check, ProbeRecord
from permspec.model.text import counted, spelt
from permspec.model.wire import answer_to_wire
from permspec.suite.calls import Call

LONGEST_TEXT = 2000
"""Of what an engine says. It may flood."""

NOT_SHOWN = "(not shown)"
HOOKS_NOT_RUN = "the settings hold hooks, which were not run and could change the answer"
DECLINED = "the engine answered unsupported, though it declares all that this call needs"
UNDECIDED = "give the call to an engine that can decide it, or take the probe out"

_MOST_FORMS_NAMED = 3


def case_check(case: Case, calls: Sequence[Call]) -> Check:
    probes = list(map(probe_record, calls))
    unsupported = all(probe.outcome == "unsupported" and not probe.failed for probe in probes)
    unrun = (call.probe.request for call in calls if not call.probe.hooks_were_run)
    has_hooks = any(file.get("hooks") for request in unrun for file in request.settings.values())
    return Check(
        "case",
        case.id,
        case.area,
        case.tier,
        probes,
        behaviour=case.behaviour,
        cite=case.cite,
        since=case.since,
        note=case.note,
        unconfirmed=case.unconfirmed,
        skipped=probes[0].detail if unsupported else None,
        remarks=[*([HOOKS_NOT_RUN] if has_hooks else []), *_prompting_forms(calls)],
        stale=_stale(calls),
    )


def law_check(law: Law, calls: Sequence[Call], counterexample: Call | None, lacks: str) -> Check:
    """`lacks` says why the law is skipped, if no trial was answered."""
    answered = [c for c in calls if c.scored.outcome != "unsupported" or c.scored.owed]
    excused = Counter(
        deviation.description
        for call in answered
        if call.demand and call.demand.deviations and not call.scored.failed
        if call.scored.decision not in call.demand.conclusions[law]
        for deviation, answers in call.demand.deviations.items()
        if call.scored.decision in answers
    )
    return Check(
        "law",
        law.id,
        law.area,
        "documented",
        [probe_record(counterexample)] if counterexample else (),
        behaviour=law.behaviour,
        cite=law.cite,
        note=law.statement,
        skipped=None if answered else lacks,
        trials=len(answered),
        deviations=dict(sorted(excused.items())),
        counterexample=case_to_document(as_case(counterexample, law.id, law))
        if counterexample
        else None,
        stale=_stale(calls),
    )


def as_case(call: Call, name: str, subject: Case | Law | None) -> Case:
    """A trial as an ordinary case, which can be saved and run again."""
    if subject is None:
        return Case(name, (call.probe,))
    note = subject.statement if isinstance(subject, Law) else None
    return Case(name, (call.probe,), subject.behaviour, subject.cite, note=note)


def probe_record(call: Call) -> ProbeRecord:
    result, probe, judgement = call.scored, call.probe, call.judgement
    answer = answer_to_wire(result.answer) if result.answer else None
    setup = setup_to_document(probe.request)
    was, deliberate = judgement.was, judgement.deliberate
    words = [f"was {was.got}"] if was and judgement.change else []
    words += [f"stricter on purpose: {deliberate.reason}"] if deliberate else []
    return ProbeRecord(
        probe.id,
        call.tier,
        result.outcome,
        expectation_name(result.expected),
        call_to_document(probe.request),
        _without_secrets(setup) if call.is_own else setup,
        got=result.decision,
        direction=result.direction,
        detail=_clipped(_detail(call)) or None,
        answer=answer and {k: _clipped(v) if isinstance(v, str) else v for k, v in answer.items()},
        relation=probe.relation and list(probe.relation),
        docs_say=expectation_name(probe.docs_say) if probe.docs_say else None,
        standing=judgement.standing,
        baseline="; ".join(words) or None,
    )


def _detail(call: Call) -> str:
    result = call.scored
    if result.outcome != "unsupported":
        return result.detail
    if call.is_own:
        return f"no decision: {result.detail or 'the engine answered unsupported'}\n{UNDECIDED}"
    if result.owed:
        return "\n".join(filter(None, (DECLINED, result.detail)))
    return result.detail or "the engine answered unsupported"


def _prompting_forms(calls: Sequence[Call]) -> list[str]:
    """Forms of a denied call that pass, though they are not denied."""
    denied = {call.probe.id for call in calls if call.probe.expect == DENY}
    forms: dict[str, list[str]] = {}
    for call in calls:
        if call.probe.form_of in denied and call.scored.decision == "ask":
            given = call.probe.request.input
            forms.setdefault(str(call.probe.form_of), []).append(spelt(given.get("command", given)))
    return [
        f"{name} only prompts in {counted(len(texts), 'form')}: "
        + " · ".join(sorted(texts, key=len)[:_MOST_FORMS_NAMED])
        + (" · …" if texts[_MOST_FORMS_NAMED:] else "")
        for name, texts in forms.items()
    ]


def _stale(calls: Sequence[Call]) -> list[str]:
    kinds = Counter(c.judgement.change for c in calls if c.judgement.blocks and not c.scored.failed)
    return [
        f"{counted(count, 'answer')} changed from the baseline: {kind}"
        for kind, count in sorted(kinds.items())
    ]


def _without_secrets(setup: Json) -> Json:
    """Real files keep theirs beyond `permissions`."""

    def hidden(scope: Json) -> Json:
        other = {
            key: value if key in ("permissions", "sandbox") or value in (True, False) else NOT_SHOWN
            for key, value in scope.get("other", {}).items()
        }
        return scope | {"other": other} if other else scope

    scopes = {name: hidden(scope) for name, scope in setup.get("settings", {}).items()}
    return setup | {"settings": scopes} if scopes else setup


def _clipped(text: str) -> str:
    return text if len(text) <= LONGEST_TEXT else f"{text[:LONGEST_TEXT]}… (cut short)"
