"""Where Claude Code runs: a bubblewrap box whose whole file system is a scratch folder."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from permspec.system.scratch import scratch_folder

PYTHON = Path(sys.executable).resolve()

_SYSTEM = ("/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/nix/store")
_PROGRAM_FOLDERS = ("/usr/local/bin", "/usr/bin", "/bin")
_ISOLATION = ("--unshare-all", "--die-with-parent", "--uid", "1000", "--gid", "1000")


def boxed(root: Path, cwd: str, readable: Iterable[Path], writable: Iterable[str]) -> list[str]:
    """The command line that starts a program with `root` as its `/` and no network."""
    argv = [str(shutil.which("bwrap")), *_ISOLATION, "--bind", str(root), "/"]
    mounted: list[Path] = []
    for path in (*map(Path, _SYSTEM), Path(sys.base_prefix).resolve(), PYTHON, *readable):
        if not path.exists() or any(map(path.is_relative_to, mounted)):
            continue
        mounted.append(path)
        if path.is_symlink():
            argv += ["--symlink", os.path.relpath(path.resolve(), path.parent), str(path)]
        else:
            argv += ["--ro-bind", str(path), str(path)]
    for folder in writable:
        # A project in /usr/src must show as its mirror, not as the real one.
        if any(map(Path(folder).is_relative_to, mounted)):
            argv += ["--bind", f"{root}{folder}", folder]
    return [*argv, "--proc", "/proc", "--dev", "/dev", "--chdir", cwd]


def covering(stand_ins: Iterable[Path]) -> list[str]:
    """Options that put each stand-in in the place of the system's program of that name."""
    return [
        word
        for stand_in in stand_ins
        for folder in _PROGRAM_FOLDERS
        if (program := Path(folder, stand_in.name)).exists()
        for word in ("--ro-bind", str(stand_in), str(program.resolve()))
    ]


@cache
def why_no_box() -> str | None:
    """None if bubblewrap works here."""
    if shutil.which("bwrap") is None:
        return "bubblewrap is not installed"
    with scratch_folder() as root:
        argv = [*boxed(Path(root), "/", (), ()), str(PYTHON), "-I", "-S", "-c", ""]
        trial = subprocess.run(argv, env={}, capture_output=True, text=True, check=False)
    return f"bubblewrap fails here ({trial.stderr.strip()})" if trial.returncode else None


def remedy() -> str:
    """How to get a working bubblewrap on this machine."""
    if sys.platform != "linux":
        return "Run permspec on Linux, or in a Linux container that allows user namespaces."
    return (
        "Install it (`sudo apt-get install bubblewrap`) and allow it user namespaces. On Ubuntu "
        "24.04 and later, save `abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) "
        "{ userns, }` as /etc/apparmor.d/bwrap and run `sudo systemctl reload apparmor`."
    )
