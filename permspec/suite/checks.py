"""Turns the results of cases and laws into records."""

from permspec.casefile.write import call_to_document, case_to_document, setup_to_document
from permspec.model.calls import Json
from permspec.model.cases import Case, expectation_name
from permspec.model.laws import Law
from permspec.model.results import CaseResult, ProbeResult
from permspec.model.wire import answer_to_wire
from permspec.model.records import Check, ProbeRecord

LONGEST_TEXT = 2000
"""Of what an engine says. It may flood."""

NOT_SHOWN = "(not shown)"


def record_case(result: CaseResult, *, private: bool = False) -> Check:
    """`private` leaves out settings beyond `permissions`, where real files keep their secrets."""
    case = result.case
    probes = [_record_probe(case, probe, private) for probe in result.probes]
    unsupported = all(probe.outcome == "unsupported" for probe in probes)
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
    )


def record_law(law: Law, counterexample: CaseResult | None) -> Check:
    return Check(
        "law",
        law.id,
        law.case(()).area,
        law.tier,
        record_case(counterexample).probes if counterexample else (),
        behaviour=law.behaviour,
        cite=law.cite,
        note=law.statement,
        counterexample=case_to_document(counterexample.case) if counterexample else None,
    )


def _record_probe(case: Case, result: ProbeResult, private: bool) -> ProbeRecord:
    probe, request = result.probe, result.probe.request
    setup = setup_to_document(request)
    declined = "the engine answered unsupported" if result.outcome == "unsupported" else None
    answer = answer_to_wire(result.answer) if result.answer else None
    return ProbeRecord(
        probe.id,
        case.tier_of(probe),
        result.outcome,
        expectation_name(result.expected),
        call_to_document(request),
        _without_secrets(setup) if private else setup,
        got=result.decision,
        direction=result.direction,
        detail=_clipped(result.detail) or declined,
        answer=answer and {k: _clipped(v) if isinstance(v, str) else v for k, v in answer.items()},
        relation=probe.relation and list(probe.relation),
        docs_say=expectation_name(probe.docs_say) if probe.docs_say else None,
    )


def _without_secrets(setup: Json) -> Json:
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
