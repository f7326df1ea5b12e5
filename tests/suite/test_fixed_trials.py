"""The stored trials: what they cover, and that the release's answers obey the laws."""

from collections import Counter
from datetime import date
from random import Random

import pytest

from permspec.casefile import bundled_cases, dump_cases, load_cases
from permspec.casefile.ledger import load_ledger
from permspec.conformance.deviations import DEVIATIONS
from permspec.conformance.judging import demand_of
from permspec.conformance.laws import LAWS
from permspec.engines import open_engine
from permspec.model.capabilities import CAPABILITIES, missing
from permspec.model.digest import request_digest
from permspec.strategies.cover import Cover, combinations_in
from permspec.strategies.families import FAMILIES
from permspec.suite import choosing
from permspec.suite.asking import Asker
from permspec.suite.calls import trial_call
from permspec.suite.checks import as_case
from permspec.suite.fitting import fitted
from permspec.suite.fixed import TRIALS_FILE, families, fixed_trials, valid_combinations
from permspec.suite.options import DRAWS

RECORD_AGAIN = "run python -m permspec.suite.record"


@pytest.fixture(scope="module")
def judged():
    return [(trial, demand_of(trial.scenario)) for trial in fixed_trials()]


def test_ids_are_unique_and_behaviours_are_in_the_ledger():
    assert len({law.id for law in LAWS}) == len(LAWS)
    assert {law.behaviour for law in LAWS} <= load_ledger().keys()


def test_each_answer_is_for_the_request_that_its_scenario_makes_today(judged):
    stale = [t for t, _ in judged if request_digest(t.scenario.trial.request) != t.digest]
    assert [str(trial.scenario) for trial in stale[:5]] == [], RECORD_AGAIN
    moved = {trial.scenario for trial, _ in judged if trial.scenario.is_a("case")}
    assert moved == set(choosing.moved(families()["case"])), RECORD_AGAIN


def test_the_release_obeys_every_law_but_for_its_listed_deviations(judged):
    broken = [
        f"{t.answer}: {t.scenario}" for t, demand in judged if t.answer not in demand.accepted
    ]
    assert broken[:20] == []


def test_each_deviation_is_needed_and_together_they_excuse_little(judged):
    excused = [(t, demand) for t, demand in judged if t.answer not in demand.lawful]
    shown = {one for t, d in excused for one in d.deviations if t.answer in d.deviations[one]}
    assert [one.description for one in DEVIATIONS if one not in shown] == []
    assert len(excused) < len(judged) / 20


def test_each_law_judges_many_trials(judged):
    counts = Counter(law for _, demand in judged for law in demand.conclusions)
    assert [law.id for law in LAWS if counts[law] < 50] == []


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
def test_every_valid_triple_and_every_value_occurs(family):
    scenarios = [trial.scenario for trial in fixed_trials() if trial.scenario.family is family]
    cover = Cover(family, choosing.is_telling)
    assert cover.count_missing(scenarios) == 0, RECORD_AGAIN
    present = {feature for scenario in scenarios for feature in scenario.features}
    assert {f for alone in cover.singles([()]) for f in alone.features} <= present, RECORD_AGAIN


def test_the_count_of_missing_triples_can_be_above_zero():
    assert Cover(FAMILIES[3], choosing.is_telling).count_missing([]) > 1_000


def test_the_quick_trials_hold_every_pair():
    quick = [t.scenario for t in fixed_trials(quick=True) if t.scenario.family in FAMILIES]
    covered = [t.scenario for t in fixed_trials() if t.scenario.family in FAMILIES]
    assert combinations_in(quick, 2) == combinations_in(covered, 2) == valid_combinations()["pairs"]


@pytest.mark.parametrize(("profile", "most"), [("default", 50_000), ("quick", 8_000)])
def test_a_run_stays_within_its_calls(profile, most):
    trials = {trial.digest for trial in fixed_trials(quick=profile == "quick")}
    probes = sum(len(case.probes) for case in bundled_cases())
    assert probes + len(trials) + DRAWS[profile] <= most


def test_hypothesis_drew_its_share_and_the_file_is_small():
    assert len({trial.digest for trial in fixed_trials() if trial.drawn}) >= 5_000
    assert TRIALS_FILE.stat().st_size <= 5_000_000


def test_each_command_feature_also_stands_alone_under_both_spellings():
    commands = FAMILIES[0]
    present = {trial.scenario for trial in fixed_trials()}
    for spelling in ("rule=space-star", "rule=colon-star"):
        for dimension in commands.dimensions:
            for value in dimension.meanings if dimension.name != "rule" else ():
                alone = commands.parse(spelling, f"{dimension.name}={value}")
                assert alone in present or not alone.is_valid


def test_a_trial_is_fitted_to_what_an_engine_declares():
    lacking = ("scope:", "mode:", "hooks", "trust", "symlinks")
    declared = frozenset(name for name in CAPABILITIES if not name.startswith(lacking))
    declared |= {"scope:local", "mode:acceptEdits"}
    fits = [fitted(trial.scenario, declared) for trial in fixed_trials()[::40]]
    kept = list(filter(None, fits))
    assert [str(one) for one in kept if missing(one.trial.request, declared)] == []
    assert len(kept) > 0.7 * len(fits)


def test_a_trial_can_be_saved_as_a_case(tmp_path):
    calls = [trial_call(trial.scenario) for trial in fixed_trials()[::200]]
    cases = [as_case(call, f"trial-{n}", LAWS[0]) for n, call in enumerate(calls)]
    (tmp_path / "saved.yaml").write_text(dump_cases(cases), encoding="utf-8")
    loaded = [case.probes[0] for case in load_cases([tmp_path / "saved.yaml"])]
    assert [(request_digest(p.request), p.expect) for p in loaded] == [
        (call.key, call.probe.expect) for call in calls
    ]


@pytest.mark.real
def test_the_release_still_gives_the_recorded_answers():
    """The sample changes each day, so that in time all are asked again."""
    today = date.today().isoformat()
    sample = Random(today).sample(fixed_trials(), 150)
    with open_engine("claude-code", timeout=60) as engine, Asker([engine]) as asker:
        batches = asker.batches([trial.scenario.trial.request for trial in sample])
        answers = {number: answer for batch in batches for number, _, answer in batch}
    changed = [
        f"{trial.scenario}: was {trial.answer}, now {answers[number]}"
        for number, trial in enumerate(sample)
        if getattr(answers[number], "decision", None) != trial.answer
    ]
    assert changed == [], f"the sample of {today}"
