"""The files that a run can write, by the flag that asks for each."""

from pathlib import Path

from permspec.model.records import Run
from permspec.report.badge import badge_endpoint, badge_svg
from permspec.report.junit import junit_xml
from permspec.report.markdown import markdown_summary
from permspec.report.stored import dump_run


def render(run: Run, flag: str, path: Path) -> str:
    formats = {
        "json": dump_run,
        "junit": junit_xml,
        "markdown": markdown_summary,
        "badge": badge_endpoint if path.suffix == ".json" else badge_svg,
    }
    return formats[flag](run)
