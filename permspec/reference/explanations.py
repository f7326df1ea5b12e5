"""Each cause as a phrase for people."""

from permspec.reference.verdict import Cause

EXPLANATIONS = {
    Cause.RULE: "a rule matches",
    Cause.MODE: "no rule decides, so the mode does",
    Cause.READ_ONLY: "a built-in read-only command",
    Cause.WORKING_DIRECTORY: "the path is inside a working directory",
    Cause.OUTSIDE: "the path is outside the working directories",
    Cause.OUTSIDE_BLOCKED: "settings block paths outside the working directories",
    Cause.REDIRECT: "the target of a redirect needs approval of its own",
    Cause.SHELL_SYNTAX: "allow rules do not reach into this shell construct",
    Cause.UNPARSED: "the command cannot be parsed",
    Cause.EXEC: "it runs or deletes what its arguments name, so only an exact rule allows it",
    Cause.BACKGROUND: "it keeps running in the background",
    Cause.PROTECTED: "the path is protected",
    Cause.CRITICAL: "it removes a critical path",
    Cause.SYMLINK: "the path is a link, or its links lead outside or nowhere",
    Cause.AMBIGUOUS_PATH: "Windows could take the path for another",
    Cause.OWN_FILE: "one of Claude Code's own files",
    Cause.NETWORK_PATH: "the path is on the network",
    Cause.PREAPPROVED: "a preapproved documentation host",
    Cause.INTERACTION: "the tool needs an answer from the user",
    Cause.SANDBOX: "it runs in the sandbox",
    Cause.UNSANDBOXED: "it asks to leave the sandbox, which only a rule with a pattern allows",
    Cause.PLAN: "plan mode approves no change",
    Cause.CLASSIFIER: "auto mode's classifier would decide",
    Cause.TRUST: "the folder is not trusted, so its allow rules and directories wait",
    Cause.HOOK: "a hook decides",
    Cause.NO_PROMPT: "it would prompt, and this session denies instead of prompting",
    Cause.NOT_OFFERED: "the session does not have this tool",
    Cause.INVALID_INPUT: "the tool cannot use this input",
}
