"""What the settings say about the Bash sandbox, once their scopes are weighed."""

from typing import NamedTuple

from permspec.model.calls import Json
from permspec.reference.any_json import as_object, as_texts
from permspec.reference.settings import OWN_SCOPES, Settings

ALWAYS_WRITABLE = (
    "/tmp/claude",
    "~/.npm/_logs",
    "/dev/null",
    "/dev/stdout",
    "/dev/stderr",
    "/dev/tty",
)


class Sandbox(NamedTuple):
    auto_allows: bool
    allows_retry: bool
    """Whether `dangerouslyDisableSandbox` is heeded."""
    excluded: list[str]
    writable: list[tuple[str, str]]
    """The entries of `filesystem.allowWrite`, each after its scope."""
    unwritable: list[tuple[str, str]]


def sandbox_of(settings: Settings) -> Sandbox | None:
    """None if it is off."""
    blocks = {
        scope: as_object(file["sandbox"])
        for scope, file in settings.files.items()
        if "sandbox" in file
    }
    if not blocks:
        return None

    def first(key: str, *scopes: str) -> object:
        held = (block for scope, block in blocks.items() if scope in scopes or not scopes)
        return next((block[key] for block in held if key in block), None)

    is_required = (
        first("allowUnsandboxedCommands", "managed", "cli") is False
        or as_object(first("network", "managed")).get("allowManagedDomainsOnly") is True
    )
    if first("enabled") is not True and not (is_required and first("enabled", *OWN_SCOPES) is True):
        return None
    loosening = {s: block for s, block in blocks.items() if s in OWN_SCOPES or not is_required}
    retry = "allowUnsandboxedCommands"
    return Sandbox(
        first("autoAllowBashIfSandboxed") is True,
        first(retry) is not False and first(retry, *OWN_SCOPES) is not False,
        [text for block in loosening.values() for text in as_texts(block.get("excludedCommands"))],
        [*(("user", path) for path in ALWAYS_WRITABLE), *_paths(loosening, "allowWrite")],
        _paths(blocks, "denyWrite"),
    )


def _paths(blocks: dict[str, Json], key: str) -> list[tuple[str, str]]:
    return [
        (scope, path.removesuffix("/**"))
        for scope, block in blocks.items()
        for path in as_texts(as_object(block.get("filesystem")).get(key))
    ]
