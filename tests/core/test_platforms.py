"""The commands on machines unlike the developer's."""

import json
import os
import re
import subprocess
import sys
import tomllib
import venv

import pytest

from tests import CHECKOUT

SETTINGS = {"permissions": {"deny": ["Bash(echo 秘密 *)", "道具(秘密"]}}
CASES = """\
version: 1
cases:
  - id: wide
    settings: {project: {deny: [Bash(echo 秘密 *)]}}
    probes: {wrong: {bash: echo 秘密 x, expect: allow}}
"""


@pytest.fixture
def python(tmp_path):
    (tmp_path / "settings.json").write_text(json.dumps(SETTINGS))
    (tmp_path / "cases.yaml").write_text(CASES, encoding="utf-8")

    def run(*arguments, **env):
        env = os.environ | {"HOME": str(tmp_path), **env}
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8")

    return run


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["check", "--settings", "settings.json", "echo 秘密 x"], 0),
        (["lint", "settings.json"], 1),
        (["run", "--cases", "cases.yaml"], 1),
    ],
)
def test_text_that_the_code_page_lacks_is_printed_whole(python, arguments, status):
    done = python("-m", "permspec", *arguments, PYTHONIOENCODING="cp1252")
    assert (done.returncode, done.stderr) == (status, "")
    assert "秘密" in done.stdout


def test_every_command_loads_without_the_modules_that_windows_lacks(python):
    script = """
import filelock, pytest, subprocess, sys  # they choose their own by platform
sys.modules.update(dict.fromkeys(["fcntl", "pwd", "grp", "resource", "termios"]))
from permspec.cli import main
main()
"""
    done = python("-c", script, "--help")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.external
def test_the_oldest_dependencies_that_are_allowed_work(tmp_path):
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    oldest = [re.sub(r">=([^,;]+)[^;]*", r"==\1", wanted) for wanted in project["dependencies"]]
    venv.create(tmp_path / "old", with_pip=True)
    old = [tmp_path / "old/bin/python", "-m"]
    subprocess.run([*old, "pip", "install", "--quiet", *oldest], check=True)
    tests = [
        "tests/core/test_casefile.py",
        "tests/core/test_cache.py",
        "tests/gate/test_reports.py",
    ]
    for words in (["pytest", "-q", *tests], ["permspec", "run", "-k", "not law", "-n", "1"]):
        subprocess.run([*old, *words], env=os.environ | {"PYTHONPATH": str(CHECKOUT)}, check=True)
