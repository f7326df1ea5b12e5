"""Real directories for the placeholders of a case."""

import re
import shutil
from pathlib import Path
from typing import Self

from permspec.engines.layout import Layout
from permspec.model.calls import Request
from permspec.system.scratch import scratch_folder

FOLDERS = ("project", "home", "outside")

# `${home}` is the shell's, not ours.
_PLACEHOLDER = re.compile(r"(?<!\$)\{(project|home|outside)\}")


class Workspace:
    """One scratch root for a whole run, so that an engine may keep its process between cases."""

    def __init__(self) -> None:
        self._scratch = scratch_folder()
        self.root = Path(self._scratch.name)
        self._paths = {f"{{{folder}}}": f"{self.root}/{folder}" for folder in FOLDERS}
        self._laid_out: object = None

    def place(self, request: Request) -> Request:
        """The request with real paths. Its files are on disk until others take their place."""
        placed = request.map_text(self._fill)
        if (wanted := disk_state(placed)) != self._laid_out:
            self._laid_out = None
            for folder in (self.root / name for name in FOLDERS):
                # To remove a folder costs far more than to look into it.
                if not folder.is_dir() or any(folder.iterdir()):
                    shutil.rmtree(folder, ignore_errors=True)
                    folder.mkdir()
            Layout(self.root, str(self.root)).lay_out(placed)
            self._laid_out = wanted
        return placed

    def unplace(self, text: str) -> str:
        """Put the placeholders back, so that a report is the same from run to run."""
        for placeholder, path in self._paths.items():
            text = text.replace(path, placeholder)
        return text

    def _fill(self, text: str) -> str:
        if "{" not in text:
            return text
        # `cwd` and `home` are most often a placeholder and nothing else.
        return self._paths.get(text) or _PLACEHOLDER.sub(lambda match: self._paths[match[0]], text)

    def close(self) -> None:
        self._scratch.cleanup()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def disk_state(request: Request) -> object:
    """Equal for two requests that can share one layout on disk."""
    return request.cwd, request.home, request.files, request.links, request.git
