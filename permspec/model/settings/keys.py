"""Every key of the settings reference, with its shape.

The reference gives the types. Which bad values are forgiven is measured on the pinned release:
`tests/settings/test_keys.py` asks it about each entry of this table.
"""

from collections.abc import Iterator

from permspec.model.calls import DECISIONS, MODES, Json
from permspec.model.settings.hooks import HOOKS
from permspec.model.settings.sandbox import SANDBOX
from permspec.model.settings.shapes import (
    FILLED,
    POSITIVE,
    SWITCH,
    TEXT,
    TEXTS,
    URL,
    At,
    Checked,
    Choice,
    Either,
    Fault,
    Forgiven,
    Kept,
    Lenient,
    ListOf,
    Number,
    Object,
    OrNull,
    Shape,
    Tagged,
    Text,
    Withheld,
    each,
    map_of,
)

DECIDING_KEYS = frozenset({
    "permissions", "allowManagedPermissionRulesOnly", "allowManagedHooksOnly", "autoMode",
    "disableAllHooks", "disableAutoMode", "useAutoModeDuringPlan", "sandbox",
})  # fmt: skip
"""Any other key bears on a decision only by voiding its file, or through a program."""

_DISABLE = Choice("disable")
_COUNT = Number(1, whole=True)
# Its members are not looked at. A bad rule costs only itself, and there may be thousands.
_LIST = Shape("a list in [ ]", lambda value: isinstance(value, list), [])

PERMISSIONS = Object({
    **dict.fromkeys(DECISIONS, Kept(_LIST)),
    "additionalDirectories": Kept(TEXTS),
    "defaultMode": Choice(*MODES, "manual"),
    **each(_DISABLE, "disableBypassPermissionsMode disableAutoMode"),
    **each(SWITCH, """blockReadsOutsideWorkingDirectories blockWritesOutsideWorkingDirectories
        denyInsteadOfPrompting"""),
})  # fmt: skip

_IN_GIT = each(TEXT, "ref path")
_SOURCE = Tagged("source", {
    "directory": Object({"path": TEXT}, ("path",)),
    "file": Object({"path": TEXT}, ("path",)),
    "github": Object({"repo": TEXT, **_IN_GIT}, ("repo",)),
    "git": Object({"url": TEXT, **_IN_GIT}, ("url",)),
    "url": Object({"url": URL, "headers": map_of(TEXT), "headersHelper": TEXT}, ("url",)),
    "npm": Object({"package": FILLED}, ("package",)),
    "settings": Object({"name": Text("a name without spaces", r"\S+"), "plugins": _LIST},
        ("name", "plugins")),
    "hostPattern": Object({"hostPattern": TEXT}, ("hostPattern",)),
    "pathPattern": Object({"pathPattern": TEXT}, ("pathPattern",)),
    "skills-dir": Object({}),
})  # fmt: skip


def _unknown_source(marketplace: Json, at: At) -> Iterator[Fault]:
    """The one fault of a marketplace that is not forgiven."""
    source = marketplace.get("source")
    if isinstance(source, dict) and isinstance(source.get("source"), str):
        yield from Choice(*_SOURCE.kinds).faults(source["source"], (*at, "source", "source"))


_MARKETPLACE = Forgiven(Object({"source": _SOURCE, "autoUpdate": SWITCH}, ("source",)))
_COMMAND = {"type": Choice("command"), "command": TEXT}
_EFFORT = Choice("low", "medium", "high", "xhigh")
_MOST_EFFORT = Choice(*_EFFORT.words, "max")
_OPTIONS = map_of(Either(TEXT, Number(), SWITCH, TEXTS))

