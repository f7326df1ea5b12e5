"""Turns pytest's options into a plan, before anything is collected."""

import sys
import traceback
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

import pytest

from permspec.gate.baseline import answers_path
from permspec.model.errors import COULD_NOT_RUN, INTERRUPTED, FileError, PermspecError
from permspec.plugin.session import REPORT_FLAGS, SuiteSession, error_text
from permspec.suite.options import Options
from permspec.suite.plan import make_plan
from permspec.system.collector import rare_collections
from permspec.system.files import is_stream
from permspec.system.stopping import interruptible


def start(config: pytest.Config) -> int | None:
    """An exit status if the run cannot start."""
    given = config.option
    # pytest's own JUnit file depends on time and order, so its flag gives ours instead.
    if getattr(given, "xmlpath", None):
        given.junit, given.xmlpath = given.junit or Path(given.xmlpath), None
    until_the_end = ExitStack()
    config.add_cleanup(until_the_end.close)
    until_the_end.enter_context(interruptible())
    until_the_end.enter_context(rare_collections())
    try:
        _check_outputs(given)
        config.pluginmanager.register(SuiteSession(config, make_plan(_options(config))))
    except PermspecError as error:
        print(error_text(error), file=sys.stderr)
        return COULD_NOT_RUN
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception:
        # A bug of ours. Left to Python, it would exit with 1, which means "does not conform".
        traceback.print_exc()
        return pytest.ExitCode.INTERNAL_ERROR
    return None


def _options(config: pytest.Config) -> Options:
    given = config.option
    return Options(
        engine_timeout=given.engine_timeout,
        capabilities=given.capabilities or (),
        hook_alone=given.hook_alone,
        workers=_take_workers(config),
        cases=given.cases or (),
        run_hooks=given.run_hooks,
        ids=given.id or (),
        areas=given.area or (),
        tiers=given.tier or (),
        profile=given.profile,
        seed=given.seed,
        counterexamples=given.counterexamples,
        stop_at_first_failure=given.maxfail == 1,
        baseline=given.baseline,
        update_baseline=given.update_baseline,
        accept_looser=given.accept_looser,
        gate_observed=given.gate_observed,
        permissive_only=given.permissive_only,
    )


def _take_workers(config: pytest.Config) -> int:
    """Causes need all the answers in one place, so -n starts engines, not pytest's workers."""
    given = config.option
    count = getattr(given, "numprocesses", None) or len(getattr(given, "tx", ()))
    if count in ("auto", "logical"):
        count = config.hook.pytest_xdist_auto_num_workers(config=config)
    given.numprocesses, given.dist, given.tx = 0, "no", []
    return int(count) or 1


def _check_outputs(given: Namespace) -> None:
    """A slip of the hand must not cost a long run its report, or a report replace an input."""
    taken = {path.resolve(): "--cases" for path in given.cases or ()}
    if given.baseline:
        taken[answers_path(given.baseline).resolve()] = "--baseline"
    for flag in ("baseline", *REPORT_FLAGS):
        if (path := getattr(given, flag)) is None:
            continue
        if path.is_dir():
            raise FileError(path, None, f"is a folder, but --{flag} takes a file")
        if (other := taken.get(path.resolve())) and not is_stream(path):
            raise FileError(path, None, f"is given to both {other} and --{flag}")
        taken[path.resolve()] = f"--{flag}"
