"""A run's random trials. Hypothesis draws them in a process of its own.

In the caller's, it would take up their profile and the constants of their modules, and leave its
folder in their project.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from permspec.model.errors import PermspecError
from permspec.strategies.families import FAMILIES
from permspec.strategies.scenario import Feature, Scenario
from permspec.system.cache import hypothesis_storage

_START = f"import sys; sys.path[:] = sys.argv[3:]; from {__name__} import main; main()"


@contextmanager
def drawing(count: int, seed: int) -> Iterator[Callable[[], list[Scenario]]]:
    """Starts at once. The function that it gives waits for the scenarios."""
    command = [sys.executable, "-c", _START, str(count), str(seed), *map(str, sys.path)]
    env, pipe = os.environ | hypothesis_storage(), subprocess.PIPE
    with subprocess.Popen(command, env=env, stdout=pipe, stderr=pipe, text=True) as process:
        try:
            yield lambda: _received(process)
        finally:
            process.kill()


def _received(process: subprocess.Popen[str]) -> list[Scenario]:
    printed, errors = process.communicate()
    if process.returncode:
        raise PermspecError(f"Hypothesis could not draw the random trials: {errors[-2000:]}")
    families = {family.name: family for family in FAMILIES}
    return [
        Scenario(families[family], tuple(map(Feature.parse, features)))
        for family, features in json.loads(printed.splitlines()[-1])
    ]


def main() -> None:
    from permspec.strategies.draws import any_scenarios, draw

    scenarios = draw(any_scenarios(), int(sys.argv[1]), int(sys.argv[2]))
    print(json.dumps([[one.family.name, list(map(str, one.features))] for one in scenarios]))
