"""Writes cases as the files that a person would have written."""

from collections.abc import Iterable

from permspec.model.calls import DECISIONS, Json, Request
from permspec.model.cases import Case, Probe, expectation_name
from permspec.model.settings.keys import PERMISSIONS
from permspec.model.shorthand import CALLS, FORMAT_VERSION, SETUP_KEYS, in_project
from permspec.system.yamlfile import dump_yaml

_BLANK = Request(tool="", input={})


def dump_cases(cases: Iterable[Case]) -> str:
    return dump_yaml({"version": FORMAT_VERSION, "cases": list(map(case_to_document, cases))})


def case_to_document(case: Case) -> Json:
    """The first probe's set-up becomes the case's, and the others say how theirs differs."""
    base = case.probes[0].request
    described = {
        key: getattr(case, key)
        for key in ("id", "behaviour", "cite", "tier", "since", "note", "unconfirmed")
    }
    return {
        **{key: value for key, value in described.items() if value is not None},
        **setup_to_document(base),
        "probes": {probe.id: _probe(probe, base) for probe in case.probes},
    }


def setup_to_document(request: Request, base: Request = _BLANK) -> Json:
    """The keys in which the set-up of `request` differs from that of `base`."""
    document: Json = {}
    for key in SETUP_KEYS:
        value, inherited = _plain(getattr(request, key)), _plain(getattr(base, key))
        if key == "settings":
            value, inherited = _changed_scopes(request, base), {}
        if value != inherited and (value or key != "settings_text"):
            document[key] = "unset" if value is None else value
    return document


def call_to_document(request: Request) -> Json:
    for key, (tool, field, rest) in CALLS.items():
        value = request.input.get(field)
        if tool != request.tool or not isinstance(value, str):
            continue
        moves = field == "file_path" and in_project(value) != value
        if request.input == {field: value} | rest and not moves:
            return {key: value}
    return {"tool": request.tool, "input": request.input}


def _probe(probe: Probe, base: Request) -> Json:
    demands: Json = {
        "expect": expectation_name(probe.expect),
        **({probe.relation[0]: probe.relation[1]} if probe.relation else {}),
        "removed": probe.removed,
        "warns": probe.warns,
        "tier": probe.tier,
        "docs_say": probe.docs_say and expectation_name(probe.docs_say),
        "every_form": probe.every_form or None,
    }
    if probe.relation and demands["expect"] == "any":
        del demands["expect"]
    return {
        **call_to_document(probe.request),
        **setup_to_document(probe.request, base),
        **{key: value for key, value in demands.items() if value is not None},
    }


def _changed_scopes(request: Request, base: Request) -> Json:
    scopes = dict.fromkeys([*base.settings, *base.settings_text, *request.settings])
    return {
        scope: _scope(request.settings[scope]) if scope in request.settings else None
        for scope in scopes
        if scope not in request.settings_text
        and (scope in base.settings_text or request.settings.get(scope) != base.settings.get(scope))
    }


def _scope(contents: Json) -> Json:
    permissions = contents.get("permissions")
    fits = (
        isinstance(permissions, dict)
        and permissions
        and permissions.keys() <= PERMISSIONS.keys.keys()
        and not any(PERMISSIONS.faults(permissions, ()))
        and all(_is_rule_list(permissions.get(kind, [])) for kind in DECISIONS)
    )
    other = {key: value for key, value in contents.items() if key != "permissions" or not fits}
    return (dict(contents["permissions"]) if fits else {}) | ({"other": other} if other else {})


def _is_rule_list(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(rule, str) for rule in value)


def _plain(value: object) -> object:
    return list(value) if isinstance(value, tuple) else value
