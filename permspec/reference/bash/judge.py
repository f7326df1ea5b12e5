"""The order in which a command line is decided."""

import re
from functools import cached_property

from permspec.reference.bash import auto_allow, directories, fence, guesses, spellings
from permspec.reference.bash.critical import Judge, removes_critical_path
from permspec.reference.bash.edits import is_file_edit
from permspec.reference.bash.exclusion import is_excluded
from permspec.reference.bash.files import FileChecks
from permspec.reference.bash.hazards import is_hazardous
from permspec.reference.bash.patterns import BashRules
from permspec.reference.bash.read_only import hands_on_files, is_read_only
from permspec.reference.bash.reader import read
from permspec.reference.bash.script import Command
from permspec.reference.bash.shapes import Effect, Shape
from permspec.reference.bash.wrappers import without_wrappers, wrapped
from permspec.reference.rules import Rule
from permspec.reference.session import Session
from permspec.reference.verdict import Cause, Verdict, by_rule, strictest

_IN_BACKGROUND = Verdict("ask", Cause.BACKGROUND)
_NOTHING_RUNS = Verdict("allow", Cause.READ_ONLY)
_CRITICAL = Verdict("ask", Cause.CRITICAL)
_FENCED = Verdict("ask", Cause.OUTSIDE_BLOCKED)
_SANDBOXED = Verdict("allow", Cause.SANDBOX)
_GIT_ON_FILES = re.compile(r"xargs git( (diff|grep)\b| -|$)")
_IDLE = re.compile(r"(?:\s*+(?:#[^\n]*+|\w++=[\w./:-]*+$))*+\s*+", re.ASCII | re.MULTILINE)
"""Text with no command, of which each line is a comment or one plain assignment."""
_NOT_BY_AN_EXACT_RULE = frozenset(
    {Shape.BROKEN, Shape.OVERLONG, Shape.SPLIT_PIPE, Shape.COMMENT_IN_A_CHAIN}
)
_WAIVED_BY_EXACT_RULE = (Cause.MODE, Cause.HOST, Cause.EXEC, Cause.UNPARSED)


def decide(line: str, session: Session) -> Verdict:
    """The verdict of rules and checks, before the mode or a hook lifts a prompt."""
    judge = _Judge(line, session)
    verdict = judge.in_the_sandbox(judge.decide())
    unsure = judge.why_unsure(verdict)
    if (
        unsure
        and verdict.decision == "allow"
        and any(map(_is_by_a_pattern, (verdict, *verdict.parts)))
    ):
        verdict = Verdict("ask", Cause.UNPARSED, parts=verdict.parts)
    return verdict._replace(unsure=unsure)


def runs_sandboxed(line: str, session: Session) -> bool:
    if not session.sandbox or session.leaves_sandbox:
        return False
    return not is_excluded(read(line, session.home), session.sandbox.excluded, session.cwd)


