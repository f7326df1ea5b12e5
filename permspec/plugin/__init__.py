"""The pytest plugin. It adds options to every run, and acts only where the suite is collected."""

from pathlib import Path

import pytest

from permspec.plugin.options import add_options
from permspec.system.bundled import CONFORMANCE_DIR


def pytest_addoption(parser: pytest.Parser) -> None:
    add_options(parser.getgroup("permspec").addoption)


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config: pytest.Config) -> int | None:
    paths = (config.invocation_params.dir / argument for argument in config.args)
    if config.option.help or config.option.version or not any(map(_reaches_suite, paths)):
        return None
    from permspec.plugin.startup import start

    return start(config)


def _reaches_suite(argument: Path) -> bool:
    path = Path(str(argument).split("::")[0]).resolve()
    return path.is_relative_to(CONFORMANCE_DIR) or CONFORMANCE_DIR.is_relative_to(path)
