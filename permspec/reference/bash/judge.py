"""The order in which a command line is decided."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from permspec.reference.bash import auto_allow, directories, fence, guesses, spellings
from permspec.reference.bash.critical import removes_critical_path
from permspec.reference.bash.directories import Whereabouts
from permspec.reference.bash.edits import is_file_edit
from permspec.reference.bash.exclusion import is_excluded
from permspec.reference.bash.files import FileChecks
from permspec.reference.bash.hazards import is_hazardous
from permspec.reference.bash.patterns import BashRules
from permspec.reference.bash.plain import is_idle, is_plain
from permspec.reference.bash.read_only import hands_on_files, is_read_only
from permspec.reference.bash.reader import read
from permspec.reference.bash.salvage import salvage
from permspec.reference.bash.script import Command, Script, UnreadableError
from permspec.reference.bash.wrappers import wrapped
from permspec.reference.rules import Rule
from permspec.reference.session import Session
from permspec.reference.verdict import Cause, Verdict, by_rule, strictest

T = TypeVar("T")

_IN_BACKGROUND = Verdict("ask", Cause.BACKGROUND)
_NOTHING_RUNS = Verdict("allow", Cause.READ_ONLY)
_CRITICAL = Verdict("ask", Cause.CRITICAL)
_FENCED = Verdict("ask", Cause.OUTSIDE_BLOCKED)
_SANDBOXED = Verdict("allow", Cause.SANDBOX)
_GIT_ON_FILES = re.compile(r"xargs git( (diff|grep)\b| -|$)")
_WAIVED_BY_EXACT_RULE = (Cause.MODE, Cause.HOST, Cause.EXEC, Cause.UNPARSED)


def decide(line: str, session: Session) -> Verdict:
    """The verdict of rules and checks, before the mode or a hook lifts a prompt."""
    judge = _Judge(line, session)
    verdict = _in_the_sandbox(judge.decide(), judge, line, session)
    return verdict._replace(unsure=judge.why_unsure(verdict))


def _in_the_sandbox(verdict: Verdict, judge: "_Judge", line: str, session: Session) -> Verdict:
    if not session.sandbox or verdict.decision == "deny" or _is_asked_by_rule(verdict):
        return verdict
    if is_excluded(line, session.sandbox.excluded, session.cwd):
        return verdict
    if session.leaves_sandbox:
        return _outside_the_sandbox(verdict, session)
    if session.sandbox_approves and judge.suits_the_sandbox():
        parts = tuple(_SANDBOXED._replace(subcommand=part.subcommand) for part in verdict.parts)
        return _SANDBOXED._replace(parts=parts)
    return verdict


def runs_sandboxed(line: str, session: Session) -> bool:
    if not session.sandbox or session.leaves_sandbox:
        return False
    return not is_excluded(line, session.sandbox.excluded, session.cwd)


def _is_asked_by_rule(verdict: Verdict) -> bool:
    return any(v.decision == "ask" and v.cause is Cause.RULE for v in (verdict, *verdict.parts))


def _outside_the_sandbox(verdict: Verdict, session: Session) -> Verdict:
    """Only rules with a pattern approve a retry, and each of its commands needs one."""
    if verdict.decision == "allow" and all(
        v.cause is Cause.RULE for v in (verdict, *verdict.parts)
    ):
        return verdict
    retry = _FENCED if session.settings.block_reads else Verdict("ask", Cause.UNSANDBOXED)
    return strictest([verdict, retry])._replace(parts=verdict.parts)


class _Judge:
    def __init__(self, line: str, session: Session, *, is_inline: bool = False) -> None:
        self._line, self._session, self._is_inline = line, session, is_inline
        self._rules = session.policy.compiled(BashRules)
        self._concerns: list[Verdict] = []
        """Objections to the line as a whole."""
        self._exact = self._rules.allow.exact.get(line.strip())
        self._is_doubted = self._has_file_concerns = False
        self._script: Script | None = None
        self._place: Whereabouts | None = None

    def decide(self) -> Verdict:
        try:
            script = read(self._line, self._session.home)
        except UnreadableError:
            return self._weigh(self._line, self._salvaged_parts(), None)
        moving = directories.moves(script, self._session)
        place = directories.whereabouts(self._line, script, moving, self._session)
        self._script, self._place = script, place
        self._check_shape(script, moving)
        if self._session.settings.block_reads and moving and script.joints != {"&&"}:
            self._concerns.append(_FENCED)
        verdict = self._weigh(script.repaired or self._line, self._parts(script, place), place)
        if "&" in script.joints and (verdict.decision == "allow" or self._rules_cover(verdict)):
            return _IN_BACKGROUND._replace(parts=verdict.parts)
        return verdict

    def why_unsure(self, verdict: Verdict) -> str | None:
        """To be asked after `decide`."""
        has_sandbox = self._session.sandbox is not None
        return guesses.why_unsure(
            guesses.Judged(
                self._line, self._script, self._is_doubted, self._rules, has_sandbox, verdict
            )
        )

    def _rules_cover(self, verdict: Verdict) -> bool:
        """Whether each command is approved, and only a hazard or the host stands in the way."""
        if verdict.cause is Cause.HOST:
            return True
        commands = self._script.commands if self._script and verdict.cause is Cause.EXEC else []
        texts = map(spellings.as_allowed, commands)
        return bool(commands) and all(map(self._rules.allow.match, texts))

    def suits_the_sandbox(self) -> bool:
        """To be asked after `decide`."""
        script, session = self._script, self._session
        line = (script and script.repaired) or self._line
        if removes_critical_path(line, self._place, session, None):
            return False
        if (
            not script
            or script.is_opaque
            or any(is_hazardous(each, wrapped(each.argv)) for each in script.commands)
        ):
            if (quoted := auto_allow.with_heredocs_quoted(self._line)) != self._line:
                judge = _Judge(quoted, session)
                judge.decide()
                return judge.suits_the_sandbox()
            return auto_allow.approves_unread(self._line)
        return auto_allow.approves_script(script, bool(directories.moves(script, session)))

    def _weigh(self, as_read: str, parts: list[Verdict], place: Whereabouts | None) -> Verdict:
        if rule := self._rules.deny.spelt_out.get(self._line.strip()):
            self._concerns.append(by_rule(rule))
        if removes_critical_path(as_read, place, self._session, self._is_denied):
            self._concerns.append(_CRITICAL)
        verdicts = [*self._concerns, *parts]
        if self._exact:
            waived = by_rule(self._exact)
            verdicts = [waived if v.cause in _WAIVED_BY_EXACT_RULE else v for v in verdicts]
        return strictest(verdicts or [_NOTHING_RUNS])._replace(parts=tuple(parts))

    def _is_denied(self, script: str) -> bool:
        """Of a script for `sh -c`. Scripts within that one are not judged in turn."""
        return (
            not self._is_inline
            and _Judge(script, self._session, is_inline=True).decide().decision == "deny"
        )

    def _salvaged_parts(self) -> list[Verdict]:
        sightings, is_broken, may_hide_commands = salvage(self._line)
        self._doubt(Cause.UNPARSED)
        self._restrict(spellings.as_one_command, self._line)
        if is_broken:
            self._exact = None
        if may_hide_commands:
            self._concerns.append(_CRITICAL)
        return [
            by_rule(rule, found.text)
            if (rule := self._restriction(spellings.as_sighted, found))
            else Verdict("ask", Cause.UNPARSED, None, found.text)
            for found in sightings
        ]

    def _parts(self, script: Script, place: Whereabouts) -> list[Verdict]:
        session, is_piped = self._session, not script.joints.isdisjoint(("|", "|&"))
        if session.settings.block_reads and not place.is_known:
            self._concerns.append(_FENCED)
        files = FileChecks(session, place)
        parts = [self._part(command, files, is_piped) for command in script.commands]
        is_unopposed = all(part.rule is None or part.decision == "allow" for part in parts)
        is_ragged = is_piped or ">" in script.joints or "\n" in self._line
        if self._is_doubted or (is_ragged and is_unopposed):
            self._restrict(spellings.as_one_command, self._line)
        looks_again = self._is_doubted or self._has_file_concerns or "$" in self._line
        if looks_again and self._rules.restricts:
            for found in salvage(self._line).sightings:
                self._restrict(spellings.as_sighted, found)
        if is_piped and not self._is_doubted:
            self._exact = None
        return parts

    def _check_shape(self, script: Script, moving: list[Command]) -> None:
        if "(" in script.joints or directories.misleads(script, moving, self._session):
            self._doubt(Cause.SHELL_SYNTAX)
        elif script.is_doubtful or script.is_opaque:
            self._doubt(Cause.UNPARSED)
        elif not script.commands and not is_idle(self._line) and self._host_must_approve:
            self._concerns.append(Verdict("ask", Cause.HOST))

    def _doubt(self, cause: Cause) -> None:
        self._is_doubted = True
        self._concerns.append(Verdict("ask", cause))
        if self._session.settings.block_reads:
            self._concerns.append(_FENCED)

    def _restrict(self, spell: Callable[[T], list[str]], subject: T) -> None:
        if rule := self._restriction(spell, subject):
            self._concerns.append(by_rule(rule))

    def _restriction(self, spell: Callable[[T], list[str]], subject: T) -> Rule | None:
        if not self._rules.restricts:
            return None
        texts = spell(subject)
        return self._rules.deny.match(texts) or self._rules.ask.match(texts)

    def _part(self, command: Command, files: FileChecks, is_piped: bool) -> Verdict:
        session, argv = self._session, wrapped(command.argv)
        objections = list(files.of_command(command, argv))
        self._has_file_concerns |= bool(objections)
        spell = spellings.as_piped if is_piped else spellings.as_restricted
        if rule := self._restriction(spell, command):
            objections.append(by_rule(self._most_literal(rule, command)))
        if is_hazardous(command, argv):
            self._doubt(Cause.EXEC)
            objections.append(Verdict("ask", Cause.EXEC))
        if session.settings.block_reads and fence.may_read_outside(
            command, argv, is_piped, session
        ):
            objections.append(_FENCED)
        if not objections:
            return self._approval(command, argv)
        return strictest(objections)._replace(subcommand=command.text)

    def _most_literal(self, rule: Rule, command: Command) -> Rule:
        """An ask rule that spells the command out beats a wildcard deny, but for a sandbox."""
        if "xargs" in command.argv or self._session.sandbox:
            return rule
        texts, lists = spellings.as_restricted(command), (self._rules.deny, self._rules.ask)
        spelt_out = (rules.spelt_out.get(text) for rules in lists for text in texts)
        return next(filter(None, spelt_out), rule)

    def _approval(self, command: Command, argv: list[str]) -> Verdict:
        session, text = self._session, command.text
        rule = self._rules.allow.match(spellings.as_allowed(command))
        if rule and not (rule.text.startswith("Bash(git") and _GIT_ON_FILES.match(" ".join(argv))):
            writes = any(redirect.writes for redirect in command.redirects)
            if not (writes and session.mode == "auto" and self._host_must_approve):
                return by_rule(rule, text)
            return Verdict("ask", Cause.HOST, None, text)
        if directories.is_idle_cd(command, session):
            return Verdict("allow", Cause.READ_ONLY, None, text)
        reads = is_read_only(command) and not (self._rules.restricts_reads and hands_on_files(argv))
        if not reads and not (session.accepts_edits and argv and is_file_edit(command, argv)):
            return Verdict("ask", Cause.MODE, None, text)
        if self._host_must_approve:
            return Verdict("ask", Cause.HOST, None, text)
        return Verdict("allow", Cause.READ_ONLY if reads else Cause.MODE, None, text)

    @cached_property
    def _host_must_approve(self) -> bool:
        """An app that answers prompts is asked about any line that is not plain or sandboxed."""
        request = self._session.request
        has_host = not request.interactive and not request.flags.get("no_prompt_tool")
        return has_host and not (is_plain(self._line) or runs_sandboxed(self._line, self._session))
