"""An unsure answer to a form counts only where the release has confirmed that guess."""

import json
from dataclasses import replace

import pytest

from benchmarks.forms import guesses_about, refuted, stand_ins
from permspec.model.calls import Answer, Request
from permspec.model.cases import NOT_ALLOW, Probe
from permspec.model.versions import PINNED_RELEASE
from permspec.suite.recorded_forms import FORMS_FILE, confirmed_guesses
from permspec.suite.scoring import score

# A step with no divisor in common with the lists of commands and set-ups.
SAMPLE = list(stand_ins())[::37]


def outcome(form, decision, reason):
    request = Request("Bash", {"command": "frob"})
    probe = Probe(f"p-{form}", request, NOT_ALLOW, form_of="p")
    own = replace(probe, needs_a_sure_answer=True)
    return score(own, "documented", request, Answer(decision, unsure=reason), {}).outcome


def test_only_a_recorded_guess_decides_a_form():
    form, decision, reason = min(g for g in confirmed_guesses() if g.decision == "deny")
    assert outcome(form, decision, reason) == "pass"
    assert outcome(form, decision, "another reason") == "unsupported"
    assert outcome("another-form", decision, reason) == "unsupported"


def test_the_record_is_of_the_pinned_release():
    head = json.loads(FORMS_FILE.read_text().splitlines()[0])
    assert head["release"] == PINNED_RELEASE


def test_the_record_holds_the_guesses_of_todays_reference():
    guesses = {guess for probe in SAMPLE for guess, _ in guesses_about(probe)}
    assert guesses
    assert guesses - confirmed_guesses() == set(), "run python -m benchmarks.forms --write"


@pytest.mark.real
def test_the_release_still_confirms_a_sample():
    assert refuted([pair for probe in SAMPLE for pair in guesses_about(probe)]) == []
