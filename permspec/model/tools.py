"""The built-in tools, from the tools reference."""

from permspec.model.calls import PATH_FIELDS

FREE_TOOLS = frozenset({
    "Agent", "CronCreate", "CronDelete", "CronList", "EndConversation", "EnterPlanMode",
    "EnterWorktree", "ExitWorktree", "ListAgents", "ListMcpResourcesTool", "LSP",
    "PushNotification", "ReadMcpResourceTool", "RemoteTrigger", "ReportFindings",
    "ScheduleWakeup", "SendFeedback", "SendMessage", "SendUserFile", "SubagentHandback",
    "TaskCreate", "TaskGet", "TaskList", "TaskStop", "TaskUpdate", "TodoWrite", "ToolSearch",
    "WaitForMcpServers",
})  # fmt: skip
"""They run without approval."""

INTERACTIVE_TOOLS = frozenset({"AskUserQuestion", "ExitPlanMode"})
"""Their prompt is their purpose, so nothing approves them in advance."""

PRIMARY_FIELDS = {**PATH_FIELDS, "Bash": "command", "PowerShell": "command", "WebFetch": "url"}
"""The input that a tool's own kind of rule is about, and that no parameter rule can name."""

FORMER_NAMES = {"Task": "Agent", "KillShell": "TaskStop", "KillBash": "TaskStop"}

RETIRED_TOOLS = frozenset({"AgentOutputTool", "BashOutput", "TaskOutput"})

KNOWN_TOOLS = frozenset({
    *FREE_TOOLS, *INTERACTIVE_TOOLS, *PRIMARY_FIELDS, *RETIRED_TOOLS,
    "Artifact", "Cd", "Monitor", "ShareOnboardingGuide", "Skill", "WebSearch", "Workflow",
})  # fmt: skip
