"""The command that runs one failure again, from the same folder."""

import re
import shlex
import shutil
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from permspec.casefile import dump_cases
from permspec.conformance.law import Law
from permspec.model.engine import DEFAULT_TIMEOUT
from permspec.suite.calls import Call
from permspec.suite.checks import as_case
from permspec.suite.plan import Plan
from permspec.system.files import write_atomically

_LONGEST_NAME = 60


@dataclass(frozen=True)
class Replayer:
    plan: Plan
    spec: str

    def command(self, call: Call, *, law: Law | None = None, save: bool = True) -> str:
        """A trial is saved as a case file: under the name of `law`, or else of its features."""
        folder, subject = self.plan.options.counterexamples, law or call.subject
        if call.case:
            source = ["--cases", str(call.case.source)] if call.is_own else []
            observed = ["--gate-observed"] if call.tier == "observed" and not call.is_own else []
            return self._command(*observed, *source, "--id", call.case.id)
        if folder is None or not save:
            broken = law or next(iter(call.broken_laws or call.laws), None)
            drawn = ["--seed", str(self.plan.seed), "--profile", self.plan.options.profile]
            return self._command(*(["--id", broken.id] if broken else []), *drawn)
        words = "-".join(
            re.findall("[a-z0-9]+", f"{call.name:.{_LONGEST_NAME}} {call.key}".lower())
        )
        name = law.id if law else words
        path = Path(folder, f"{name}.yaml")
        write_atomically(path, dump_cases([as_case(call, name, subject)]))
        return self._command("--cases", str(path))

    def _command(self, *selection: str) -> str:
        options = self.plan.options
        words = [*_program(), "run", "--engine", self.spec]
        if options.capabilities:
            # Joined to its flag, since a list may start with a minus sign.
            words.append(f"--capabilities={','.join(options.capabilities)}")
        if options.engine_timeout != DEFAULT_TIMEOUT:
            words += ["--engine-timeout", f"{options.engine_timeout:g}"]
        words += ["--run-hooks"] if options.run_hooks else []
        return shlex.join([*words, *(["--hook-alone"] if options.hook_alone else []), *selection])


@cache
def _program() -> tuple[str, ...]:
    """The environment that runs the suite need not be the active one."""
    on_path = shutil.which("permspec")
    if on_path and Path(on_path).resolve().parent == Path(sys.executable).parent.resolve():
        return ("permspec",)
    return sys.executable, "-m", "permspec"
