"""One request with its mode, rules and working directories worked out."""

import posixpath
from collections.abc import Collection
from functools import cached_property

from permspec.model.calls import SCOPES, Decision, Request
from permspec.reference import auto, paths, protected
from permspec.reference.any_json import as_object, as_text, as_texts
from permspec.reference.modes import mode_of_call
from permspec.reference.path_rules import AllPathRules, Anchor, Group
from permspec.reference.policy import Policy, policy_of
from permspec.reference.rules import Rule
from permspec.reference.sandbox import Sandbox, sandbox_of
from permspec.reference.settings import OWN_SCOPES, Settings
from permspec.reference.sources import rule_lists
from permspec.reference.trust import repository_root, withheld_scopes
from permspec.reference.verdict import Cause, Verdict, by_rule

EDITING_MODES = ("acceptEdits", "auto")


class Session:
    """Its methods take absolute, normalised paths, as `absolute` returns them."""

    def __init__(self, request: Request, policy: Policy | None = None) -> None:
        self.request = request
        self.settings = (policy and policy.settings) or Settings(request)
        self.mode = mode_of_call(request, self.settings)
        self.cwd, self.home = self._as_posix(request.cwd), self._as_posix(request.home)
        self.withheld = withheld_scopes(request)
        self.loaded = policy or policy_of(rule_lists(request, self.settings, self.withheld))
        self.policy = self._in_auto_mode() if self.mode == "auto" else self.loaded

    @cached_property
    def directories(self) -> list[str]:
        """The working directories, the primary one first."""
        return self._directories([scope for scope in SCOPES if scope not in self.withheld])

    @property
    def accepts_edits(self) -> bool:
        return self.mode in EDITING_MODES

    @cached_property
    def sandbox(self) -> Sandbox | None:
        return None if self.request.platform == "windows" else sandbox_of(self.settings)

    @property
    def leaves_sandbox(self) -> bool:
        asks_to = self.request.input.get("dangerouslyDisableSandbox")
        return bool(asks_to and self.sandbox and self.sandbox.allows_retry)

    @property
    def sandbox_approves(self) -> bool:
        """Whether the sandbox stands in for a prompt, unless the command itself rules that out."""
        is_reviewed = self.mode in ("plan", "auto")
        return bool(self.sandbox and self.sandbox.auto_allows and not is_reviewed)

    def sandbox_opens(self, path: str) -> bool:
        """Whether a shell command may write there, outside the working directories."""
        if not self.sandbox or self.leaves_sandbox or self.inside(path):
            return False
        opened, closed = (
            [self.absolute(entry, self._source_folder(scope)) for scope, entry in entries]
            for entries in (self.sandbox.writable, self.sandbox.unwritable)
        )
        is_closed = any(paths.is_within(s, c) for s in paths.spellings(path) for c in closed)
        return _is_within_any(path, opened) and not is_closed

    def absolute(self, path: str, base: str | None = None) -> str:
        return paths.absolute(self._as_posix(path), base or self.cwd, self.home)

    def inside(self, path: str) -> bool:
        return _is_within_any(path, self.directories)

    def fenced_out(self, path: str) -> bool:
        """Whether the keys that block reads and writes outside would refuse the path."""
        is_inside = _is_within_any(path, self._directories(OWN_SCOPES))
        return not is_inside and not self.is_remembered("Read", path)

    def protected(self, path: str) -> bool:
        spellings = paths.spellings(path)
        loaded = [
            self._launch_file,
            *map(paths.real, protected.settings_files(self.cwd, self.home)),
        ]
        return spellings[-1] in loaded or any(map(protected.is_protected, spellings))

    def file_rule(self, tool: str, kind: Decision, path: str) -> Rule | None:
        """The `Read(...)` or `Edit(...)` rule of one list that covers the path."""
        if not self.policy.scoped(tool, kind):
            return None
        rules = self.policy.compiled(AllPathRules)[tool, kind]
        return rules.match(path, lambda group: self.starts(group, kind))

    def read(self, path: str) -> Verdict:
        if rule := self.file_rule("Read", "deny", path):
            return by_rule(rule)
        if self._blocks_reading(path):
            return Verdict("deny", Cause.OUTSIDE_BLOCKED)
        if rule := self.file_rule("Read", "ask", path):
            return by_rule(rule)
        if any(map(protected.is_ambiguous, paths.spellings(path))):
            return Verdict("ask", Cause.AMBIGUOUS_PATH)
        if self.inside(path):
            return Verdict("allow", Cause.WORKING_DIRECTORY)
        if self.is_own_file("Read", path):
            return Verdict("allow", Cause.OWN_FILE)
        if rule := self.file_rule("Read", "allow", path):
            return by_rule(rule)
        editing = self.write(path)
        return editing if editing.decision == "allow" else Verdict("ask", Cause.OUTSIDE)

    def write(self, path: str) -> Verdict:
        if rule := self.file_rule("Edit", "deny", path) or self.file_rule("Edit", "ask", path):
            return by_rule(rule)
        if self.is_own_file("Edit", path):
            return Verdict("allow", Cause.OWN_FILE)
        if self.protected(path):
            return Verdict("ask", Cause.PROTECTED)
        if rule := self.file_rule("Edit", "allow", path):
            return by_rule(rule)
        if self.inside(path):
            return Verdict("allow" if self.accepts_edits else "ask", Cause.MODE)
        looks_inside = any(paths.is_within(path, directory) for directory in self.directories)
        return Verdict("ask", Cause.SYMLINK if looks_inside else Cause.OUTSIDE)

    def is_own_file(self, tool: str, path: str) -> bool:
        """Whether Claude Code keeps it for itself, so that reading or editing needs no rule."""
        is_own = protected.is_own_file(tool, path, self.cwd, self.home)
        return (is_own and paths.real(path) == path) or self.is_remembered(tool, path)

    def is_remembered(self, tool: str, path: str) -> bool:
        """Whether it lies in the project's folder at home, of which only notes may be edited."""
        if not path.startswith(f"{self.home}/.claude/projects/") or paths.real(path) != path:
            return False
        if self.request.flags.get("restricted"):
            return False
        shared = protected.project_folder(repository_root(self.cwd) or self.cwd, self.home)
        if tool == "Edit":
            return protected.is_memory(path, shared)
        own = protected.project_folder(self.cwd, self.home)
        return paths.is_within(path, f"{shared}/memory") or paths.is_within(path, own)

    def _blocks_reading(self, path: str) -> bool:
        is_on = self.settings.block_reads or bool(self.request.flags.get("restricted"))
        return is_on and self.fenced_out(path) and not protected.is_instruction(path, self.home)

    def _as_posix(self, path: str) -> str:
        return paths.from_windows(path) if self.request.platform == "windows" else path

    def _in_auto_mode(self) -> Policy:
        policy = self.loaded.compiled(auto.without_broad_allows)
        options = map(as_object, self.settings.top_level("autoMode", OWN_SCOPES))
        if any(option.get("classifyAllShell") for option in options):
            return policy.compiled(auto.without_shell_allows)
        return policy

    def _directories(self, scopes: Collection[str]) -> list[str]:
        lists = [self.request.flags.get("add_dirs")]
        lists += self.settings.values("additionalDirectories", scopes)
        return [self.cwd, *(self.absolute(path) for added in lists for path in as_texts(added))]

    def starts(self, group: Group, kind: Decision) -> list[str]:
        if group.anchor is Anchor.CWD and kind != "allow":
            return self.directories
        if group.anchor is Anchor.SOURCE and group.origin == "file":
            return [self._source_folder(group.scope)]
        return [{Anchor.ROOT: "/", Anchor.HOME: self.home}.get(group.anchor, self.cwd)]

    def _source_folder(self, scope: str) -> str:
        if scope == "cli" and self._launch_file:
            return posixpath.dirname(self._launch_file)
        return f"{self.home}/.claude" if scope == "user" else self.cwd

    @property
    def _launch_file(self) -> str:
        given = as_text(self.request.flags.get("settings_file"))
        return given and self.absolute(given)


def _is_within_any(path: str, directories: list[str]) -> bool:
    places = [spelling for directory in directories for spelling in paths.spellings(directory)]
    return all(
        any(paths.is_within(spelling, place) for place in places)
        for spelling in paths.spellings(path)
    )
