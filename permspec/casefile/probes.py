"""Reads one probe: its call, its changes to the set-up, and what it demands."""

from typing import get_args

from permspec.casefile.setup import At, read_setup, request_arguments, settings_paths
from permspec.model.calls import DECISIONS, Json, Request
from permspec.model.cases import EXPECTATIONS, Probe, Relation
from permspec.model.shorthand import CALLS, in_project
from permspec.system.yamlfile import YamlFile

_RELATIONS: tuple[Relation, ...] = get_args(Relation)


def read_probe(file: YamlFile, at: At, document: Json, case_setup: Json) -> Probe:
    setup = read_setup(file, at, document, case_setup)
    if "without" in document:
        setup = _without(file, (*at, "without"), document["without"], setup)
    tool, tool_input = _call(file, at, document)
    relations = [(name, document[name]) for name in _RELATIONS if name in document]
    if len(relations) > 1:
        raise file.error(at, f"a probe takes only one of {', '.join(_RELATIONS)}")
    if not relations and "expect" not in document:
        raise file.error(at, "the probe has no 'expect'")
    if document.get("every_form") and tool != "Bash":
        raise file.error((*at, "every_form"), "every_form is for bash probes")
    return Probe(
        id=str(at[-1]),
        request=Request(
            tool, tool_input, report_warnings="warns" in document, **request_arguments(setup)
        ),
        expect=EXPECTATIONS[document.get("expect", "any")],
        relation=relations[0] if relations else None,
        removed=document.get("removed"),
        warns=document.get("warns"),
        tier=document.get("tier"),
        docs_say=EXPECTATIONS.get(document.get("docs_say", "")),
        every_form=document.get("every_form", False),
        settings_files=settings_paths(setup),
    )


def _call(file: YamlFile, at: At, document: Json) -> tuple[str, Json]:
    keys = [key for key in (*CALLS, "tool") if key in document]
    if len(keys) != 1:
        raise file.error(at, f"a probe takes exactly one of {', '.join(CALLS)}, tool")
    value, extra = document[keys[0]], document.get("input", {})
    if keys == ["tool"]:
        return value, extra
    tool, field, rest = CALLS[keys[0]]
    return tool, {field: in_project(value) if field == "file_path" else value} | rest | extra


def _without(file: YamlFile, at: At, named: str | list[str], setup: Json) -> Json:
    unwanted = [named] if isinstance(named, str) else named
    found: set[str] = set()

    def pruned(holder: Json, keys: tuple[str, ...]) -> Json:
        lists = {key: holder[key] for key in keys if isinstance(holder.get(key), list)}
        found.update(rule for rules in lists.values() for rule in rules if rule in unwanted)
        kept = {key: [r for r in rules if r not in unwanted] for key, rules in lists.items()}
        return holder | kept

    settings = {
        scope: contents | {"permissions": pruned(contents["permissions"], DECISIONS)}
        if isinstance(contents.get("permissions"), dict)
        else contents
        for scope, contents in setup.get("settings", {}).items()
    }
    flags = pruned(setup.get("flags", {}), ("allowed_tools", "disallowed_tools"))
    if absent := [rule for rule in unwanted if rule not in found]:
        raise file.error(at, f"without: the set-up has no rule '{absent[0]}'")
    return setup | {"settings": settings, "flags": flags}
