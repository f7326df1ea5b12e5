"""`run --run-hooks`: each probe, with what the hooks of its real settings files say about it."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from pathlib import Path

from permspec.engines.own_hooks import OwnHooks
from permspec.model.cases import Case, Probe
from permspec.model.text import visible
from permspec.reference.settings_file import load_settings
from permspec.suite.plan import Plan
from permspec.system.cache import announce


def with_hooks_run(plan: Plan, only: Collection[str] | None) -> Plan:
    told: set[str] = set()

    @cache
    def hooks_of(files: tuple[tuple[str, Path], ...]) -> OwnHooks:
        read = [(scope, load_settings(path, scope == "managed").contents) for scope, path in files]
        return OwnHooks(read, _project_of(files))

    def hooked(probe: Probe) -> Probe:
        hooks = hooks_of(probe.settings_files)
        request = hooks.applied(probe.request)
        for handler, trouble in hooks.troubles():
            note = f"{probe.settings_files[handler.file][1]}: a {handler.event} hook {trouble}"
            if note not in told:
                told.add(note)
                announce(visible(note))
        is_whole = all(handler.is_command for handler in hooks.handlers)
        return replace(probe, request=request, hooks_were_run=is_whole)

    def of_case(case: Case) -> Case:
        is_wanted = plan.selects(case) and (only is None or case.id in only)
        return replace(case, probes=tuple(map(hooked, case.probes))) if is_wanted else case

    return replace(plan, cases=list(map(of_case, plan.cases)))


def _project_of(files: tuple[tuple[str, Path], ...]) -> Path:
    """The folder that holds `.claude`, or else the current one."""
    folders = (path.absolute().parent for scope, path in files if scope in ("project", "local"))
    return next((folder.parent for folder in folders if folder.name == ".claude"), Path.cwd())
