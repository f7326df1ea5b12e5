"""Installing into the cache, with a stand-in for npm."""

import os
import shutil

import pytest

from permspec.engines.claude_code.install import KEPT_RELEASES, install_release
from permspec.model.errors import EngineUnavailableError

PROGRAM = "node_modules/@anthropic-ai/claude-code-test/claude"
NPM = f"""#!/bin/sh
case "$*" in
  *dist-tags.latest*) echo 9.0.2 ;;
  *dist-tags.stable*) echo 9.0.1 ;;
  *@9.9.9*) sleep 600 & sleep 600 ;;
  install*) mkdir -p $(dirname {PROGRAM}); echo program > {PROGRAM}; chmod +x {PROGRAM} ;;
esac
"""


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    (tmp_path / "npm").write_text(NPM)
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setenv("PERMSPEC_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.mark.parametrize(("channel", "version"), [("latest", "9.0.2"), ("stable", "9.0.1")])
def test_a_channel_stands_for_its_release(cache, channel, version):
    program = install_release(channel)
    program.release()
    assert program.argv == (str(cache / "claude-code" / version / PROGRAM),)


@pytest.mark.parametrize(
    "damage",
    [
        lambda entry: (entry / PROGRAM).unlink(),
        lambda entry: (entry / PROGRAM).write_text("cut"),
        lambda entry: (entry / PROGRAM).chmod(0o644),
        lambda entry: (shutil.rmtree(entry), entry.mkdir()),
        lambda entry: (shutil.rmtree(entry), entry.touch()),
    ],
    ids=["missing", "cut short", "not executable", "emptied", "a file"],
)
def test_a_damaged_entry_is_named_with_a_remedy_that_works(cache, damage):
    install_release("9.0.1").release()
    damage(entry := cache / "claude-code/9.0.1")
    with pytest.raises(EngineUnavailableError) as raised:
        install_release("9.0.1")
    assert f"cache may be damaged: remove {entry}," in str(raised.value)
    entry.rename(cache / "removed")
    install_release("9.0.1").release()


def test_a_file_in_the_place_of_the_cache_is_named_and_kept(cache):
    cache.write_text("mine")
    with pytest.raises(EngineUnavailableError, match="set PERMSPEC_CACHE to a folder"):
        install_release("9.0.1")
    assert cache.read_text() == "mine"


def test_making_room_spares_the_users_folders_and_ends_a_removal_cut_short(cache):
    theirs = {f"1.0.{patch}" for patch in range(KEPT_RELEASES + 1)}
    for name in (*theirs, ".evicted-1.1.0-99"):
        (cache / "claude-code" / name / "files").mkdir(parents=True)
    install_release("9.0.1").release()
    assert {path.name for path in cache.glob("claude-code/*/")} == theirs | {"9.0.1"}


def test_an_npm_that_hangs_is_ended_and_leaves_no_entry(cache, monkeypatch):
    monkeypatch.setenv("PERMSPEC_INSTALL_TIMEOUT", "1")
    with pytest.raises(EngineUnavailableError, match="did not finish within 1 s"):
        install_release("9.9.9")
    assert list(cache.glob("claude-code/*/")) == []
