"""The suite as JSON, for an engine's own test runner. docs/formats.md describes the format."""

import json
from collections.abc import Iterable
from dataclasses import replace

from permspec.model.calls import DECISIONS, Answer, Json, Request
from permspec.model.capabilities import needs
from permspec.model.cases import Case, Probe, Tier
from permspec.model.host import host_decision
from permspec.model.versions import PINNED_RELEASE
from permspec.model.wire import PROTOCOL_VERSION, request_to_wire
from permspec.suite.calls import trial_call
from permspec.suite.fixed import FixedTrial
from permspec.suite.scoring import score

EXPORT_VERSION = 1


def export_text(cases: Iterable[Case], trials: Iterable[FixedTrial]) -> str:
    """A line for each case and trial, so that a vendored copy has a small diff."""
    head = {"version": EXPORT_VERSION, "protocol": PROTOCOL_VERSION, "release": PINNED_RELEASE}
    distinct = {trial.digest: trial for trial in reversed(list(trials))}
    lists = {"cases": map(_case, cases), "trials": map(_trial, reversed(distinct.values()))}
    members = [f'"{key}":{json.dumps(value)}' for key, value in head.items()]
    for key, items in lists.items():
        lines = ",\n".join(json.dumps(item, separators=(",", ":")) for item in items)
        members.append(f'"{key}":[\n{lines}\n]')
    return "{" + ",".join(members) + "}\n"


def _trial(trial: FixedTrial) -> Json:
    call = trial_call(trial.scenario)
    return _probe(call.probe, call.tier) | {
        "id": trial.digest,
        "recorded": trial.answer,
        "features": list(map(str, trial.scenario.features)),
        "laws": [law.id for law in call.laws],
    }


def _case(case: Case) -> Json:
    keys = ("id", "behaviour", "cite", "tier", "since", "note", "unconfirmed")
    described = {key: getattr(case, key) for key in keys if getattr(case, key) is not None}
    return described | {"probes": [_probe(probe, case.tier_of(probe)) for probe in case.probes]}


def _probe(probe: Probe, tier: Tier) -> Json:
    # The scorer knows what a tier makes of an expectation.
    accepted = score(replace(probe, relation=None), tier, probe.request, Answer("ask"), {}).expected
    optional = {"removed": probe.removed, "warns": probe.warns}
    return {
        "id": probe.id,
        "tier": tier,
        "needs": sorted(needs(probe.request)),
        "request": request_to_wire(probe.request),
        "expect": [decision for decision in DECISIONS if decision in accepted],
        "abstain_means": host_decision(_with_absolute_paths(probe.request)),
        **dict([probe.relation] if probe.relation else []),
        **{key: value for key, value in optional.items() if value is not None},
    }


def _with_absolute_paths(request: Request) -> Request:
    text = json.dumps({"cwd": request.cwd, "input": request.input})
    for folder in ("project", "home", "outside"):
        text = text.replace(f"{{{folder}}}", f"/scratch/{folder}")
    return replace(request, **json.loads(text))
