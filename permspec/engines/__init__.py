"""Engines, by the SPEC that `--engine` takes."""

from difflib import get_close_matches

from permspec.engines.declared import read_capabilities
from permspec.model.engine import DEFAULT_TIMEOUT, Engine
from permspec.model.errors import EngineUnavailableError

THIRD_PARTY = ("qwen-code", "agentperm", "context-mode", "claude-code-acp")

_PUBLISHED_HOOKS = ("agentperm", "context-mode", "claude-code-acp")

_NAMES = ("reference", "claude-code", *THIRD_PARTY)
_FORMS = ("claude-code@VERSION", "python:MODULE:NAME", "exec:COMMAND", "hook:COMMAND")


def open_engine(
    spec: str,
    *,
    timeout: float = DEFAULT_TIMEOUT,
    capabilities: frozenset[str] | None = None,
    hook_alone: bool = False,
) -> Engine:
    """Start an engine. `capabilities` stands in for those that it would declare itself.

    With `hook_alone`, a hook is judged with none of Claude Code's rules behind it.
    """
    spec = spec.strip()
    if hook_alone and not (spec.startswith("hook:") or spec in _PUBLISHED_HOOKS):
        raise EngineUnavailableError(f"--hook-alone is for --engine hook:COMMAND, not {spec!r}")
    if not 0 < timeout <= 86_400:
        raise EngineUnavailableError(f"the time-out must be above 0 and at most a day: {timeout}")
    declared = read_capabilities(capabilities)
    engine = _start(spec, timeout, declared, hook_alone)
    if declared is not None and not spec.startswith("hook:"):
        engine.capabilities = declared
    return engine


def _start(spec: str, timeout: float, declared: frozenset[str] | None, hook_alone: bool) -> Engine:
    kind, _, rest = spec.partition(":")
    if spec == "reference":
        from permspec.engines.reference import ReferenceEngine

        return ReferenceEngine()
    if kind == "claude-code" or spec.startswith("claude-code@"):
        from permspec.engines.claude_code import open_claude_code

        return open_claude_code(spec, timeout)
    if spec in THIRD_PARTY:
        from permspec.engines.third_party import open_third_party

        return open_third_party(spec, timeout, hook_alone)
    if kind == "python":
        from permspec.engines.python import PythonEngine

        return PythonEngine(rest, timeout)
    if kind == "exec" and rest:
        from permspec.engines.executable import ExecEngine

        return ExecEngine(rest, timeout)
    if kind == "hook" and rest:
        from permspec.engines.hook import HookEngine

        return HookEngine(rest, timeout, declared, hook_alone)
    near = get_close_matches(spec, _NAMES, n=1, cutoff=0.7)
    advice = f"did you mean {near[0]}?" if near else f"use one of {', '.join(_NAMES + _FORMS)}"
    raise EngineUnavailableError(f"unknown engine {spec!r}: {advice}")
