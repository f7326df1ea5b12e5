"""Workspace trust: what a repository supplies may restrict at once, and grants only later."""

from pathlib import PurePosixPath

from permspec.model.calls import Request
from permspec.reference import paths
from permspec.reference.any_json import as_texts
from permspec.reference.settings import LOCAL_FILE, REPOSITORY_SCOPES


def withheld_scopes(request: Request) -> tuple[str, ...]:
    """The scopes whose allow rules and additional directories wait for trust."""
    if request.trusted:
        return ()
    root = repository_root(request.cwd) or request.cwd
    if root in request.trusted_dirs:
        return ()
    tracked = f"{root}/{LOCAL_FILE}" in as_texts(request.git.get("tracked"))
    return REPOSITORY_SCOPES if tracked or paths.is_link(f"{root}/.claude") else ("project",)


def repository_root(directory: str) -> str | None:
    folders = PurePosixPath(directory, ".git").parents
    return next((str(folder) for folder in folders if paths.exists(f"{folder}/.git")), None)