# A bad value voids the file.
_STRICT = {
    "permissions": PERMISSIONS,
    "hooks": HOOKS,
    "sandbox": SANDBOX,
    **each(SWITCH, """
        allowAllClaudeAiMcps allowClaudeInChromeWithManagedMcp alwaysThinkingEnabled
        autoCompactEnabled autoScrollEnabled axScreenReader disableAllHooks emojiCompletionEnabled
        includeCoAuthoredBy includeGitInstructions prefersReducedMotion respectGitignore
        respondToBashCommands showClearContextOnPlanAccept showMessageTimestamps
        showThinkingSummaries showTurnDuration spinnerTipsEnabled
        switchModelsOnFlag syntaxHighlightingDisabled terminalProgressBarEnabled
        terminalTitleFromRename todoFeatureEnabled verbose wheelScrollAccelerationEnabled
        workflowKeywordTriggerEnabled wslInheritsWindowsSettings"""),
    **each(OrNull(SWITCH), """
        allowManagedHooksOnly allowManagedMcpServersOnly allowManagedPermissionRulesOnly
        autoContinueAtUsageLimit disableAgentView disableArtifact disableBundledSkills
        disableClaudeAiConnectors disableCommandPluginSources disableRemoteControl
        disableSideloadFlags disableSkillShellExecution disableWorkflows fastModePerSessionOptIn
        fileCheckpointingEnabled isolatePeerMachines skipAutoPermissionPrompt
        skipDangerousModePermissionPrompt skipWorkflowUsageWarning useAutoModeDuringPlan"""),
    **each(TEXTS, "allowedHttpHookUrls claudeMdExcludes companyAnnouncements"),
    **each(_COUNT, "cleanupPeriodDays skillListingMaxDescChars"),
    **each(Choice("first-wins", "merge"), "managedSourcesBehavior parentSettingsBehavior"),
    "attribution": Either(Object({"commit": TEXT, "pr": TEXT, "sessionUrl": SWITCH}), SWITCH),
    "autoMode": Object({
        **each(TEXTS, "allow environment hard_deny soft_deny"), "classifyAllShell": SWITCH
    }),
    "autoUpdatesChannel": Choice("latest", "stable"),
    "desktopSessionCleanupPeriodDays": Number(0, whole=True),
    "disableAutoMode": OrNull(_DISABLE),
    "disableDeepLinkRegistration": OrNull(Either(_DISABLE, SWITCH)),
    "feedbackDrafts": OrNull(Choice("notify", "quiet", "off")),
    "feedbackSurveyRate": Number(0, 1),
    "skillListingBudgetFraction": Shape(
        "a number above 0 and at most 1", lambda value: POSITIVE.fits(value) and value <= 1, 1
    ),
    "skillOverrides": map_of(Choice("on", "name-only", "user-invocable-only", "off")),
    "spinnerVerbs": Object(
        {"mode": Choice("append", "replace"), "verbs": TEXTS}, ("mode", "verbs")
    ),
    "tui": Choice("default", "fullscreen"),
    "workflowSizeGuideline": Choice("unrestricted", "small", "medium", "large"),
    "worktree": Object({
        "baseRef": Choice("fresh", "head"), "bgIsolation": Forgiven(Choice("worktree", "none")),
        "location": Forgiven(TEXT), **each(TEXTS, "sparsePaths symlinkDirectories"),
    }),
}  # fmt: skip

# A bad value voids the file, and a good one may start a program, reach a host or steer the model.
_ACTIVE = {
    **each(SWITCH, """
        agentPushNotifEnabled autoDreamEnabled autoMemoryEnabled
        awaySummaryEnabled bashEditDiffEnabled fastMode forceRemoteSettingsRefresh idleCompaction
        inputNeededNotifEnabled promptSuggestionEnabled voiceEnabled"""),
    **each(OrNull(SWITCH), """
        autoUploadSessions channelsEnabled enableAllProjectMcpServers enableArtifact enableWorkflows
        enforceAvailableModels remoteControlAtStartup skipWebFetchPreflight syncClaudeAiPlugins
        syncClaudeAiSkills"""),
    **each(TEXT, """
        $schema advisorModel agent apiKeyHelper autoMemoryDirectory awsAuthRefresh
        awsCredentialExport claudeMd gcpAuthRefresh language minimumVersion model
        otelHeadersHelper outputStyle plansDirectory pluginTrustMessage processWrapper
        proxyAuthHelper prUrlTemplate requiredMaximumVersion requiredMinimumVersion timeFormat
        timeZone"""),
    **each(TEXTS, """
        availableModels fallbackModel httpHookAllowedEnvVars pluginSuggestionMarketplaces"""),
    **each(Either(TEXTS, FILLED), "disabledMcpjsonServers enabledMcpjsonServers"),
    **each(OrNull(ListOf(_SOURCE)), """
        allowedMarketplaces blockedMarketplaces strictKnownMarketplaces"""),
    **each(Lenient(map_of(Checked(_MARKETPLACE, _unknown_source))), """
        additionalMarketplaces extraKnownMarketplaces"""),
    "allowedChannelPlugins": ListOf(Either(
        Object(each(TEXT, "marketplace plugin"), ("marketplace", "plugin")),
        Text("plugin@marketplace", "[^@]+@[^@]+", "a@b"),
    )),
    "defaultShell": Choice("bash", "powershell"),
    "enabledPlugins": map_of(Either(SWITCH, TEXTS)),
    "env": map_of(Forgiven(Either(TEXT, Number(), SWITCH))),
    "fileSuggestion": Object(_COMMAND, ("type", "command")),
    "forceLoginOrgUUID": Either(TEXTS, TEXT),
    "modelOverrides": map_of(TEXT),
    "pluginConfigs": map_of(Object({"options": _OPTIONS, "mcpServers": map_of(_OPTIONS)})),
    "remote": Object({"defaultEnvironmentId": TEXT}),
    "sshConfigs": ListOf(Object({
        **each(TEXT, "id name sshHost sshIdentityFile startDirectory"),
        "sshPort": Number(whole=True),
    }, ("id", "name", "sshHost"))),
    "statusLine": Object({
        **_COMMAND, "padding": Number(), "refreshInterval": Forgiven(Number(1)),
        "hideVimModeIndicator": SWITCH,
    }, ("type", "command")),
    "voice": Object({"enabled": SWITCH, "autoSubmit": SWITCH, "mode": Choice("hold", "tap")}),
}  # fmt: skip

