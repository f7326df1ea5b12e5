"""Whole processes, as a user starts them."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.speed import workload
from benchmarks.speed.timing import Ratio, process_time, side_by_side


def check() -> Ratio:
    with TemporaryDirectory() as folder:
        settings = Path(folder, "settings.json")
        settings.write_text(json.dumps(workload.settings(50)), encoding="utf-8")
        program = Path(sys.executable).with_name("permspec")
        argv: list[str | Path] = [
            program,
            "check",
            "--settings",
            settings,
            *workload.commands(1, 50),
        ]
        ours, bare = side_by_side(
            31,
            lambda: process_time(argv),
            lambda: process_time([sys.executable, "-c", "import yaml"]),
        )
    against = '`python -c "import yaml"`'
    return Ratio("`permspec check`, whole process", against, ours, bare, 4, is_speedup=False)
