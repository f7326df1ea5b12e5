"""Each row of the reference's table of shapes, put to the release."""

import pytest

from permspec.engines.claude_code import open_claude_code
from permspec.model.calls import Request
from permspec.reference import decide
from permspec.reference.bash.shapes import Shape

pytestmark = pytest.mark.real

PROGRAMS = ("frob", "a", "nice", "read", "export", "cat", "[")
SETUPS = {
    "patterns": ("default", {"permissions": {"allow": [f"Bash({name} *)" for name in PROGRAMS]}}),
    "sandbox": ("default", {"sandbox": {"enabled": True, "autoAllowBashIfSandboxed": True}}),
    "bypass": ("bypassPermissions", {}),
    "deny": ("bypassPermissions", {"permissions": {"deny": ["Bash(frob *)"]}}),
}


@pytest.mark.parametrize("setup", SETUPS)
def test_the_release_treats_each_example_as_the_table_says(setup, tmp_path):
    mode, held = SETUPS[setup]
    folders = {"cwd": str(tmp_path / "project"), "home": str(tmp_path / "home")}
    for name in ("project", "home"):
        (tmp_path / name).mkdir()
    differing = {}
    with open_claude_code(timeout=60) as release:
        for shape in Shape:
            call = Request("Bash", {"command": shape.example}, {"user": held}, mode=mode, **folders)
            verdict, real = decide(call), release.evaluate(call).decision
            is_cautious = verdict.unsure and (verdict.decision, real) == ("ask", "allow")
            if verdict.decision != real and not is_cautious:
                differing[shape.name] = f"{verdict.decision}, released {real}"
    assert differing == {}
