"""Paths as text, and where their links lead. Nothing that the disk says is remembered."""

import os
import posixpath
import re
import stat
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import accumulate, takewhile

Tree = dict[str, "Tree"]

MOST_LINKS = 40
"""As many as Linux follows before it reports a loop."""

_WORTH_A_LISTING = 32
_DRIVE = re.compile(r"^([A-Za-z]):(?=/|$)")

exists = os.path.lexists
is_link = os.path.islink


def from_windows(path: str) -> str:
    r"""`C:\Users` as `/c/Users`, the form that rules are matched against."""
    return _DRIVE.sub(lambda drive: f"/{drive[1].lower()}", path.replace("\\", "/"))


def absolute(path: str, base: str, home: str) -> str:
    if path == "~" or path.startswith("~/"):
        path = home + path[1:]
    return "/" + posixpath.normpath(posixpath.join(base, path)).lstrip("/")


def segments(path: str) -> list[str]:
    return [segment for segment in path.split("/") if segment]


def is_within(path: str, directory: str) -> bool:
    return f"{path}/".startswith(directory.rstrip("/") + "/")


def spellings(path: str) -> list[str]:
    """An absolute path, each link that its last name leads through, and its real path."""
    hops = _hops(path)
    return [path, *filter(is_link, hops[1:-1]), *hops[1:][-1:]]


def real(path: str) -> str:
    return _hops(path)[-1]


def is_loop(path: str) -> bool:
    return len(_hops(path)) > MOST_LINKS


def _hops(path: str) -> list[str]:
    found = [path]
    followed = _follow_first_link(path)
    while followed and len(found) <= MOST_LINKS:
        found.append(absolute(followed, "/", "/"))
        followed = _follow_first_link(followed)
    return found


def has_dangling_link(path: str) -> bool:
    folders = accumulate(f"/{name}" for name in segments(path))
    return any(
        is_link(folder) and not exists(real(folder)) for folder in takewhile(exists, folders)
    )


def links_in(tree: Tree, root: str) -> Iterator[tuple[str, str]]:
    """The links among a tree of paths that starts at `root`, each with its real path."""
    waiting = [(root, tree)]
    while waiting:
        path, children = waiting.pop()
        if is_link(path):
            yield path, real(path)
        waiting += [(posixpath.join(path, n), children[n]) for n in _present(path, children)]


def _present(folder: str, names: Collection[str]) -> list[str]:
    if len(names) > _WORTH_A_LISTING:
        with suppress(OSError, ValueError):
            return [name for name in os.listdir(folder) if name in names]  # noqa: PTH208
    return [name for name in names if exists(f"{folder}/{name}")]


def _follow_first_link(path: str) -> str | None:
    # A `..` in a link's target counts only after the links before it, so it is kept until then.
    walked, names = "/", path.split("/")
    for position, name in enumerate(names):
        if not name:
            continue
        parent, walked = walked, posixpath.normpath(posixpath.join(walked, name))
        try:
            mode = os.lstat(walked).st_mode
        except (OSError, ValueError):
            return None
        if stat.S_ISLNK(mode):
            target = os.readlink(walked)  # noqa: PTH115 - a Path would drop `.` and `//`
            return posixpath.join(parent, target, *names[position + 1 :])
    return None
