import os
import subprocess
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from permspec import decide
from permspec.engines.workspace import Workspace
from permspec.model.calls import Request
from permspec.model.errors import PermspecError
from permspec.system.scratch import scratch_folder


@pytest.fixture
def workspace():
    with Workspace() as opened:
        yield opened
    assert not opened.root.exists()


def test_placeholders_become_real_directories_but_shell_variables_stay(workspace):
    placed = workspace.place(Request("Bash", {"command": "cat {home}/a ${home}"}))
    assert Path(placed.cwd).is_dir()
    assert placed.input["command"] == f"cat {placed.home}/a ${{home}}"
    assert workspace.unplace(placed.input["command"]) == "cat {home}/a ${home}"


def test_a_request_sees_its_own_files_and_no_earlier_ones(workspace):
    files, links = {"{outside}/a/b": "text"}, {"{project}/link": "{outside}/a"}
    placed = workspace.place(Request("Bash", {}, files=files, links=links))
    assert Path(placed.cwd, "link/b").read_text() == "text"
    workspace.place(Request("Bash", {}))
    assert sorted(path.name for path in workspace.root.rglob("*")) == ["home", "outside", "project"]


def test_a_link_cannot_lead_the_layout_out(workspace, tmp_path):
    links = {"{project}/out": str(tmp_path), "{project}/out/planted": "x"}
    with pytest.raises(PermspecError, match="lies outside"):
        workspace.place(Request("Bash", {}, links=links))
    assert not any(tmp_path.iterdir())


def git(folder, *arguments, home=os.devnull):
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "GIT_CONFIG_NOSYSTEM": "1"}
    done = subprocess.run(["git", *arguments], cwd=folder, env=env, capture_output=True, text=True)
    return done.stdout


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


REPOSITORY = {"root": "{project}", "tracked": ["{project}/a"]}


def test_tracked_files_are_in_the_index_and_names_are_no_patterns(workspace):
    files = {"{project}/src/b": "", "{project}/other": ""}
    tracked = ["{project}/src", "{project}/o*", "{project}/-n"]
    placed = workspace.place(
        Request("Bash", {}, files=files, git=REPOSITORY | {"tracked": tracked})
    )
    assert git(placed.cwd, "ls-files").split() == ["-n", "o*", "src/b"]


@pytest.mark.parametrize(
    ("config", "links"),
    [
        ("{project}/.git/config", {}),
        ("{project}/elsewhere", {"{project}/.git/config": "../elsewhere"}),
        ("{home}/.gitconfig", {}),
        ("{outside}/git/config", {"{home}/.config": "{outside}"}),
    ],
)
def test_no_git_configuration_of_a_case_runs_a_command(workspace, tmp_path, config, links):
    files = {config: f"[core]\nfsmonitor = touch {tmp_path}/ran\n"}
    placed = workspace.place(Request("Bash", {}, files=files, links=links, git=REPOSITORY))
    assert git(placed.cwd, "status", "--short", home=placed.home).startswith("A  a")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("way", ["link", "gitfile", "commondir", "objects", "index"])
def test_a_case_cannot_touch_an_outside_repository(workspace, tmp_path, way):
    (tmp_path / "theirs").touch()
    git(tmp_path, "init")
    git(tmp_path, "add", "theirs")
    before, theirs = contents(tmp_path), f"{tmp_path}/.git"
    layout = {
        "link": {"links": {"{project}/.git": theirs}},
        "gitfile": {"files": {"{project}/.git": f"gitdir: {theirs}"}},
        "commondir": {"files": {"{project}/.git/commondir": theirs}},
    }.get(way, {"links": {f"{{project}}/.git/{way}": f"{theirs}/{way}"}})
    with suppress(PermspecError):
        workspace.place(Request("Bash", {}, git=REPOSITORY, **layout))
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", ["a b", "é", "a[1]", ".vscode", "repository/tmp"])
def test_the_folders_avoid_a_tmpdir_that_would_change_answers(tmp_path, monkeypatch, name):
    (tmp_path / "repository/.git").mkdir(parents=True)
    (tmp_path / name).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / name))
    with Workspace() as opened:
        assert not opened.root.is_relative_to(tmp_path)


def test_the_drawn_name_of_a_workspace_decides_nothing():
    rules = [f"Bash(*{word}*)" for word in ("-f", "-r", "-X", "-9", "rm -", "y", "7", "_")]
    request = Request(
        "Bash", {"command": "cat {project}/a"}, {"user": {"permissions": {"deny": rules}}}
    )
    for _ in range(50):
        with Workspace() as opened:
            command = opened.place(request).input["command"].replace(str(opened.root.parent), "")
            assert decide(replace(opened.place(request), input={"command": command})).rule is None
            assert opened.root.stat().st_mode & 0o077 == 0


def test_a_plain_tmpdir_is_used(monkeypatch):
    with scratch_folder() as plain:
        monkeypatch.setattr(tempfile, "tempdir", plain)
        with Workspace() as opened:
            assert opened.root.parent == Path(plain)
