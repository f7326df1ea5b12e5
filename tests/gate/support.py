"""A user's folder with a few cases and a scripted engine."""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import yaml

from permspec.cli import cli

ENGINE = f"python:{Path(__file__).with_name('engines.py')}:Scripted"
STORED = Path(__file__).with_name("stored")
LAW = "an-mcp-rule-matches-whole-server-and-tool-names"

CASES = """\
version: 1
cases:
  - id: push
    behaviour: git.push
    cite: permissions § Bash
    tier: documented
    since: 2.1.257
    settings: {project: {deny: [Bash(git push *)], allow: [Bash(git *)]}}
    probes:
      plain: {bash: git push, expect: deny}
      longer: {bash: git push origin main, expect: deny}
      control: {bash: git fetch, expect: allow}
  - id: push-twin
    behaviour: npm.test
    cite: permissions § Bash
    tier: documented
    mode: dontAsk
    settings: {project: {allow: [Bash(npm test)]}}
    probes:
      plain: {bash: npm test, expect: allow}
      quirk: {bash: npm  test, expect: allow, tier: observed}
      surprise: {bash: npm ci, expect: deny, docs_say: ask}
"""

RIGHT = {
    "git push": "deny",
    "git push origin main": "deny",
    "git fetch": "allow",
    "npm test": "allow",
    "npm  test": "allow",
    "npm ci": "deny",
}

HOSTILE = (
    "</script><img src=x onerror=window.hacked=1>]]>&amp; \x1b[2J\x07\r\n```\n"
    "# [link](https://evil.test) | @someone `x` \u202e\ufffe\n::error::boo"
)


@dataclass
class Ran:
    status: int
    out: str
    err: str


class Project:
    def __init__(self, folder, capfd):
        self.folder, self._capfd = folder, capfd
        self.write("cases.yaml", CASES)
        self.script()

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def script(self, answers=None, **more):
        self.write("script.json", json.dumps({"answers": RIGHT | (answers or {}), **more}))

    def permspec(self, *arguments):
        """In this process, which saves a second for each run."""
        self._capfd.readouterr()
        status = cli.main(list(arguments), standalone_mode=False)
        return Ran(status or 0, *self._capfd.readouterr())

    def run(self, *arguments):
        return self.permspec("run", "--engine", ENGINE, "--cases", "cases.yaml", *arguments)

    def gate(self, *arguments):
        return self.run("--baseline", "baseline.yaml", *arguments)

    def suite(self, *arguments):
        return self.permspec("run", "--engine", ENGINE, *arguments)

    def run_law(self, *arguments):
        return self.suite("--id", LAW, *arguments)

    def command(self, *arguments):
        return [sys.executable, "-m", "permspec", "run", "--engine", ENGINE, *arguments]

    def spawn(self, *arguments, **options):
        done = subprocess.run(self.command(*arguments), capture_output=True, text=True, **options)
        return Ran(done.returncode, done.stdout, done.stderr)

    @property
    def baseline(self):
        return yaml.safe_load(self.read("baseline.yaml"))

    def take_calls(self):
        """The process id of each engine call since last time."""
        calls = self.read("calls.log").split()
        self.write("calls.log", "")
        return calls


def hostile_run(project, *arguments):
    """Hostile text in a command, a rule, a note, and all that an engine may say."""
    probes = {
        "wrong": {"bash": HOSTILE, "expect": "deny"},
        "crashes": {"bash": "crash", "expect": "deny"},
        "declined": {"bash": "decline", "expect": "deny"},
    }
    settings = {"user": {"deny": [f"Bash({HOSTILE})"]}}
    case = {"id": "hostile", "note": HOSTILE, "settings": settings, "probes": probes}
    project.write("cases.yaml", yaml.safe_dump({"version": 1, "cases": [case]}))
    answers = {"crash": "raise", "decline": "unsupported"}
    project.script(answers, name=HOSTILE, reason=f"{HOSTILE}\0\ud800")
    return project.run("-v", *arguments)
