import shlex

import click
import pytest
from click.testing import CliRunner

from permspec.cli import COMMANDS, cli


@pytest.mark.parametrize("name", COMMANDS)
def test_help_explains_each_option_and_spec_and_gives_an_example(name):
    command = cli.get_command(click.Context(cli), name)
    shown = CliRunner().invoke(cli, [name, "--help"]).stdout
    options = [option for option in command.params if isinstance(option, click.Option)]
    assert [o.name for o in options if not o.help or o.help.startswith("[")] == []
    assert ("SPEC" in shown) == ("python:MODULE:NAME" in shown)
    usage, _, examples = shown.partition("For example:")
    flags = [word for word in shlex.split(examples) if word.startswith("-")]
    assert f"permspec {name} " in examples
    assert [flag for flag in flags if flag not in usage] == []
