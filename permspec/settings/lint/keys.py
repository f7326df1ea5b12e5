"""Keys that Claude Code passes over: misspelt, in the wrong object or in the wrong file."""

from collections.abc import Iterator
from dataclasses import replace

from permspec.model.settings.shapes import At, spelt
from permspec.model.settings.stray_hooks import stray_hooks
from permspec.settings.lint.findings import Finding, Judge, finding_at
from permspec.settings.lint.hooks import event_witness
from permspec.settings.lint.locks import (
    is_in_force,
    is_restriction,
    leaves,
    lock_witness,
    scopes_reading,
    value_at,
)
from permspec.settings.lint.lost import list_meant_by, rules_in, with_lost_rules
from permspec.settings.lint.spelling import BLOCKS, meant_place, unknown_keys
from permspec.settings.stack import Layer


def unread_keys(judge: Judge, layer: Layer) -> Iterator[Finding]:
    # Lists of rules and hooks that have strayed have findings of their own.
    strays = {fault.at[:depth] for fault in stray_hooks(layer.file.contents) for depth in (1, 2)}
    for at, siblings in unknown_keys(layer.file.contents):
        if at in strays or (at[:-1] in BLOCKS[:2] and list_meant_by(str(at[-1]))):
            continue
        if meant := meant_place(at, siblings):
            yield _with_losses(judge, layer, _renaming(layer, at, meant), at, meant)
        elif at[:-1] in BLOCKS[1:]:
            message = f"Claude Code knows no '{at[-1]}' in {spelt(at[:-1])}, and passes over it"
            yield finding_at(layer, at, "unknown-key", message, "remove it, or correct its name")


def wrong_scopes(judge: Judge, layer: Layer) -> Iterator[Finding]:
    for at, value in leaves(layer.file.contents):
        scopes = scopes_reading(at, value)
        if layer.scope in scopes or not value:
            continue
        wanted = "managed settings" if scopes == ("managed",) else "user or managed settings"
        what = f"{spelt(at)} {value}" if at[-1] == "defaultMode" else spelt(at)
        message = f"{what} counts only in {wanted}, and this file's scope is {layer.scope}"
        fix = f"move it to {wanted}"
        finding = finding_at(layer, at, "wrong-scope", message, fix)
        finding = _with_losses(judge, layer, finding, at, at)
        if layer.scope == "cli":  # which is only what a file of any other name is taken for
            fix += f"; if this file is deployed as such, name it managed={layer.file.path}"
            finding = replace(finding, fix=fix, weakens=False)
        yield finding


def _renaming(layer: Layer, at: At, meant: At) -> Finding:
    if at[:-1] == meant[:-1]:
        message = f"Claude Code knows no {spelt(at)}, and passes over all that it holds"
        return finding_at(layer, at, "misspelt-key", message, f'write "{meant[-1]}"')
    home = f"inside {spelt(meant[:-1])}" if meant[:-1] else "at the top level"
    here = f"inside {spelt(at[:-1])}" if at[:-1] else "at the top level"
    if scopes_reading(meant, None) == ("managed",) and layer.scope != "managed":
        home += " of a managed file"
    message = f"'{at[-1]}' has no effect {here}"
    return finding_at(layer, at, "misplaced-key", message, f'put "{meant[-1]}" {home}')


def _with_losses(judge: Judge, layer: Layer, finding: Finding, at: At, meant: At) -> Finding:
    """The finding with the gravest thing that is lost under the key."""
    losses = [finding]
    for below, value in leaves(value_at(layer.file.contents, at)):
        written, place = (*at, *below), (*meant, *below)
        if place[:-1] == ("permissions",) and (kind := list_meant_by(str(place[-1]))):
            losses.append(with_lost_rules(judge, finding, rules_in(kind, value)))
            continue
        witness = lock_witness(judge, layer.scope, written, place, value)
        if place[:-1] == ("hooks",):
            witness = event_witness(judge, layer.scope, str(written[-1]), str(place[-1]), value)
        weakens = is_restriction(place, value) and not is_in_force(judge, place, value)
        losses.append(replace(finding, witness=witness, weakens=weakens))
    return max(losses, key=lambda loss: (loss.weakens, loss.witness is not None))
