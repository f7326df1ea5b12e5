"""A user's real settings files, read as Claude Code reads them."""

from permspec.reference.settings_file.read import (
    SKIPPED,
    STRING,
    SettingsFile,
    SkippedFileError,
    load_settings,
    read_settings,
    settings_from,
)
from permspec.reference.settings_file.scopes import managed_files, managed_files_in, scope_contents

__all__ = [
    "SKIPPED",
    "STRING",
    "SettingsFile",
    "SkippedFileError",
    "load_settings",
    "managed_files",
    "managed_files_in",
    "read_settings",
    "scope_contents",
    "settings_from",
]
