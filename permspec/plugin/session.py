"""Runs the suite once for all that pytest selected. Each test then shows its part of the record."""

import sys
from collections.abc import Callable, Generator
from typing import Any

import pytest

from permspec.conformance.law import Law
from permspec.model.cases import Case
from permspec.model.errors import COULD_NOT_RUN, INTERRUPTED, PermspecError
from permspec.model.records import Check, Run
from permspec.model.text import visible
from permspec.report.failures import failure_text
from permspec.report.formats import render
from permspec.report.terminal import terminal_lines
from permspec.suite import running
from permspec.suite.plan import Plan
from permspec.system.files import write_atomically

REPORT_FLAGS = ("json", "junit", "markdown", "badge")

_FINISHED = (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.NO_TESTS_COLLECTED)


class SuiteSession:
    def __init__(self, config: pytest.Config, plan: Plan) -> None:
        self._config, self._plan = config, plan
        self._run: Run | None = None
        self._checks: dict[str, Check] = {}
        self._fatal: PermspecError | None = None
        self._told: set[str] = set()
        """Tests whose failure the summary tells, so that pytest need not."""
        self._written: list[str] = []

    @pytest.fixture
    def show_result(self) -> Callable[[str], None]:
        return lambda name: _pass_or_fail(self._checks[name])

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "show_result" in metafunc.fixturenames:
            is_law = "law" in metafunc.fixturenames
            subjects = self._plan.laws if is_law else self._plan.cases
            metafunc.parametrize("law" if is_law else "case", subjects, ids=lambda one: one.id)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        kept: list[pytest.Item] = []
        left_out: list[pytest.Item] = []
        for item in items:
            subject = _subject(item)
            if subject is None:
                kept.append(item)
            elif isinstance(subject, Case | Law):  # not pytest's stand-in for "no laws"
                item.extra_keyword_matches.add(subject.behaviour or "own")
                (kept if self._plan.selects(subject) else left_out).append(item)
        self._config.hook.pytest_deselected(items=left_out)
        items[:] = kept

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool | None:
        if self._config.option.collectonly or session.testsfailed:
            return None
        subjects = {item.nodeid: one.id for item in session.items if (one := _subject(item))}
        try:
            engine = self._config.option.engine
            self._run = running.carry_out(self._plan, engine, set(subjects.values()))
        except PermspecError as error:
            self._fatal = error
            return True
        self._checks, self._told = {check.id: check for check in self._run.checks}, set(subjects)
        # A run that stopped at its first failure has no record of the rest.
        unasked = {node for node, name in subjects.items() if name not in self._checks}
        session.items[:] = [item for item in session.items if item.nodeid not in unasked]
        return None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        if (
            call.excinfo
            and isinstance(call.excinfo.value, pytest.fail.Exception)
            and _subject(item)
        ):
            # No trace is shown for a wrong answer, but pytest would read all its sources.
            call.excinfo.traceback = call.excinfo.traceback[-1:]
        return (yield)

    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        most = self._config.option.maxfail
        if self._fatal:
            session.exitstatus = COULD_NOT_RUN
        elif self._run and (exitstatus in _FINISHED or (most and session.testsfailed >= most)):
            session.exitstatus = int(bool(session.testsfailed or not self._run.passed))
            self._write_reports(session, self._run)
        elif exitstatus == pytest.ExitCode.INTERRUPTED and session.testscollected:
            self._run, session.exitstatus = None, INTERRUPTED

    def _write_reports(self, session: pytest.Session, run: Run) -> None:
        if terminal := self._config.pluginmanager.get_plugin("terminalreporter"):
            terminal.ensure_newline()  # a report may go to the same stream
        try:
            for flag in REPORT_FLAGS:
                if path := getattr(self._config.option, flag):
                    write_atomically(path, render(run, flag, path))
                    self._written.append(visible(f"Wrote {path}"))
        except PermspecError as error:
            self._fatal, session.exitstatus = error, COULD_NOT_RUN

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_terminal_summary(
        self, terminalreporter: pytest.TerminalReporter
    ) -> Generator[None, None, None]:
        stats = terminalreporter.stats
        failed = {kind: reports for kind, reports in stats.items() if kind == "failed"}
        for kind, reports in failed.items():
            stats[kind] = [report for report in reports if report.nodeid not in self._told]
        yield
        stats.update(failed)
        if self._run:
            self._show(terminalreporter, self._run)

    def _show(self, terminal: pytest.TerminalReporter, run: Run) -> None:
        # `permspec run` starts one step quieter than pytest.
        usual = -1 if self._config.option.noconftest else 0
        for text, style in terminal_lines(run, verbose=self._config.get_verbosity() > usual):
            if style == "title":
                terminal.write_sep("=", text, bold=True)
            else:
                terminal.write_line(text, **({style: True} if style else {}))
        for line in self._written:
            terminal.write_line(line)

    def pytest_unconfigure(self) -> None:
        if self._fatal:
            print(error_text(self._fatal), file=sys.stderr)


def error_text(error: PermspecError) -> str:
    return "\n".join(map(visible, f"permspec: {error}".splitlines()))


def _pass_or_fail(check: Check) -> None:
    if check.blocks:
        pytest.fail(failure_text(check), pytrace=False)
    if check.skipped:
        pytest.skip(visible(check.skipped))
    if any(probe.failed for probe in check.probes):
        pytest.xfail("known, or not gated")


def _subject(item: pytest.Item) -> Any:
    if not isinstance(item, pytest.Function) or "show_result" not in item.fixturenames:
        return None
    return next(iter(item.callspec.params.values()))
