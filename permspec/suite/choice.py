"""The calls that a plan's selection comes to, for one engine."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from permspec.conformance.law import Law
from permspec.model.cases import Case
from permspec.strategies.scenario import Scenario
from permspec.suite.calls import Call, probe_calls, trial_call
from permspec.suite.drawing import drawing
from permspec.suite.fitting import fitted
from permspec.suite.fixed import fixed_trials
from permspec.suite.options import DRAWS
from permspec.suite.plan import Plan


class Choice(NamedTuple):
    cases: Sequence[Case]
    laws: Sequence[Law]
    probes: list[Call]
    fixed: list[Call]
    drawn: list[Call]
    scenarios: list[tuple[str, Scenario]]
    """Of the fixed trials, by digest. Some make the same request."""


def choose(plan: Plan, declared: frozenset[str] | None, only: Collection[str] | None) -> Choice:
    """`only` narrows the plan's own selection, as pytest's -k does."""

    def is_wanted(subject: Case | Law) -> bool:
        return plan.selects(subject) and (only is None or subject.id in only)

    cases, laws = list(filter(is_wanted, plan.cases)), list(filter(is_wanted, plan.laws))
    tiers, profile = plan.options.tiers, plan.options.profile
    probes = [call for case in cases for call in probe_calls(case, tiers, own=plan.own)]
    if not laws:
        return Choice(cases, laws, probes, [], [], [])

    def calls(scenarios: Iterable[Scenario], *, fixed: bool) -> list[Call]:
        fits = filter(None, (fitted(scenario, declared) for scenario in scenarios))
        if len(laws) < len(plan.laws):
            fits = filter(lambda scenario: any(law.premise(scenario) for law in laws), fits)
        return [trial_call(scenario, fixed=fixed) for scenario in fits]

    with drawing(DRAWS[profile], plan.seed) as drawn_scenarios:
        stored = (trial.scenario for trial in fixed_trials(quick=profile == "quick"))
        everything = calls(stored, fixed=True)
        drawn = calls(drawn_scenarios(), fixed=False)
    # Twins follow each other, so that an engine which confuses a call with the last one shows it.
    everything.sort(key=lambda call: str(call.probe.request.input))
    distinct: dict[str, Call] = {}
    for call in everything:
        distinct.setdefault(call.key, call)
    return Choice(
        cases,
        laws,
        probes,
        list(distinct.values()),
        list({call.key: call for call in drawn if call.key not in distinct}.values()),
        [(call.key, call.scenario) for call in everything if call.scenario],
    )
