"""Runs the user's npm, so that their registry, proxy and certificates apply."""

import shutil
from pathlib import Path

from permspec.engines.installer import run_installer
from permspec.model.errors import EngineUnavailableError


def npm(*arguments: str, cwd: Path | None = None) -> str:
    program = shutil.which("npm")
    if program is None:
        raise EngineUnavailableError("this engine is installed with npm: install Node.js first")
    done = run_installer(
        [program, *arguments, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"],
        cwd,
    )
    if done.returncode:
        lines = [line.removeprefix("npm error ") for line in done.stderr.splitlines()[:2]]
        raise EngineUnavailableError(f"npm {' '.join(arguments)} failed: {'; '.join(lines)}")
    return done.stdout
