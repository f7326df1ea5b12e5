"""The events of the hooks reference."""

GUARD_EVENTS = ("PreToolUse", "PermissionRequest")
"""Their hooks can refuse a call, so Claude Code uses no file in which one of them is broken."""

TOOL_EVENTS = (*GUARD_EVENTS, "PostToolUse", "PostToolUseFailure", "PermissionDenied")
"""Their matchers are tried on the name of a tool."""

EVENTS = (
    *TOOL_EVENTS, "ConfigChange", "CwdChanged", "DirectoryAdded", "Elicitation",
    "ElicitationResult", "FileChanged", "InstructionsLoaded", "MessageDisplay", "Notification",
    "PostCompact", "PostModelSwitch", "PostToolBatch", "PreCompact", "PreModelSwitch",
    "SessionEnd", "SessionStart", "Setup", "Stop", "StopFailure", "SubagentStart", "SubagentStop",
    "TaskCompleted", "TaskCreated", "TeammateIdle", "UserPromptExpansion", "UserPromptSubmit",
    "WorktreeCreate", "WorktreeRemove",
)  # fmt: skip
