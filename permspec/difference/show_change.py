"""A change of settings for a terminal, a job summary and a script."""

from collections.abc import Iterator, Sequence

from permspec.model.calls import Json, unsure_text
from permspec.model.text import counted
from permspec.report.markdown_text import markdown_code, markdown_words
from permspec.settings.change.compare import Change, Effects, Moved
from permspec.settings.change.edits import Edit

JSON_VERSION = 1

_UNJUDGED = "Changed, but no decision shows how; review these"
_MOST_ROWS = 200
"""A job summary may not pass 1 MiB."""


def lines(effects: Effects) -> Iterator[str]:
    for title, changes in _sections(effects):
        yield f"{title}:"
        for change in changes:
            yield f"  {_place(change.edit)}: {change.edit.what}{_share(change)}"
            yield f"    {_move(change.witness):<13}  {change.witness.call}{_when(change.witness)}"
    yield from [f"{_UNJUDGED}:"] if effects.unjudged else []
    yield from (f"  {_place(edit)}: {edit.what}" for edit in effects.unjudged)
    yield from (f"note: {note}" for note in _notes(effects))
    yield summary(effects)


def markdown(effects: Effects) -> str:
    parts = ["## Permission settings", markdown_words(summary(effects))]
    for title, changes in _sections(effects):
        rows = ["| Change | Where | Decision | Witness |", "|---|---|---|---|"]
        for change in changes[:_MOST_ROWS]:
            edit, witness = change.edit, change.witness
            what = markdown_code(f"{edit.what:.300}") + _share(change)
            call = markdown_code(f"{witness.call!s:.300}") + markdown_words(_when(witness))
            rows.append(f"| {what} | {markdown_code(_place(edit))} | {_move(witness)} | {call} |")
        parts += [f"### {title}", "\n".join(rows)]
        parts += [f"And {len(changes) - _MOST_ROWS} more."] if changes[_MOST_ROWS:] else []
    if unjudged := effects.unjudged[:_MOST_ROWS]:
        listed = (f"- {markdown_code(f'{_place(edit)}: {edit.what:.300}')}" for edit in unjudged)
        parts += [f"### {_UNJUDGED}", "\n".join(listed)]
    parts += [f"Note: {markdown_words(note)}" for note in _notes(effects)]
    return "\n\n".join(parts) + "\n\n"


def document(effects: Effects) -> Json:
    return {
        "version": JSON_VERSION,
        "looser": list(map(_change_to_json, effects.going(looser=True))),
        "stricter": list(map(_change_to_json, effects.going(looser=False))),
        "unjudged": list(map(_edit_to_json, effects.unjudged)),
        "without_effect": list(map(_edit_to_json, effects.idle)),
        "calls": effects.calls,
        "real_calls": dict(effects.real_calls),
        "complete": not effects.gaps,
        "notes": [*effects.gaps, *effects.notes],
    }


def summary(effects: Effects) -> str:
    looser, stricter = (len(effects.going(looser=is_so)) for is_so in (True, False))
    said = f"{looser} looser, {stricter} stricter"
    said += f", {len(effects.unjudged)} to review" if effects.unjudged else ""
    said += f"; {counted(effects.calls, 'call')} derived from the settings"
    if real := effects.real_calls:
        said += f"; of your {counted(real.total(), 'call')}, {real['looser']:,} get looser"
        said += f" and {real['stricter']:,} stricter"
    return said


def _sections(effects: Effects) -> list[tuple[str, Sequence[Change]]]:
    both = (("Loosens", effects.going(looser=True)), ("Tightens", effects.going(looser=False)))
    return [(title, changes) for title, changes in both if changes]


def _notes(effects: Effects) -> Iterator[str]:
    yield from (f"{gap}, so a change may be missing" for gap in effects.gaps)
    if effects.idle and not effects.gaps:
        named = "; ".join(edit.what for edit in effects.idle[:3]) + "; …" * len(effects.idle[3:4])
        yield f"no decision changes by {counted(len(effects.idle), 'edit')}: {named}"
    yield from effects.notes


def _place(edit: Edit) -> str:
    return f"{edit.path}:{edit.line}"


def _share(change: Change) -> str:
    return f" ({change.real_calls:,} of your calls)" if change.real_calls else ""


def _move(moved: Moved) -> str:
    return f"{moved.before.decision} -> {moved.after.decision}"


def _when(moved: Moved) -> str:
    mode, flags, hooks = moved.launch
    said = [f"in {mode} mode"] if mode else []
    said += [f"with --allowedTools '{rule}'" for rule in flags.get("allowed_tools", ())]
    said += [f"if a {hook['scope']} hook says {hook['decision']}" for hook in hooks]
    said += [unsure_text(v.decision, v.unsure) for v in (moved.before, moved.after) if v.unsure]
    return f"  ({'; '.join(said)})" if said else ""


def _edit_to_json(edit: Edit) -> Json:
    return {"change": edit.what, "rule": edit.rule, "file": str(edit.path), "line": edit.line}


def _change_to_json(change: Change) -> Json:
    call, launch, before, after = change.witness
    witness = {**call._asdict(), **launch._asdict(), "unsure": before.unsure or after.unsure}
    witness |= {"before": before.decision, "after": after.decision}
    return _edit_to_json(change.edit) | {"witness": witness, "real_calls": change.real_calls}
