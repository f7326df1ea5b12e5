"""Makes the record of a run from its answered calls, and updates the baseline."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import get_args

from permspec.casefile.ledger import load_ledger
from permspec.gate.baseline import Baseline, answers_path, save_baseline
from permspec.gate.causes import reasons_by_cause
from permspec.model.calls import Answer
from permspec.model.records import BehaviourRecord, Check, Effort, EngineRecord, Run
from permspec.model.results import Fault
from permspec.model.text import counted
from permspec.model.versions import PINNED_RELEASE, __version__
from permspec.strategies.cover import combinations_in
from permspec.strategies.families import FAMILIES
from permspec.suite import cause_records, upkeep
from permspec.suite.calls import Call
from permspec.suite.causes import CauseFinder, Explanation
from permspec.suite.checks import case_check, law_check
from permspec.suite.choice import Choice
from permspec.suite.diagnosis import explain_drawn, explain_fixed
from permspec.suite.examining import Examiner
from permspec.suite.fixed import edition, valid_combinations
from permspec.suite.plan import Plan
from permspec.suite.replay import Replayer

DEPENDS_ON_HISTORY = "a restarted engine answers otherwise, so it remembers earlier calls"

_SHARE_FOR_CAUSES = 0.18
_LEAST_FOR_CAUSES = 60
_MOST_ASKED_AGAIN = 10


def conclude(
    plan: Plan, choice: Choice, answered: Sequence[Call], examiner: Examiner, spec: str
) -> Run:
    engine, replayer, asked = examiner.engine, Replayer(plan, spec), examiner.calls
    fixed, drawn = ([c for c in answered if c.fixed is kind] for kind in (True, False))
    checked = sum(map(_is_checked, fixed))
    if engine.may_remember and asked > _LEAST_FOR_CAUSES:
        engine.restart()  # what it was asked last depends on the number of copies
    finder = CauseFinder(examiner, calls_for_causes(checked))
    explained = cause_records.in_order(explain_fixed(fixed, finder))
    explained += cause_records.in_order(explain_drawn(drawn, finder, examiner, plan))
    checks = [
        *_case_checks(choice, fixed, replayer),
        *_law_checks(choice, answered, finder, replayer),
    ]

    ledger = {} if plan.own else load_ledger()
    statements = {name: behaviour.statement for name, behaviour in ledger.items()}
    reasons, unplaced = _reasons(plan.gate.baseline or Baseline(), explained)
    unsteady = _unsteady(explained, examiner)
    causes = [
        replace(
            cause_records.cause_record(one, statements, replayer),
            reason=one.reason or reasons.get(one.id),
            remarks=[DEPENDS_ON_HISTORY] if one.id in unsteady else (),
        )
        for one in explained
    ]
    selected = bool(plan.options.tiers) or len(checks) < len(plan.cases) + len(plan.laws)
    declared = None if engine.capabilities is None else sorted(engine.capabilities)
    effort = replace(_effort(choice, answered), finding_causes=examiner.calls - asked)
    run = Run(
        __version__,
        PINNED_RELEASE,
        EngineRecord(spec, engine.name, engine.version, declared),
        plan.seed,
        plan.options.profile,
        sorted(checks, key=lambda check: (check.kind, check.id)),
        {name: BehaviourRecord(b.statement, b.excluded) for name, b in ledger.items()},
        partial=selected or (plan.options.profile == "quick" and not plan.own),
        problems=list(_emptiness(checks, effort)),
        causes=causes,
        changes=cause_records.change_records(fixed, explained, replayer),
        effort=effort,
        edition=None if plan.own else edition(),
    )
    if plan.gate.baseline is None:
        return run
    stopped = len(fixed) < len(choice.probes) + len(choice.fixed)
    found = upkeep.baseline_problems(plan, fixed, engine.capabilities, selected=selected or stopped)
    run = replace(run, problems=[*run.problems, *found])
    if plan.gate.updating and run.passed:
        # Deliberate differences have entries of their own.
        pairs = zip(explained, causes, strict=True)
        listed = [(c, e.calls) for e, c in pairs if c.standing == "known" and not e.reason]
        new = upkeep.updated(plan, fixed, listed, unplaced, engine.capabilities, selected=selected)
        return replace(
            run, messages=_save(Path(str(plan.options.baseline)), plan.gate.baseline, new)
        )
    return replace(run, messages=list(_advice(plan, run)))


def calls_for_causes(checked: int) -> int:
    return max(int(checked * _SHARE_FOR_CAUSES), _LEAST_FOR_CAUSES)


def _is_checked(call: Call) -> bool:
    return call.scored.outcome != "unsupported" or call.scored.owed


def _case_checks(choice: Choice, calls: Sequence[Call], replayer: Replayer) -> Iterator[Check]:
    by_case: dict[str, list[Call]] = {}
    for call in calls:
        if call.case:
            by_case.setdefault(call.case.id, []).append(call)
    for case in choice.cases:
        if members := by_case.get(case.id):
            notable = [call for call in members if call.scored.failed or call.judgement.blocks]
            worst = max(notable, key=lambda call: call.tier == "observed", default=None)
            replay = replayer.command(worst) if worst else None
            yield replace(case_check(case, members), replay=replay)


def _law_checks(
    choice: Choice, calls: Sequence[Call], finder: CauseFinder, replayer: Replayer
) -> Iterator[Check]:
    trials = [call for call in calls if call.scenario]
    if choice.fixed and not trials:
        return  # the run stopped at a case
    for law in choice.laws:
        members = [call for call in trials if law in call.laws]
        # A draw that fails nothing must not spoil the score either.
        counting = [c for c in members if c.scored.failed and (c.fixed or c.judgement.blocks)]
        broken = [call for call in counting if law in call.broken_laws]
        lacks = next((call.scored.detail for call in members), "needs what the engine lacks")
        if not broken:
            yield law_check(law, members, None, lacks)
            continue
        smallest = min(broken, key=_worst_and_smallest)
        example = cause_records.example_of(finder.counterexample(law, smallest), broken)
        check, standing = law_check(law, members, example, lacks), cause_records.standing_of(broken)
        yield replace(
            check,
            probes=[replace(probe, standing=standing) for probe in check.probes],
            replay=replayer.command(example, law=law, save=standing != "known"),
        )


def _worst_and_smallest(call: Call) -> tuple[int, object]:
    return get_args(Fault).index(call.scored.fault), call.size


def _reasons(
    baseline: Baseline, explained: Sequence[Explanation]
) -> tuple[dict[str, str], dict[str, str]]:
    explaining: dict[str, str] = {}
    causes = [one for one in explained if not one.reason]
    for one in causes if baseline.unplaced_reasons else ():
        for call in one.calls:
            for name in (call.name, *(law.id for law in call.broken_laws)):
                explaining.setdefault(name, one.id)
    return reasons_by_cause(baseline, [one.id for one in causes], explaining)


def _unsteady(explained: Sequence[Explanation], examiner: Examiner) -> set[str]:
    """The first causes that fail the run are put to a restarted engine."""
    doubted = [
        one
        for one in explained
        if one.example.scored.outcome == "wrong" and any(c.judgement.blocks for c in one.calls)
    ][:_MOST_ASKED_AGAIN]
    repeats = examiner.repeats(one.example for one in doubted) if doubted else []
    return {one.id for one, repeated in zip(doubted, repeats, strict=True) if not repeated}


def _effort(choice: Choice, calls: Sequence[Call]) -> Effort:
    checked = list(filter(_is_checked, calls))
    keys = {call.key for call in checked if call.fixed}
    covered = [s for key, s in choice.scenarios if key in keys and s.family in FAMILIES]
    valid: Mapping[str, int] = valid_combinations() if covered else Counter()
    says = [c.answer.hook_decided for c in checked if isinstance(c.answer, Answer)]
    return Effort(
        probes=sum(call.case is not None for call in checked),
        fixed_trials=sum(call.case is None and call.fixed for call in checked),
        drawn_trials=sum(not call.fixed for call in checked),
        pairs=combinations_in(covered, 2),
        valid_pairs=valid["pairs"],
        triples=combinations_in(covered, 3),
        valid_triples=valid["triples"],
        hook_decided=says.count(True) if True in says or False in says else None,
    )


def _emptiness(checks: Sequence[Check], effort: Effort) -> Iterator[str]:
    if not checks:
        yield "nothing was checked: the selection matches no case and no law"
    elif all(check.skipped for check in checks):
        yield "nothing was checked: the engine supports none of what was selected"
    elif effort.hook_decided == 0:
        yield "the hook decided no call, so only Claude Code's own rules were checked"


def _save(path: Path, old: Baseline, new: Baseline) -> list[str]:
    if new != old:
        save_baseline(path, new)
    wrong = sum(entry.wrong for entry in new.answers.values())
    added, gone = (
        len(new.causes.keys() - old.causes.keys()),
        len(old.causes.keys() - new.causes.keys()),
    )
    lines = [
        f"Baseline {path} and {answers_path(path).name}: {counted(len(new.answers), 'answer')}, "
        f"{wrong:,} of them wrong; {counted(len(new.causes), 'cause')}, "
        f"{added} added, {gone} removed"
    ]
    if homeless := len(new.unplaced_reasons.keys() - old.unplaced_reasons.keys()):
        lines.append(f"{counted(homeless, 'reason')} lost its cause, and went to unplaced_reasons")
    return lines


def _advice(plan: Plan, run: Run) -> Iterator[str]:
    baseline = plan.gate.baseline
    assert baseline
    if run.passed:
        return
    if plan.gate.updating:
        refused = any(change.blocks for change in run.changes)
        how = " If the answers above may get looser, add --accept-looser." if refused else ""
        yield f"The baseline was not updated.{how}"
    elif not baseline.release and baseline.answers:
        yield "The baseline is of version 1. One run with --update-baseline makes it version 2."
    elif not plan.gate.same_suite and baseline.edition:
        yield "The baseline is from another edition of the suite; --update-baseline takes this in."
    elif run.changes:
        yield "To accept these changes, run with --update-baseline."
