"""A hook runs in a scratch project and home, so the user's own files need their full paths."""

import os
import re
import shlex
from contextlib import suppress
from pathlib import Path
from string import Template

from permspec.model.errors import EngineUnavailableError

_SHELL_WORD = re.compile(r"""(?:[^\s'"\\;|&<>()]|\\.|'[^']*'|"(?:\\.|[^"\\])*")+""")
_SCRIPT = re.compile(r"[\w$~{}/.-]+\.(py|sh|[cm]?js|ts|rb|pl)")
_PROJECT_SETTINGS = re.compile(r"(\./)?\.claude/settings(\.local)?\.json")


def anchored(command: str) -> str:
    """The command, with each word that names one of the user's files as an absolute path."""
    return _SHELL_WORD.sub(lambda word: _anchored_word(word[0]), command)


def _anchored_word(word: str) -> str:
    text = shlex.split(word)[0]
    is_script = _SCRIPT.fullmatch(text)
    variables = {**os.environ, "CLAUDE_PROJECT_DIR": str(Path.cwd())}
    with suppress(OSError, RuntimeError):
        path = Path(Template(text).safe_substitute(variables)).expanduser().absolute()
        if path.is_file() and (is_script or os.access(path, os.X_OK)):
            return shlex.quote(str(path))
        # Settings, and data named through HOME or CLAUDE_PROJECT_DIR, are the case's own.
        if (text.startswith(("$", "~")) and not is_script) or _PROJECT_SETTINGS.fullmatch(text):
            return word
        if path.is_file() or ("/" in text and path.is_dir()):
            return shlex.quote(str(path))
        if text.endswith(".py") and is_script:
            # Python would exit with 2, which from a hook means deny.
            raise EngineUnavailableError(f"the hook's file {path} does not exist")
    return word
