import json

import pytest
from click.testing import CliRunner

from permspec import PINNED_RELEASE
from permspec.cli import cli
from permspec.engines.claude_code.install import install_release
from permspec.settings import found
from permspec.system.cache import cache_dir


class Machine:
    """A scratch home, project and managed folder, so that no test sees the real ones."""

    def __init__(self, root):
        self.root, self.home, self.project = root, root / "home", root / "work" / "project"
        self.managed = root / "managed"

    def write(self, path, other=None, **permissions):
        path = self.project / path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"permissions": permissions} | (other or {}), indent=2))
        return path

    def trust(self, folder=None, state=None):
        projects = {str(folder or self.project): {"hasTrustDialogAccepted": True}}
        ((state or self.home) / ".claude.json").write_text(json.dumps({"projects": projects}))

    def run(self, *arguments):
        return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)

    def check(self, *arguments):
        result = self.run("check", "--json", *arguments)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    def lint(self, *arguments):
        result = self.run("lint", "--json", *arguments)
        return result.exit_code, json.loads(result.stdout)["findings"]


@pytest.fixture
def machine(tmp_path, monkeypatch, request):
    if request.node.get_closest_marker("real"):
        install_release(PINNED_RELEASE).release()  # while npm still has the true home
    machine = Machine(tmp_path.resolve())
    machine.home.mkdir()
    machine.project.mkdir(parents=True)
    monkeypatch.setenv("PERMSPEC_CACHE", str(cache_dir()))
    monkeypatch.setenv("HOME", str(machine.home))
    monkeypatch.delenv("CLAUDE_CONFIG_DIR", raising=False)
    monkeypatch.setattr(found, "MANAGED_DIR", machine.managed)
    monkeypatch.chdir(machine.project)
    return machine
