"""The real Claude Code as an engine. docs/releases.md says how it is asked and kept harmless."""

import sys
from pathlib import Path

from permspec.model.engine import DEFAULT_TIMEOUT, Engine
from permspec.model.errors import EngineUnavailableError
from permspec.model.versions import PINNED_RELEASE


def open_claude_code(spec: str = "claude-code", timeout: float = DEFAULT_TIMEOUT) -> Engine:
    """Start `claude-code`, `claude-code@VERSION` or `claude-code:PATH`."""
    if sys.platform == "win32":
        raise EngineUnavailableError("the claude-code engine needs Linux or macOS; try WSL")
    from permspec.engines.claude_code.engine import ClaudeCodeEngine
    from permspec.engines.claude_code.install import install_release, program_at

    choice = spec.removeprefix("claude-code") or f"@{PINNED_RELEASE}"
    program = program_at(Path(choice[1:])) if choice[0] == ":" else install_release(choice[1:])
    try:
        return ClaudeCodeEngine(program, timeout)
    except BaseException:
        program.release()
        raise
