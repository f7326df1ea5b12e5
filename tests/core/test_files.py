"""A report replaces a file, and nothing that only looks like one."""

import os
import stat
import subprocess
import sys

import pytest

from permspec.system.files import write_atomically

WRITE = """
import pathlib, sys
from permspec.system.files import write_atomically
print("printed")
write_atomically(pathlib.Path(sys.argv[1]), "report\\n")
"""


@pytest.mark.parametrize(
    ("words", "logged"),
    [
        ("/dev/stdout >> log", "earlier printed report"),
        ("/dev/stdout > log", "printed report"),
        ("/dev/stdout | cat >> log", "earlier printed report"),
        ("/dev/stderr 2>> log", "earlier report"),
        ("/dev/fd/3 3>> log", "earlier report"),
    ],
)
def test_a_report_to_a_descriptor_joins_what_is_there(tmp_path, words, logged):
    (tmp_path / "log").write_text("earlier\n")
    command = ["sh", "-c", f'"$0" -c "$1" {words}', sys.executable, WRITE]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert (tmp_path / "log").read_text().split() == logged.split()


def test_a_fifo_is_written_to_and_stays(tmp_path):
    os.mkfifo(fifo := tmp_path / "fifo")
    with os.fdopen(os.open(fifo, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(fifo, "report")
        assert reader.read() == b"report"
    assert fifo.is_fifo()


def test_a_device_is_written_to_and_stays(tmp_path):
    ours, device = os.openpty()
    (link := tmp_path / "terminal").symlink_to(os.ttyname(device))
    write_atomically(link, "report")
    assert (os.read(ours, 6), link.is_char_device()) == (b"report", True)
    os.close(ours)
    os.close(device)


def test_a_private_file_stays_private(tmp_path):
    (path := tmp_path / "result.json").touch(0o600)
    write_atomically(path, "new")
    assert (path.read_text(), stat.S_IMODE(path.stat().st_mode)) == ("new", 0o600)
