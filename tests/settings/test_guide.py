"""The team guide's files do what it says."""

import re

from permspec import run
from tests import CHECKOUT

NAMES = (".claude/settings.json", ".claude/accepted.yaml", "permissions.yaml")


def test_its_settings_lint_green_once_accepted_and_hold_in_every_form(machine):
    guide = (CHECKOUT / "docs/team-guide.md").read_text("utf-8")
    (machine.project / ".claude").mkdir()
    blocks = re.findall(r"```(?:json|yaml)\n(.*?)```", guide, re.DOTALL)
    for name, text in zip(NAMES, blocks, strict=True):
        (machine.project / name).write_text(text)
    assert machine.lint(NAMES[0])[0] == 1
    assert machine.lint(NAMES[0], "--accept", NAMES[1])[0] == 0
    assert run(cases=[NAMES[2]]).passed
    machine.write(
        NAMES[0],
        allow=["Bash(npm test)", "Bash(git *)"],
        deny=["Bash(git push --force *)", "Read(.env)"],
    )
    assert not run(cases=[NAMES[2]]).passed
