"""The program that Claude Code hands every shell command to, and that runs none of them.

Hooks and MCP servers come the same way. The adapter's own are named by a secret word, and the
prefix plays them from files, so no text that it is given is ever executed.
"""

import json
import secrets
import shlex
from pathlib import Path

from permspec.engines.claude_code.box import PYTHON
from permspec.model.calls import Json
from permspec.model.hooks import hook_event, hook_stdout

NOT_RUN = "permspec did not run this command"
NOTING_HOOK = {"event": "PermissionRequest"}
"""Decides nothing, and leaves a note that a prompt was due."""
RELOAD_HOOK = {"event": "ConfigChange"}
"""Leaves a note that an edit of the settings has been seen."""
MCP_SERVER = Path(__file__).with_name("mcp_server.py")

_COMMAND_NOT_FOUND = 127
_MOD = """\
export function register(on) {{
  on("tool.check", async ($, call, next) => (await next(call), {answer}));
}}
"""
_SOCAT = 'socket=${1#*:}; : > "${socket%%,*}"; exec sleep 3600'
_SCRIPT = """\
case "$1" in
  {secret}*[!a-z0-9]*) ;;
  {secret}*) . {folder}/"$1" ;;
esac
: > {folder}/called
echo {not_run}
"""
# A sandboxed command is handed to bwrap first, so that runs nothing either. Claude Code also has
# it list the sandbox's variables, and asks about every line that sets one until it has the list.
_BWRAP = """\
echo {not_run}
for script; do :; done
case "$script" in
  *'--- claude-code-env-keys ---'*)
    env | cut -d= -f1
    for word; do [ "$option" = --setenv ] && echo "$word"; option=$word; done
    echo '--- claude-code-env-keys ---' ;;
  *) : > {folder}/called ;;
esac
"""
# The prefix does not apply to PowerShell. Claude Code starts it twice for a call: to parse the
# command, always with the same arguments, and to run it. Only a start with the very arguments of
# the first, which is for a harmless command of ours, reaches the real program.
_PWSH = """\
if [ "$# $1 $2 $3 $4" = '5 -NoProfile -NonInteractive -NoLogo -EncodedCommand' ]; then
  [ -e {folder}/parser ] || printf %s "$5" > {folder}/parser
  [ "$5" = "$(cat {folder}/parser)" ] && exec {program} "$@"
fi
: > {folder}/called
echo {not_run}
"""


class Prefix:
    def __init__(self, folder: Path, seen_as: str) -> None:
        self._folder, self._seen_as = folder, seen_as
        self._secret = f"permspec{secrets.token_hex(8)}"
        self._words: dict[str, str] = {}
        self.path = f"{seen_as}/prefix"
        script = _SCRIPT.format(secret=self._secret, folder=shlex.quote(seen_as), not_run=NOT_RUN)
        self._install("prefix", script)
        self._install("bwrap", _BWRAP.format(folder=shlex.quote(seen_as), not_run=NOT_RUN))
        self._install("socat", _SOCAT)
        self.sandbox_programs = (folder / "bwrap", folder / "socat")

    def guard_powershell(self, program: Path) -> None:
        """Makes the `pwsh` that Claude Code is given."""
        folder, real = shlex.quote(self._seen_as), shlex.quote(str(program))
        self._install("pwsh", _PWSH.format(folder=folder, program=real, not_run=NOT_RUN))

    def was_called(self) -> bool:
        return (self._folder / "called").exists()

    def note_of(self, hook: Json) -> Path:
        """The file that one of our noting hooks leaves."""
        return self._folder / hook_event(hook)

    def forget_calls(self) -> None:
        (self._folder / "called").unlink(missing_ok=True)

    def hook_command(self, hook: Json) -> str:
        if hook is NOTING_HOOK or hook is RELOAD_HOOK:
            return self._word_for(f": > {shlex.quote(self._seen_as)}/{hook_event(hook)}; exit")
        if hook.get("fails") == "timeout":
            return self._word_for("exec sleep 30")
        status = _COMMAND_NOT_FOUND if hook.get("fails") else int(hook.get("exit", 0))
        output = shlex.quote(hook_stdout(hook))
        return self._word_for(f"read -r _; printf %s {output}; echo hook >&2; exit {status}")

    def mcp_command(self, server: Json) -> str:
        name = f"server{len(self._words)}.json"
        (self._folder / name).write_text(json.dumps(server), encoding="utf-8")
        argv = [str(PYTHON), "-I", "-S", str(MCP_SERVER), f"{self._seen_as}/{name}"]
        return self._word_for(f"exec {shlex.join(argv)}")

    def mod_folder(self, decision: str) -> str:
        """A plugin whose whole code is to give this decision."""
        files = {
            ".claude-plugin/plugin.json": json.dumps({"name": "permspec"}),
            "hooks/hooks.json": json.dumps({"modules": ["./register.js"]}),
            "hooks/register.js": _MOD.format(
                answer=json.dumps({"decision": decision, "reason": "Mod."})
            ),
        }
        for name, text in files.items():
            (path := self._folder / "mod" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        return f"{self._seen_as}/mod"

    def _word_for(self, script: str) -> str:
        """A word is also a program on PATH, for releases that bypass the prefix for it."""
        if script not in self._words:
            self._words[script] = f"{self._secret}{len(self._words)}"
            self._install(self._words[script], script)
        return self._words[script]

    def _install(self, name: str, script: str) -> None:
        (self._folder / name).write_bytes(f"#!/bin/sh\n{script}\n".encode(errors="replace"))
        (self._folder / name).chmod(0o755)
