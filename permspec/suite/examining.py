"""Asks calls, scores their answers, and has the gate judge them."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import replace

from permspec.gate.judging import Judgement
from permspec.model.calls import Answer
from permspec.model.errors import EngineTimeoutError, EngineUnavailableError
from permspec.model.results import ProbeResult
from permspec.strategies.scenario import Scenario
from permspec.suite.asking import Asker
from permspec.suite.calls import Call, trial_call
from permspec.suite.plan import Plan
from permspec.suite.scoring import score
from permspec.system.progress import Advance

MOST_TIMEOUTS = 100


class Examiner:
    def __init__(self, plan: Plan, asker: Asker) -> None:
        self._plan, self._asker = plan, asker
        self.engine = asker.engine
        self._trials: dict[str, Call] = {}
        self._timeouts = 0

    @property
    def calls(self) -> int:
        return self._asker.calls

    def examine(self, calls: Sequence[Call], advance: Advance = lambda _: None) -> list[Call]:
        """Those that were answered: all, unless the run is to stop at its first failure."""
        stops = self._plan.options.stop_at_first_failure
        with closing(self._asker.batches([call.probe.request for call in calls])) as batches:
            for batch in batches:
                answered = [calls[number] for number, *_ in batch]
                for call, (_, asked, answer) in zip(answered, batch, strict=True):
                    call.asked, call.answer = asked, answer
                    if not call.probe.relation:
                        self._score(call, {})
                advance(len(batch))
                self._count_timeouts(answered)
                if stops and any(call.judgement.blocks for call in answered):
                    break
        earlier: dict[str, dict[str, ProbeResult]] = {}
        for call in calls:
            if call.case and call.answer:
                others = earlier.setdefault(call.case.id, {})
                if call.probe.relation and call.probe.relation[1] in others:
                    self._score(call, others)
                others |= {call.probe.id: call.result} if call.result else {}
        return [call for call in calls if call.result]

    def trial(self, scenario: Scenario, *, may_ask: bool) -> Call | None:
        """A further trial. None if it is skipped, or is unknown and may not be asked."""
        call = trial_call(scenario, fixed=False)
        if known := self._trials.get(call.key):
            call.asked, call.answer, call.fixed = known.asked, known.answer, known.fixed
        elif may_ask and not self.engine.why_skipped(call.probe.request):
            call.asked, call.answer = self._asker.one(call.probe.request)
        else:
            return None
        self._score(call, {})
        return call if call.scored.outcome != "unsupported" or call.scored.owed else None

    def repeats(self, calls: Iterable[Call]) -> list[bool]:
        """Whether a restarted engine gives each the same decision."""
        self.engine.restart()
        return [
            getattr(self._asker.one(call.probe.request)[1], "decision", None)
            == getattr(call.answer, "decision", None)
            for call in calls
        ]

    def confirm(self, call: Call) -> None:
        """Makes a trial count as a fixed one."""
        call.fixed = True
        call.judgement = self._judgement(call)

    def _score(self, call: Call, earlier: dict[str, ProbeResult]) -> None:
        assert call.asked
        assert call.answer
        result = score(call.probe, call.tier, call.asked, call.answer, earlier)
        if result.outcome == "unsupported" and self._is_owed(call):
            result = replace(result, owed=True)
        call.result = result
        if call.scenario:
            self._trials.setdefault(call.key, call)
        if call.fixed:
            call.judgement = self._judgement(call)

    def _is_owed(self, call: Call) -> bool:
        if self._plan.own:
            return True
        assert call.asked
        declined = isinstance(call.answer, Answer) and call.answer.decision == "unsupported"
        excused = self.engine.name == "claude-code" and call.case and call.case.unconfirmed
        return declined and not excused and not self.engine.why_skipped(call.asked)

    def _judgement(self, call: Call) -> Judgement:
        gate = self._plan.gate
        answers = gate.baseline.answers if gate.baseline else {}
        # A baseline of version 1 knows every probe by its name.
        was = answers.get(call.key) or (answers.get(call.name) if call.case else None)
        return gate.judge(call.scored, call.tier, was, lambda: call.labels | call.behaviours)

    def _count_timeouts(self, answered: Iterable[Call]) -> None:
        late = [call for call in answered if isinstance(call.answer, EngineTimeoutError)]
        self._timeouts += len(late)
        if self._timeouts > MOST_TIMEOUTS:
            given = min(late, key=lambda call: call.size).probe.request.input
            raise EngineUnavailableError(
                f"{self.engine.name} timed out on over {MOST_TIMEOUTS} calls, such as "
                f"{given!s:.200}. Mend that, or raise --engine-timeout"
            )
