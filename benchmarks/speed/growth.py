"""How time and memory grow when an input becomes ten times its size."""

import json
import tracemalloc
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed import workload
from benchmarks.speed.timing import side_by_side, timed
from permspec import PINNED_RELEASE
from permspec.casefile import load_cases
from permspec.engines import open_engine
from permspec.engines.python import ObjectEngine
from permspec.engines.server import serve
from permspec.gate.answers import Entry
from permspec.gate.baseline import Baseline, load_baseline, save_baseline
from permspec.model.calls import Json, Request
from permspec.model.digest import digest
from permspec.reference import decide
from permspec.settings.found import given_settings
from permspec.suite.asking import Asker
from permspec.suite.calls import trial_call
from permspec.suite.causes import CauseFinder
from permspec.suite.concluding import calls_for_causes
from permspec.suite.diagnosis import explain_fixed
from permspec.suite.examining import Examiner
from permspec.suite.fixed import fixed_trials
from permspec.suite.options import Options
from permspec.suite.plan import make_plan
from permspec.system.yamlfile import dump_yaml

Job = Callable[[], object]

_serial = count()


def rows() -> Iterator[tuple[str, ...]]:
    with TemporaryDirectory() as folder:
        path = Path(folder, "input")
        inputs: dict[str, tuple[int, Callable[[int], Job]]] = {
            "Parts in a command": (50, _chain),
            "Nested substitutions": (10, _nesting),
            "Characters of a near miss against 50 stars": (999, _near_miss),
            "Rules in a settings file, read and asked once": (2_000, partial(_settings_file, path)),
            "Cases in a file": (1_000, partial(_case_file, path)),
            "Bytes in a protocol line": (1_000_000, _protocol_line),
            "Answers in a baseline, written and read": (4_000, partial(_baseline, path)),
            "Trials asked of an engine that allows all, and their causes": (400, _causes),
        }
        for name, (size, prepare) in inputs.items():
            sizes = size, 10 * size
            small, large = side_by_side(5, *(partial(_seconds, prepare, n) for n in sizes))
            less, more = (_peak_bytes(prepare(n)) for n in sizes)
            yield name, f"{size:,} → {10 * size:,}", f"{large / small:.1f}", f"{more / less:.1f}"


def _seconds(prepare: Callable[[int], Job], size: int) -> float:
    return timed(prepare(size))


def _peak_bytes(job: Job) -> int:
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def _decision(command: str, settings: Json) -> Job:
    command += f" {next(_serial)}"  # the last few parse trees are kept
    request = Request("Bash", {"command": command}, {"user": settings}, cwd="/p", home="/h")
    return partial(decide, request)


def _chain(parts: int) -> Job:
    return _decision(" && ".join(f"frob {n}" for n in range(parts)), workload.settings(50))


def _nesting(depth: int) -> Job:
    return _decision("frob $(" * depth + "frob" + ")" * depth, workload.settings(50))


def _near_miss(length: int) -> Job:
    return _decision("a" * length, {"permissions": {"deny": [f"Bash({'a*' * 50}b)"]}})


def _settings_file(path: Path, rules: int) -> Job:
    settings = workload.settings(rules)
    settings["permissions"]["deny"].append(f"Bash(unseen{next(_serial)})")  # defeats the cache
    path.write_text(json.dumps(settings), encoding="utf-8")
    return lambda: _decision(
        "frob && zap", *given_settings([path]).local_request().settings.values()
    )()


def _case_file(path: Path, cases: int) -> Job:
    probes = {"only": {"bash": "frob", "expect": "ask"}}
    listed = [{"id": f"case-{number}", "probes": probes} for number in range(cases)]
    path.write_text(dump_yaml({"version": 1, "cases": listed}), encoding="utf-8")
    return partial(load_cases, [path])


def _protocol_line(length: int) -> Job:
    call = {"tool": "Write", "input": {"file_path": "/p/notes", "content": "x" * length}}
    line = json.dumps({"op": "evaluate", "settings": {}, "cwd": "/p", "home": "/h", **call})
    return partial(serve, open_engine("reference"), BytesIO(line.encode()), BytesIO())


def _baseline(path: Path, answers: int) -> Job:
    record = {digest(str(number).encode()): Entry("ask", True) for number in range(answers)}

    def write_and_read() -> Baseline:
        save_baseline(path, replace(Baseline(), answers=record, release=PINNED_RELEASE))
        return load_baseline(path)

    return write_and_read


class _AllowsAll:
    def evaluate(self, request: Json) -> Json:
        return {"decision": "allow"}


def _causes(trials: int) -> Job:
    plan, scenarios = make_plan(Options()), [one.scenario for one in fixed_trials()[:trials]]

    def ask_and_explain() -> object:
        with Asker([ObjectEngine(_AllowsAll)]) as asker:
            examiner = Examiner(plan, asker)
            calls = examiner.examine(list(map(trial_call, scenarios)))
            return explain_fixed(calls, CauseFinder(examiner, calls_for_causes(trials)))

    return ask_and_explain