def _is_by_a_pattern(verdict: Verdict) -> bool:
    return verdict.rule is not None and "*" in str(verdict.rule.specifier)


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
        self._script = script = read(line, session.home)
        self._moving = directories.moves(script, session)
        self._place = directories.whereabouts(line, script, self._moving, session)
        self._rules = session.policy.compiled(BashRules)
        self._concerns: list[Verdict] = []
        """Objections to the line as a whole."""
        self._is_doubted = self._has_file_concerns = False

    def decide(self) -> Verdict:
        script, session = self._script, self._session
        self._check_shapes()
        files = FileChecks(session, self._place, self._is_approved_by_the_sandbox)
        if Effect.NO_VALUES in script.effect:
            parts = [self._unread_part(each) for each in script.statements if each.text]
        else:
            parts = [self._part(command, files) for command in script.commands]
        if self._rules.restricts:
            self._look_again(parts)
        if self._removes_critical_path(self._is_denied):
            self._concerns.append(_CRITICAL)
        verdicts = [*self._concerns, *parts]
        if exact := self._exact_rule():
            verdicts = [by_rule(exact) if v.cause in _WAIVED_BY_EXACT_RULE else v for v in verdicts]
        verdict = strictest(verdicts or [_NOTHING_RUNS])._replace(parts=tuple(parts))
        if "&" in script.joints and (verdict.decision == "allow" or self._rules_cover(verdict)):
            return _IN_BACKGROUND._replace(parts=verdict.parts)
        return verdict

    def why_unsure(self, verdict: Verdict) -> str | None:
        """To be asked after `decide`."""
        judged = guesses.Judged(
            self._line,
            self._script,
            self._session,
            self._rules,
            self._moving,
            self._is_doubted,
            verdict,
        )
        return guesses.why_unsure(judged)

    def in_the_sandbox(self, verdict: Verdict) -> Verdict:
        session = self._session
        if not session.sandbox or verdict.decision == "deny" or _is_asked_by_rule(verdict):
            return verdict
        if self._is_approved_by_the_sandbox:
            parts = tuple(_SANDBOXED._replace(subcommand=part.subcommand) for part in verdict.parts)
            return _SANDBOXED._replace(parts=parts)
        if session.leaves_sandbox and not is_excluded(
            self._script, session.sandbox.excluded, session.cwd
        ):
            return _outside_the_sandbox(verdict, session)
        return verdict

    @cached_property
    def _is_approved_by_the_sandbox(self) -> bool:
        return (
            self._session.sandbox_approves
            and runs_sandboxed(self._line, self._session)
            and not self._removes_critical_path(None)
            and auto_allow.approves(self._script, self._line, bool(self._moving))
        )

    def _check_shapes(self) -> None:
        script, session, moving = self._script, self._session, self._moving
        if Effect.NO_VALUES in script.effect:
            self._doubt(Cause.UNPARSED)
        elif Shape.SUBSHELL in script.shapes or directories.misleads(script, moving, session):
            self._doubt(Cause.SHELL_SYNTAX)
        elif Effect.NO_PATTERN in script.effect:
            self._doubt(Cause.UNPARSED)
        elif not script.commands and not _IDLE.fullmatch(self._line) and self._host_must_approve:
            self._concerns.append(Verdict("ask", Cause.HOST))
        if Effect.ALWAYS_ASKS in script.effect:
            self._concerns.append(_CRITICAL)
        is_lost = not self._place.is_known or (moving and script.joints != {"&&"})
        if session.settings.block_reads and is_lost:
            self._concerns.append(_FENCED)

    def _doubt(self, cause: Cause) -> None:
        self._is_doubted = True
        self._concerns.append(Verdict("ask", cause))
        if self._session.settings.block_reads:
            self._concerns.append(_FENCED)

    def _look_again(self, parts: list[Verdict]) -> None:
        """In doubt, deny and ask rules are held against the line as it was written."""
        script, rules = self._script, self._rules
        spelt_out = map(rules.deny.spelt_out.get, spellings.as_spelt_out(self._line, script))
        self._concerns += [by_rule(rule) for rule in spelt_out if rule]
        is_unopposed = all(part.rule is None or part.decision == "allow" for part in parts)
        is_ragged = ">" in script.joints or "\n" in self._line
        if self._script.is_piped and not is_ragged:
            is_ragged = any(part.decision != "allow" for part in parts)
        if self._is_doubted or (is_ragged and is_unopposed):
            self._concerns += self._restriction(spellings.as_one_command(script))
        if self._is_doubted or self._has_file_concerns or (self._script.is_piped and is_unopposed):
            for each in script.statements:
                if each.is_ordinary or not each.around:
                    texts = [*spellings.as_written(each), *spellings.as_split(each)]
                    # A guess errs on the side of the rule.
                    texts += [" ".join(wrapped(each.argv))] * (Effect.UNSURE in script.effect)
                    self._concerns += self._restriction(texts)

    def _restriction(self, texts: list[str]) -> list[Verdict]:
        rule = self._rules.deny.match(texts) or self._rules.ask.match(texts)
        return [by_rule(rule)] if rule else []

    def _exact_rule(self) -> Rule | None:
        is_void = not _NOT_BY_AN_EXACT_RULE.isdisjoint(self._script.shapes)
        allow, line = self._rules.allow, self._line.strip()
        if is_void or self._is_doubted:
            first = None if is_void else allow.spelt_out.get(line)
            return first if first is allow.exact.get(line) else None
        if len(self._script.statements) == 1 and not self._script.joints - {">"}:
            line = line if line in allow.spelt_out else self._script.statements[0].text
        texts = () if self._script.is_piped else (line, without_wrappers(line))
        return next(filter(None, map(allow.spelt_out.get, texts)), None)

    def _rules_cover(self, verdict: Verdict) -> bool:
        """Whether each command is approved, and only a hazard or the host stands in the way."""
        if verdict.cause is Cause.HOST:
            return True
        commands = self._script.commands if verdict.cause is Cause.EXEC else []
        texts = map(spellings.as_allowed, commands)
        return bool(commands) and all(map(self._rules.allow.match, texts))

    def _removes_critical_path(self, is_denied: Judge | None) -> bool:
        place = None if Effect.NO_VALUES in self._script.effect else self._place
        return removes_critical_path(self._line, place, self._session, is_denied)

    def _is_denied(self, script: str) -> bool:
        """Of a script for `sh -c`. Scripts within that one are not judged in turn."""
        return (
            not self._is_inline
            and _Judge(script, self._session, is_inline=True).decide().decision == "deny"
        )

    def _unread_part(self, command: Command) -> Verdict:
        is_seen = self._rules.restricts and (command.is_ordinary or not command.around)
        found = self._restriction(spellings.as_written(command)) if is_seen else []
        return strictest([*found, Verdict("ask", Cause.UNPARSED)])._replace(subcommand=command.text)

    def _part(self, command: Command, files: FileChecks) -> Verdict:
        session, argv = self._session, wrapped(command.argv)
        may_prompt = Effect.NO_FILE_PROMPTS not in self._script.effect
        objections = [
            v for v in files.of_command(command, argv) if may_prompt or v.decision == "deny"
        ]
        self._has_file_concerns |= bool(objections)
        for found in self._restriction(spellings.as_read(command)) if self._rules.restricts else ():
            assert found.rule
            objections.append(by_rule(self._most_literal(found.rule, command)))
        if is_hazardous(command, argv):
            self._doubt(Cause.EXEC)
            objections.append(Verdict("ask", Cause.EXEC))
        if session.settings.block_reads and fence.may_read_outside(
            command, argv, self._script.is_piped, session
        ):
            objections.append(_FENCED)
        if not objections:
            return self._approval(command, argv)
        return strictest(objections)._replace(subcommand=command.text)

    def _most_literal(self, rule: Rule, command: Command) -> Rule:
        """An ask rule that spells the command out beats a wildcard deny, but for a sandbox."""
        is_sandboxed = self._session.sandbox and self._session.mode not in ("plan", "auto")
        if "xargs" in command.argv or is_sandboxed:
            return rule
        texts, lists = spellings.as_read(command), (self._rules.deny, self._rules.ask)
        spelt_out = (rules.spelt_out.get(text) for rules in lists for text in texts)
        return next(filter(None, spelt_out), rule)

    def _approval(self, command: Command, argv: list[str]) -> Verdict:
        session, text = self._session, command.text
        rule = self._rules.allow.match(spellings.as_allowed(command))
        rule = rule or (self._rules.allow.exact.get(text) if self._script.is_piped else None)
        if rule and not (rule.text.startswith("Bash(git") and _GIT_ON_FILES.match(" ".join(argv))):
            writes = any(redirect.writes for redirect in command.redirects)
            if not (writes and session.mode == "auto" and self._host_must_approve):
                return by_rule(rule, text)
            return Verdict("ask", Cause.HOST, None, text)
        if directories.is_idle_cd(command, session):
            return Verdict("allow", Cause.READ_ONLY, None, text)
        reads = is_read_only(command) and not (self._rules.restricts_reads and hands_on_files(argv))
        reads = reads and not directories.runs_git_in_a_bare_repository(command, session)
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
        is_plain = Effect.HOST_APPROVES not in self._script.effect
        return has_host and not (is_plain or runs_sandboxed(self._line, self._session))
