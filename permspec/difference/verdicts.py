"""What a release says to some probes, in a form that two releases can be compared by."""

from collections.abc import Mapping

from permspec.engines import open_engine
from permspec.engines.asking import ask
from permspec.engines.workspace import Workspace
from permspec.model.calls import Answer
from permspec.model.cases import Probe
from permspec.model.errors import EngineUnavailableError

Verdicts = dict[str, str]
"""By `case/probe`. A probe on which the release gave no decision is left out."""


def verdict(probe: Probe, answer: Answer) -> str:
    """The decision, and the removal or the warning where the probe is about that."""
    notes = (
        ", tool removed" if probe.removed is not None and answer.removed else "",
        ", with a warning" if probe.warns is not None and answer.warnings else "",
    )
    return answer.decision + "".join(notes)


def ask_release(release: str, probes: Mapping[str, Probe], timeout: float) -> Verdicts:
    """Raises `EngineUnavailableError` if the release decides none of the probes."""
    requests = [probe.request for probe in probes.values()]
    with open_engine(f"claude-code@{release}", timeout=timeout) as engine, Workspace() as workspace:
        answers = [answer for _, answer in ask(engine, workspace, requests)]
    verdicts = {
        name: verdict(probe, answer)
        for (name, probe), answer in zip(probes.items(), answers, strict=True)
        if isinstance(answer, Answer) and answer.decision != "unsupported"
    }
    if not verdicts:
        cause = answers[0].reason if isinstance(answers[0], Answer) else answers[0]
        raise EngineUnavailableError(f"{release} gave no decision: {cause}")
    return verdicts
