import pytest

from permspec.casefile import bundled_cases, load_cases
from permspec.casefile.ledger import load_ledger
from permspec.model.errors import FileError
from tests.cases.lint import faults

DESCRIBED = "behaviour: bash.wildcard.exact, cite: permissions § Bash, tier: documented,"
PROBE = "{bash: frob, expect: deny, removed: false, warns: false}"
CONTROL = "control: {bash: wibble, expect: ask}"


@pytest.fixture
def lint(tmp_path):
    def run(control, described=DESCRIBED):
        path = tmp_path / "case.yaml"
        path.write_text(
            f"{{version: 1, cases: [{{id: sample, {described}"
            " settings: {project: {deny: [Bash(frob)]}},"
            f" probes: {{denied: {PROBE}, {control}}}}}]}}",
            encoding="utf-8",
        )
        return "; ".join(faults(*load_cases([path]), ledger={"bash.wildcard.exact"}))

    return run


def test_every_bundled_case_passes_the_lint():
    ledger = load_ledger()
    assert {case.id: found for case in bundled_cases() if (found := faults(case, ledger))} == {}


@pytest.mark.parametrize(
    "control",
    [
        CONTROL,
        "control-no-rule: {bash: frob, without: Bash(frob), expect: not deny}",
        "control: {bash: frob, settings: {project: {deny: [Bash]}}, expect: deny, removed: true}",
        "control: {bash: frob, settings: {user: {deny: [Bsah]}}, expect: deny, warns: true}",
    ],
)
def test_a_near_twin_with_another_outcome_is_a_control(lint, control):
    assert lint(control) == ""


@pytest.mark.parametrize(
    ("control", "fault"),
    [
        ("other: {bash: wibble, expect: ask}", "has no control"),
        ("controlled: {bash: wibble, expect: ask}", "has no control"),
        ("control: {bash: frob x, expect: deny}", "another outcome"),
        ("control: {bash: wibble, expect: not allow}", "another outcome"),
        ("control: {bash: wibble, same_as: denied}", "another outcome"),
        ("control: {bash: wibble, without: Bash(frob), expect: ask}", "not in both"),
        ("control: {bash: frob, expect: ask}", "must differ"),
        ("control: {bash: wibble, expect: ask, docs_say: not allow}", "docs_say agrees"),
        ("control: {bash: wibble, expect: ask, docs_say: deny}", "must be tier observed"),
    ],
)
def test_the_lint_names_each_fault(lint, control, fault):
    assert fault in lint(control)


def test_a_case_needs_a_behaviour_of_the_ledger(lint):
    assert "names no behaviour" in lint(CONTROL, described="")
    assert "no behaviour bash.wildcard.exakt" in lint(CONTROL, DESCRIBED.replace("exact", "exakt"))


@pytest.mark.parametrize("key", ["cite", "tier"])
def test_a_case_needs_a_citation_and_a_tier(lint, key):
    described = ",".join(part for part in DESCRIBED.split(",") if key not in part)
    with pytest.raises(FileError, match=key):
        lint(CONTROL, described)
