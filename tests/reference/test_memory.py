"""The memory folder is named after the project's path, so no case file can spell it."""

from dataclasses import replace

import pytest

from permspec.engines import open_engine
from permspec.model.calls import Request

FOLDER = "/home/dev/.claude/projects/-srv-my-shop-v2"
NOTE = f"{FOLDER}/memory/MEMORY.md"
BLOCKS = dict.fromkeys(
    ("blockReadsOutsideWorkingDirectories", "blockWritesOutsideWorkingDirectories"), True
)


def call(tool, target, **permissions):
    given = {"command": target} if tool == "Bash" else {"file_path": target}
    given |= {"content": "x"} if tool == "Write" else {}
    settings = {"user": {"permissions": permissions}}
    return Request(tool, given, settings, cwd="/srv/my_shop.v2", home="/home/dev")


ANSWERS = [
    (call("Read", NOTE), "allow"),
    (call("Write", NOTE), "allow"),
    (call("Read", f"{FOLDER}/transcript.jsonl"), "allow"),
    (call("Bash", f"cat {NOTE}"), "allow"),
    (call("Bash", f"echo a > {NOTE}"), "allow"),
    (replace(call("Write", NOTE), mode="plan"), "allow"),
    (call("Write", NOTE, **BLOCKS), "allow"),
    (call("Bash", f"cat {NOTE}", **BLOCKS), "allow"),
    (call("Write", f"{FOLDER}/memory/run.sh"), "ask"),
    (call("Write", f"{FOLDER}/memory/skills/a.md"), "ask"),
    (call("Write", f"{FOLDER}/memory/.git/a.md"), "ask"),
    (call("Write", f"{FOLDER}/a.md"), "ask"),
    (call("Read", f"{FOLDER}x/memory/a.md"), "ask"),
    (call("Write", NOTE, ask=["Edit(~/.claude/**)"]), "ask"),
    (call("Read", NOTE, deny=["Read(~/.claude/**)"]), "deny"),
    (replace(call("Read", NOTE), flags={"restricted": True}), "deny"),
]


@pytest.mark.parametrize("spec", ["reference", pytest.param("claude-code", marks=pytest.mark.real)])
def test_a_project_reads_its_own_folder_and_writes_notes_there(spec):
    requests, expected = zip(*ANSWERS, strict=True)
    with open_engine(spec, timeout=60) as engine:
        assert tuple(answer.decision for answer in engine.evaluate_many(requests)) == expected
