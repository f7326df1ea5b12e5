import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from permspec.engines import open_engine
from permspec.engines.asking import ask
from permspec.engines.workspace import Workspace
from permspec.model import limits
from permspec.model.calls import Request
from permspec.model.errors import FileError
from permspec.reference.settings_file import SKIPPED, load_settings, read_settings

CLEAN = '{\n"permissions": {\n"deny": [\n"Bash(ls *)"\n]\n}\n}\n'
SKIPPED_FILES = {
    "list-comma": (CLEAN.replace('*)"', '*)",'), 4, "trailing comma"),
    "object-comma": (CLEAN.replace("]", "],\n"), 5, "trailing comma"),
    "line-comment": (CLEAN.replace("[\n", "[\n// no\n"), 4, "comment"),
    "block-comment": ("/* no */" + CLEAN, 1, "comment"),
    "no-comma": (CLEAN.replace('*)"', '*)"\n"Read"'), 4, "comma is missing"),
    "single-quotes": (CLEAN.replace('"deny"', "'deny'"), 3, "quote"),
    "backslash": (CLEAN.replace('*)"', '*)", "Read(C:\\d)"'), 4, "backslash"),
    "nan": (CLEAN.replace("]", '], "x": NaN'), 5, "NaN"),
    "list": (f"[{CLEAN}]", 1, "one object"),
    "string-for-list": (CLEAN.replace("]", '],\n"allow": "Bash"'), 6, "'allow' must be a list"),
    "null-for-list": (CLEAN.replace("]", '], "ask": null'), 5, "'ask' must be a list"),
    "mode": (CLEAN.replace("]", '], "defaultMode": "yolo"'), 5, "'defaultMode' must be one of"),
    "lock": (CLEAN.replace("]", '], "disableBypassPermissionsMode": true'), 5, '"disable"'),
}
LOADED_FILES = {
    "clean": CLEAN,
    "bom": "\ufeff" + CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "repeated-key": CLEAN.replace('{\n"deny"', '{"deny": ["Read"],\n"deny"'),
}


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "s.json").write_bytes(text.encode())
        return tmp_path / "s.json"

    return save


@pytest.mark.parametrize("text", LOADED_FILES.values(), ids=LOADED_FILES)
def test_harmless_forms_read_as_the_clean_file(saved, text):
    assert read_settings(saved(text)) == {"permissions": {"deny": ["Bash(ls *)"]}}
    assert load_settings(saved(text)).line_of("permissions", "deny", 0) == 4


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(("text", "line", "cause"), SKIPPED_FILES.values(), ids=SKIPPED_FILES)
def test_a_skipped_file_is_refused_with_line_and_consequence(saved, text, line, cause, ending):
    with pytest.raises(FileError) as raised:
        read_settings(saved(text.replace("\n", ending)))
    assert raised.value.line == line
    assert cause in raised.value.cause
    assert SKIPPED in raised.value.cause


@pytest.mark.real
def test_the_release_skips_and_loads_the_same_files():
    texts = [text for text, _, _ in SKIPPED_FILES.values()] + list(LOADED_FILES.values())
    requests = [Request("Bash", {"command": "ls"}, settings_text={"project": t}) for t in texts]
    with open_engine("claude-code", timeout=60) as engine, Workspace() as workspace:
        decisions = [answer.decision for _, answer in ask(engine, workspace, requests)]
    assert decisions == ["allow"] * len(SKIPPED_FILES) + ["deny"] * len(LOADED_FILES)


def test_a_managed_file_keeps_its_bad_values(saved):
    path = saved(SKIPPED_FILES["string-for-list"][0])
    assert load_settings(path, managed=True).permissions == {
        "deny": ["Bash(ls *)"],
        "allow": "Bash",
    }


def test_an_empty_file_holds_no_settings(saved):
    assert read_settings(saved(" \n")) == {}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" " * (limits.SETTINGS_FILE_BYTES + 1), "larger than"),
        (json.dumps({"permissions": {"deny": ["x"] * (limits.RULES_PER_FILE + 1)}}), "25,000"),
        ("[" * 500_000, "nested too deeply"),
    ],
    ids=["bytes", "rules", "depth"],
)
def test_limits(saved, text, cause):
    with pytest.raises(FileError, match=cause):
        read_settings(saved(text))


def test_damaged_files_raise_only_file_errors(saved):
    @settings(derandomize=True, max_examples=150, deadline=None, database=None)
    @given(st.integers(0, len(CLEAN)), st.integers(0, 9), st.text('{}[]",:\\/\n1x', max_size=4))
    def holds(start, length, inserted):
        with suppress(FileError):
            file = load_settings(saved(CLEAN[:start] + inserted + CLEAN[start + length :]))
            assert all(file.line_of("permissions", *entry[:2]) > 1 for entry in file.entries())

    holds()
