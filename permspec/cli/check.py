"""`permspec check`: one call, its decision and the reasons."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click

from permspec.cli.help import epilog
from permspec.model.calls import MODES, PATH_FIELDS, unsure_text
from permspec.model.text import visible
from permspec.model.tools import KNOWN_TOOLS
from permspec.settings.decider import Decider
from permspec.settings.decision import Explained, Reason, explain
from permspec.settings.examples import MAIN_FIELDS, Call
from permspec.settings.found import find_settings, given_settings
from permspec.settings.notes import notes_on, unrun_note
from permspec.settings.stack import Stack

JSON_VERSION = 1


@click.command(
    "check",
    epilog=epilog("check 'npm test && git push --force'", "check --tool Read .env", specs=True),
)
@click.argument("words", nargs=-1, metavar="COMMAND")
@click.option(
    "--settings",
    "files",
    type=click.Path(path_type=Path),
    multiple=True,
    help="Use this file in place of your own settings. Repeatable.",
)
@click.option(
    "--mode",
    type=click.Choice((*MODES, "manual")),
    help="The permission mode at launch. [default: from the settings]",
)
@click.option(
    "--tool",
    default="Bash",
    show_default=True,
    help="The tool that is called. For a file tool or WebFetch, COMMAND is the path or URL.",
)
@click.option("--input", "fields", metavar="JSON", help="The tool's input, or more fields of it.")
@click.option(
    "--trusted/--untrusted",
    default=None,
    help="Whether you have trusted this folder. [default: as Claude Code recorded it]",
)
@click.option(
    "--calls",
    type=click.Path(path_type=Path),
    multiple=True,
    help="Decide all calls of these JSON lines, session transcripts or folders of them.",
)
@click.option("--all", "in_full", is_flag=True, help="With --calls: show the rare causes too.")
@click.option("--run-hooks", is_flag=True, help="Start the settings' own command hooks.")
@click.option(
    "--engine",
    "spec",
    metavar="SPEC",
    default="reference",
    show_default=True,
    help="The engine that decides.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
def command(
    words: tuple[str, ...],
    files: tuple[Path, ...],
    mode: str | None,
    tool: str,
    fields: str | None,
    trusted: bool | None,
    calls: tuple[Path, ...],
    in_full: bool,
    run_hooks: bool,
    spec: str,
    as_json: bool,
) -> None:
    """Decide one call under your settings, and say why. The call is never run."""
    if calls and (words or fields):
        raise click.UsageError("give one call or --calls, not both")
    call = None if calls else _call(tool, words, fields)
    stack = given_settings(files) if files else find_settings()
    # A file that was asked for must count, and a broken managed one stops Claude Code itself.
    if files or any(scope == "managed" for scope, _ in stack.skipped):
        stack.require_readable()
    stack = stack if trusted is None else replace(stack, trusted=trusted)
    decider = Decider(stack, stack.local_request(), Path.cwd() if run_hooks else None)
    if call is None:
        click.echo(_many(decider, calls, mode, spec, in_full=in_full, as_json=as_json))
        return
    explained = explain(decider, call.under(decider.in_mode(mode)), spec)
    if as_json:
        click.echo(json.dumps(_document(stack, call, explained), indent=2))
    else:
        click.echo("\n".join(map(visible, _lines(stack, call, explained))))


def _many(
    decider: Decider,
    paths: Sequence[Path],
    mode: str | None,
    spec: str,
    *,
    in_full: bool,
    as_json: bool,
) -> str:
    # Imported here: one call needs none of this, and starts faster without it.
    from permspec.settings import prompts
    from permspec.settings.history import read_calls

    history, stack = read_calls(paths), decider.stack
    found = prompts.survey(decider, history, mode, spec)
    notes = [*history.notes, *notes_on(stack), *decider.hook_troubles()]
    notes += [] if decider.hooks else unrun_note(stack)
    if spec == "reference" and (unsure := sum(o.times for o in found.decided if o.verdict.unsure)):
        notes.append(f"the reference is unsure of {unsure:,} of them; try --engine claude-code")
    if as_json:
        document = {"version": JSON_VERSION, **prompts.document(found), "notes": notes}
        return json.dumps(document, indent=2)
    lines = [*prompts.lines(found, in_full=in_full), _set_up(stack, decider.mode(mode))]
    return "\n".join(map(visible, [*lines, *(f"note: {note}" for note in notes)]))


def _call(tool: str, words: tuple[str, ...], fields: str | None) -> Call:
    if tool not in KNOWN_TOOLS and not tool.startswith("mcp__"):
        tools = ", ".join([*MAIN_FIELDS, "mcp__SERVER__TOOL"])
        raise click.UsageError(f"no tool is called {tool!r}; the usual ones are {tools}")
    if words[1:]:
        raise click.UsageError("put the whole command in quotes, so that your shell leaves it be")
    if words and tool not in MAIN_FIELDS:
        raise click.UsageError(f"give the input of {tool} with --input")
    try:
        given = {**json.loads(fields or "{}")}
    except (ValueError, TypeError, RecursionError) as error:
        raise click.UsageError(f"--input must be a JSON object: {error}") from error
    if tool not in MAIN_FIELDS:
        return Call(tool, given)
    field = MAIN_FIELDS[tool][0]
    target = given.pop(field, words[0] if words else "." if field == "path" else None)
    if not isinstance(target, str) or not target.strip():
        raise click.UsageError(f"give the {field} to check")
    if tool in PATH_FIELDS and not target.startswith("~"):
        target = str(Path(target).absolute())
    return Call(tool, Call.on(tool, target).input | given)


def _lines(stack: Stack, call: Call, explained: Explained) -> Iterator[str]:
    whole = explained.reason
    yield f"{whole.decision}  {call}"
    for part in explained.parts:
        yield f"  {part.decision:<5}  {part.subcommand}"
        yield f"         {part}"
        yield from _nearest(part, 9)
    if not any(
        part.decision == whole.decision and str(part) == str(whole) for part in explained.parts
    ):
        yield f"  {'as a whole: ' if explained.parts else ''}{whole}"
        yield from _nearest(whole, 2)
    if explained.unsure:
        yield f"  {unsure_text(whole.decision, explained.unsure)}"
    if explained.removed:
        yield "  the tool is not offered to the model at all"
    yield _set_up(stack, explained.mode)
    yield from (f"note: {note}" for note in explained.notes)


def _set_up(stack: Stack, mode: str) -> str:
    files = ", ".join(str(file.path) for _, file in stack.layers) or "none found"
    return f"mode {mode}{'' if stack.trusted else ', untrusted folder'}; settings: {files}"


def _nearest(reason: Reason, indent: int) -> Iterator[str]:
    if miss := reason.nearest:
        yield f"{' ' * indent}nearest: {miss.entry.described}; {miss.why}"


def _document(stack: Stack, call: Call, explained: Explained) -> dict[str, object]:
    return {
        "version": JSON_VERSION,
        **call._asdict(),
        **explained.reason.to_json(),
        "removed": explained.removed,
        "unsure": explained.unsure,
        "subcommands": [part.to_json() for part in explained.parts],
        "engine": explained.engine,
        "mode": explained.mode,
        "trusted": stack.trusted,
        "files": [{"scope": scope, "file": str(file.path)} for scope, file in stack.layers],
        "notes": explained.notes,
    }
