"""Paths that no allow rule and no mode but bypass opens for writing."""

import re

from permspec.reference import paths

DIRECTORIES = (
    ".git", ".config/git", ".vscode", ".idea", ".husky", ".lefthook", ".cargo", ".devcontainer",
    ".yarn", ".mvn", ".claude",
)  # fmt: skip

FILES = frozenset({
    ".gitconfig", ".gitmodules",
    ".bashrc", ".bash_profile", ".bash_login", ".bash_aliases", ".bash_logout",
    ".zshrc", ".zprofile", ".zshenv", ".zlogin", ".zlogout", ".profile", ".envrc",
    ".npmrc", ".yarnrc", ".yarnrc.yml", ".pnp.js", ".pnp.cjs", ".pnp.loader.mjs", ".pnp.data.json",
    ".pnpmfile.cjs", ".pnpmfile.mjs", "bunfig.toml", ".bunfig.toml",
    ".bazelrc", ".bazelversion", ".bazeliskrc",
    ".pre-commit-config.yaml", ".pre-commit-config.yml",
    *(
        f"{name}{variant}.{extension}"
        for name in ("lefthook", ".lefthook", ".config/lefthook")
        for variant in ("", "-local")
        for extension in ("yml", "yaml", "toml", "json", "jsonc")
    ),
    "gradle-wrapper.properties", "maven-wrapper.properties",
    ".devcontainer.json", ".ripgreprc", "pyrightconfig.json", ".mcp.json", ".claude.json",
})  # fmt: skip

INSTRUCTIONS = ("CLAUDE.md", "agents", "commands", "plugins", "rules", "skills")

_ENDINGS = tuple(f"/{name}/" for name in FILES)
_WORKTREES = "/.claude/worktrees/"
_SETTINGS = "/.claude/settings"
_SETTINGS_FILE = re.compile(r"/\.claude/settings(\.local)?\.json$", re.IGNORECASE)

_INVISIBLE = re.compile("[\u200c-\u200f\u202a-\u202e\u206a-\u206f\ufeff]")
"""Some file systems ignore these in a name."""

_WINDOWS_ALIAS = re.compile(
    r"~\d | [.\s\ufeff](/|$) | \.(con|prn|aux|nul|com[1-9]|lpt[1-9])$", re.IGNORECASE | re.VERBOSE
)
"""A short name, a dot or space that Windows would drop, or a device."""

_OWN_AT_HOME = {
    "Read": re.compile(r"/\.claude/(tasks|teams|agent-memory)(/.*)?"),
    "Edit": re.compile(r"/\.claude/agent-memory/.*\.md"),
}
_CONFIGURING = frozenset(
    {"skills", "agents", "commands", "hooks", "objects", "refs", "config", "head"}
)
"""Folders with which a memory could pass for Claude Code's configuration, or for a repository."""
_OWN_IN_PROJECT = re.compile(r"/\.claude/(agent-memory(-local)?/.*\.md|launch\.json)")


def is_protected(path: str) -> bool:
    # By way of upper case, a dotless i or a long s is folded too.
    folded = _INVISIBLE.sub("", f"{path}/").upper().lower().replace(_WORKTREES, "/")
    in_directory = any(f"/{directory}/" in folded for directory in DIRECTORIES)
    return in_directory or folded.endswith(_ENDINGS) or is_ambiguous(path)


def is_ambiguous(path: str) -> bool:
    """Whether Windows could take the path for another. It is asked on every platform."""
    return bool(_WINDOWS_ALIAS.search(path))


def settings_files(cwd: str, home: str) -> list[str]:
    return [f"{home}{_SETTINGS}.json", f"{cwd}{_SETTINGS}.json", f"{cwd}{_SETTINGS}.local.json"]


def is_settings_file(path: str) -> bool:
    return bool(_SETTINGS_FILE.search(path))


def is_instruction(path: str, home: str) -> bool:
    """Whether the file instructs Claude, which exempts it from the block on outside reads."""
    return any(paths.is_within(path, f"{home}/.claude/{name}") for name in INSTRUCTIONS)


def project_folder(root: str, home: str) -> str:
    """Where Claude Code keeps the transcripts and the memory of a repository."""
    return f"{home}/.claude/projects/{re.sub('[^A-Za-z0-9]', '-', root)}"


def is_memory(path: str, project: str) -> bool:
    """Whether it is a note in the project's memory, and no file that would configure anything."""
    note = path.removeprefix(f"{project}/memory")
    configures = is_protected(note) or not _CONFIGURING.isdisjoint(paths.segments(note.lower()))
    return path.startswith(f"{project}/memory/") and note.endswith(".md") and not configures


def is_own_file(tool: str, path: str, cwd: str, home: str) -> bool:
    """Whether Claude Code keeps the file for itself, and so uses it without approval."""
    places = ((home, _OWN_AT_HOME[tool]), (cwd, _OWN_IN_PROJECT))
    return any(path.startswith(start) and own.fullmatch(path, len(start)) for start, own in places)
