"""The PowerShell with which Claude Code parses a command of its PowerShell tool."""

import os
import shutil
from functools import cache
from pathlib import Path

from permspec.engines.installer import run_installer
from permspec.model.errors import EngineUnavailableError
from permspec.system.cache import announce, installed

VERSION = "7.6.6"
VARIABLE = "PERMSPEC_PWSH"

ENVIRONMENT = {
    "CLAUDE_CODE_USE_POWERSHELL_TOOL": "1",
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
    "POWERSHELL_TELEMETRY_OPTOUT": "1",
    "POWERSHELL_UPDATECHECK": "Off",
}

_INSTALLERS = ("micromamba", "mamba", "conda")


def why_no_powershell() -> str | None:
    if os.environ.get(VARIABLE) or _installer():
        return None
    return f"needs PowerShell: install micromamba, which fetches it, or set {VARIABLE} to a pwsh"


@cache
def powershell() -> Path:
    """The program, in the folder that holds all it needs."""
    if not (chosen := os.environ.get(VARIABLE)):
        return installed(f"powershell/{VERSION}", _download) / "powershell" / "pwsh"
    program = Path(shutil.which(chosen) or chosen).resolve()
    if not program.with_name("pwsh.dll").is_file():
        raise EngineUnavailableError(f"{VARIABLE} must name the pwsh that lies beside pwsh.dll")
    return program


def _installer() -> str | None:
    return next(filter(None, map(shutil.which, _INSTALLERS)), None)


def _download(folder: Path) -> None:
    announce(f"installing PowerShell {VERSION} from conda-forge (once, about 200 MB) ...")
    options = ["-q", "-y", "--override-channels", "-c", "conda-forge", "-p", f"{folder}/env"]
    done = run_installer([str(_installer()), "create", *options, f"powershell={VERSION}"])
    if done.returncode:
        raise EngineUnavailableError(f"PowerShell cannot be installed: {done.stderr[-300:]}")
    (folder / "env" / "powershell").rename(folder / "powershell")
    shutil.rmtree(folder / "env")
