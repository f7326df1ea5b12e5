"""The settings before and after a change, from files or from a git revision."""

import os
import subprocess
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from permspec.model.errors import FileError, PermspecError
from permspec.model.limits import MIB, SETTINGS_FILE_BYTES
from permspec.reference.settings_file import SkippedFileError, settings_from
from permspec.reference.settings_file.scopes import DROP_INS, MANAGED_FILE
from permspec.settings.found import given_settings, scoped
from permspec.settings.stack import Layer, Stack
from permspec.system.scratch import scratch_folder

_PROJECT, _LOCAL = Path(".claude/settings.json"), Path(".claude/settings.local.json")


class Source(NamedTuple):
    scope: str
    path: Path
    revision: str | None = None


class Side(NamedTuple):
    sources: Sequence[Source]
    stack: Stack

    def project(self, cleanup: ExitStack) -> Path:
        """Where its hooks run: a revision's scripts are those of that revision."""
        revision = next(filter(None, (source.revision for source in self.sources)), None)
        if revision is None:
            return Path.cwd()
        scratch = Path(cleanup.enter_context(scratch_folder()))
        top, below = (
            _git("rev-parse", f"--show-{what}").strip() for what in ("toplevel", "prefix")
        )
        index = {"GIT_INDEX_FILE": str(scratch / "index")}
        _git("-C", top, "read-tree", revision, **index)
        _git("-C", top, "checkout-index", "--all", f"--prefix={scratch}/tree/", **index)
        (folder := scratch / "tree" / below).mkdir(parents=True, exist_ok=True)
        return folder


def read_sides(before: Sequence[str], after: Sequence[str], shared: Sequence[Path]) -> list[Side]:
    """Each name is a file, `REVISION:FILE`, or a revision, which stands for the other's files."""
    old, new = ([_source(name) for name in names] for names in (before, after))
    files = [one for one in new or old if one.path.name] or [o for o in old if o.path.name]
    files = [one._replace(revision=None) for one in files or _usual_files()]
    if not after and not any(source.revision for source in old):
        raise PermspecError("--before FILE needs --after FILE")
    old, new = _of_files(old, files), _of_files(new, files) or files
    # A copy such as old.json has no scope of its own, and must be read as its twin is.
    for n, (one, other) in enumerate(zip(old, new, strict=False) if len(old) == len(new) else ()):
        scope = one.scope if other.scope == "cli" else other.scope
        if "cli" in (one.scope, other.scope):
            old[n], new[n] = one._replace(scope=scope), other._replace(scope=scope)
    common = given_settings(shared)
    common.require_readable()
    stacks = [_stack(mine, theirs, common) for mine, theirs in ((old, new), (new, old))]
    if all(len(stack.layers) + len(stack.skipped) == len(common.layers) for stack in stacks):
        raise PermspecError(f"{files[0].path} is on neither side; name the settings with --after")
    return [Side(*side) for side in zip((old, new), stacks, strict=True)]


def _usual_files() -> list[Source]:
    """A local file counts only if it is committed: any other is one person's."""
    local = [Source("local", _LOCAL)] if _git("ls-files", "--", str(_LOCAL)) else []
    return [Source("project", _PROJECT), *local]


def _source(name: str) -> Source:
    scope, path = scoped(Path(name))
    if os.path.exists(path):  # noqa: PTH110 - unlike Path's, it takes any text
        return Source(scope, path)
    stated = name[: len(scope) + 1] if name.startswith(f"{scope}=") else ""
    revision, _, file = name.removeprefix(stated).partition(":")
    if not _is_revision(revision):
        if name.endswith(".json") and not file:
            return Source(scope, path)
        hint = "in CI, the checkout must fetch it"
        raise PermspecError(f"'{name}' is neither a file nor a git revision; {hint}")
    if not file:
        return Source(scope, Path(), revision)
    # As in git, such a path starts at the repository's root unless it starts with a dot.
    up = "" if file.startswith(("./", "../")) else _git("rev-parse", "--show-cdup").strip()
    return Source(*scoped(Path(stated + up + file)), revision)


def _of_files(sources: Sequence[Source], files: Sequence[Source]) -> list[Source]:
    return [
        found._replace(revision=source.revision)
        for source in sources
        for found in ([source] if source.path.name else files)
    ]


def _stack(sources: Sequence[Source], others: Sequence[Source], common: Stack) -> Stack:
    layers, skipped = list(common.layers), list(common.skipped)
    # Against a revision, a file that is missing on one side was added or deleted.
    may_lack = any(source.revision for source in (*sources, *others))
    for scope, path, revision in sources:
        if revision is None and may_lack and not path.exists():
            continue
        if revision is None:
            stack = given_settings([Path(f"{scope}={path}")])
            layers, skipped = [*layers, *stack.layers], [*skipped, *stack.skipped]
        for name, text in _texts_at(revision, scope, path) if revision else ():
            try:
                layers.append(Layer(scope, settings_from(name, text, scope == "managed")))
            except SkippedFileError as error:
                skipped.append((scope, error))
    return Stack(tuple(layers), tuple(skipped), True, {})


def _texts_at(revision: str, scope: str, path: Path) -> list[tuple[Path, str]]:
    names = [path]
    if scope == "managed" and (path.name == MANAGED_FILE or path.suffix != ".json"):
        folder = path.parent if path.name in (MANAGED_FILE, DROP_INS) else path
        listed = _git("ls-tree", "-z", "--name-only", revision, "--", f"{folder / DROP_INS}/")
        drop_ins = sorted(Path(name) for name in listed.split("\0") if name.endswith(".json"))
        names = [*([folder / MANAGED_FILE] * (path.name != DROP_INS)), *drop_ins]
    top, found = _git("rev-parse", "--show-toplevel").strip(), []
    for name in (name for name in names if not name.name.startswith(".") or name == path):
        inside = Path(os.path.relpath(name.absolute().parent.resolve() / name.name, top))
        if inside.parts[0] == "..":
            raise FileError(name, None, f"lies outside the repository, so {revision} has none")
        wanted = f"{revision}:{inside.as_posix()}"
        head, _, text = _git("cat-file", "--batch", "--follow-symlinks", ask=wanted).partition("\n")
        if len(text) > SETTINGS_FILE_BYTES:
            raise FileError(wanted, None, f"is larger than {SETTINGS_FILE_BYTES // MIB} MiB")
        if head.split()[1:2] == ["blob"]:
            found.append((Path(wanted), text.removeprefix("\ufeff")))
        elif not head.endswith(" missing"):
            raise FileError(wanted, None, "is a folder, or a link that leaves the repository")
    return found


def _is_revision(name: str) -> bool:
    try:
        return not name.startswith("-") and bool(_git("rev-parse", "--verify", f"{name}^{{tree}}"))
    except PermspecError:
        return False


def _git(*arguments: str, ask: str = "", **env: str) -> str:
    # Without the override, the repository's own configuration could name a program to run.
    argv = ["git", "-c", "core.fsmonitor=false", *arguments]
    try:
        done = subprocess.run(
            argv, input=f"{ask}\n".encode(), capture_output=True, env=os.environ | env, check=False
        )
    except (OSError, ValueError) as error:
        raise PermspecError(f"git cannot be run: {error}") from error
    if done.returncode:
        raise PermspecError(f"git: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout.decode(errors="replace")