# A bad value costs only itself.
_FORGIVEN = {
    **each(SWITCH, """
        disableBrowserExternalNavigation disableDesktopLocalSessions disableMobileSimulatorTools
        disableRemotePreviewScripts ultracode"""),
    **each(TEXT, "forceLoginGatewayUrl theme"),
    **each(TEXTS, """
        allowedProviders appendPlugins deniedModels gatewayInternalNetworks ignorePatterns
        prependPlugins skippedPlugins sshHostAllowlist"""),
    **each(_COUNT, "bashOutputMaxChars taskOutputMaxChars"),
    **each(Choice("60s", "5m", "10m", "never"), "askUserQuestionTimeout dialogExpiry"),
    **each(Choice("5m", "1h"), "promptCacheTtl subagentPromptCacheTtl"),
    **each(ListOf(Object({"serverName": TEXT, "serverCommand": TEXTS, "serverUrl": TEXT})), """
        allowedMcpServers deniedMcpServers"""),
    "autoCompactWindow": Number(100_000, whole=True),
    "availableModelsMatch": Choice("prefix", "exact"),
    "browserExternalPageTools": Choice("disabled", "disable"),
    "crossSessionInbound": Choice("accept", "hold", "refuse"),
    "editorMode": Choice("normal", "vim"),
    "effortLevel": _EFFORT,
    "footerLinksRegexes": ListOf(Object(
        {"type": Choice("regex"), **each(TEXT, "pattern url label")}, ("type", "pattern", "url")
    )),
    "forceLoginMethod": Choice("console", "claudeai", "gateway"),
    "keybindingFlavor": Choice("classic", "readline"),
    "managedMcpServers": map_of(Object({})),
    "maxEffortLevel": _MOST_EFFORT,
    "maxProseWidth": Number(40, whole=True),
    "modelPicker": Object({
        "options": ListOf(Object(each(TEXT, "model label description behavesAs"), ("model",))),
        "replaceBuiltInOptions": SWITCH,
    }, ("options",)),
    "modelPricing": Object({"multiplier": Number(0, 10), "overrides": map_of(Object({}))}),
    "modelSettings": map_of(Object({
        "effortLevel": _EFFORT, "maxEffortLevel": _MOST_EFFORT,
        "autoCompactWindow": Either(Number(100_000, whole=True), Choice("auto")),
    })),
    "policyHelper": Object({
        "path": TEXT, "timeoutMs": Number(1000, whole=True),
        "refreshIntervalMs": Number(60_000, whole=True),
    }, ("path",)),
    "preferredNotifChannel": Choice(
        "auto", "terminal_bell", "iterm2", "iterm2_with_bell", "kitty", "ghostty",
        "notifications_disabled",
    ),
    "spellcheck": Object({"enabled": SWITCH, **each(TEXT, "checker language color")}),
    "spinnerTipsOverride": Object({
        "tips": ListOf(Either(TEXT, Object({}))), "tipsFile": TEXT, "label": TEXT,
        "excludeDefault": SWITCH,
    }),
    "sshHostCommands": ListOf(Object(
        each(TEXT, "id name command sshIdentityFile startDirectory"), ("id", "name", "command")
    )),
    "strictPluginOnlyCustomization": Either(
        SWITCH, ListOf(Choice("skills", "agents", "hooks", "mcp"))
    ),
    "subagentStatusLine": Object(_COMMAND, ("type", "command")),
    "teammateMode": Choice("in-process", "auto", "tmux", "iterm2"),
    "viewMode": Choice("default", "verbose", "focus"),
    "vimInsertModeRemaps": map_of(TEXT),
}  # fmt: skip

SETTINGS = Object({
    **_STRICT,
    **{key: Withheld(shape) for key, shape in _ACTIVE.items()},
    **{key: Withheld(Forgiven(shape)) for key, shape in _FORGIVEN.items()},
})  # fmt: skip
