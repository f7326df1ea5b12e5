"""Slips that leave a valid file whose probe is not the call that was meant, and might pass."""

import re
from collections.abc import Collection, Iterator

from permspec.casefile.setup import At
from permspec.model.calls import Json
from permspec.model.cases import Case
from permspec.model.shorthand import CALLS
from permspec.model.tools import FORMER_NAMES, KNOWN_TOOLS, PRIMARY_FIELDS
from permspec.system.yamlfile import YamlFile, suggestion

_MCP_TOOL = re.compile(r"mcp__\S+__\S+")
_COMMAND_KEYS = ("bash", "powershell", "command")


def refuse_slips(file: YamlFile, at: At, document: Json, case: Case) -> None:
    offered = {tool for probe in case.probes for tool in probe.request.flags.get("tools", ())}
    for call_at, call in _calls(at, document):
        if "tool" in call:
            _refuse_unknown_tool(file, (*call_at, "tool"), call["tool"], offered)
            _refuse_missing_input(file, call_at, call)
        for key in call.keys() & CALLS.keys():
            _refuse_cut_text(file, (*call_at, key))
        for key in call.get("input", ()):
            _refuse_cut_text(file, (*call_at, "input", key))


def _calls(at: At, document: Json) -> Iterator[tuple[At, Json]]:
    probes = [((*at, "probes", name), probe) for name, probe in document["probes"].items()]
    yield from probes
    for place, holder in [(at, document), *probes]:
        for key in ("history", "before"):
            yield from (((*place, key, n), call) for n, call in enumerate(holder.get(key, ())))


def _refuse_unknown_tool(file: YamlFile, at: At, tool: str, offered: Collection[str]) -> None:
    if tool in KNOWN_TOOLS or tool in FORMER_NAMES or tool in offered or _MCP_TOOL.fullmatch(tool):
        return
    advice = suggestion(tool, sorted(KNOWN_TOOLS))
    if tool.lower().startswith("mcp"):
        advice = "an MCP tool is called mcp__SERVER__TOOL."
    remedy = "If it is a tool that permspec does not know, list it in the case's flags: {tools: []}"
    raise file.error(at, f"Claude Code has no tool '{tool}'; {advice.rstrip('.')}\n{remedy}")


def _refuse_missing_input(file: YamlFile, at: At, call: Json) -> None:
    field = PRIMARY_FIELDS.get(call["tool"], "path")
    if field != "path" and field not in call.get("input", ()):  # a search may leave out its path
        raise file.error(at, f"a {call['tool']} call needs input: {{{field}: ...}}")


def _refuse_cut_text(file: YamlFile, at: At) -> None:
    node, comment = file.find(at)[0], file.comment_after(at)
    if at[-1] in _COMMAND_KEYS and not getattr(node, "style", "'") and "\xa0" in node.value:
        cause = "holds a no-break space, at which no shell splits words; type a plain one"
        raise file.error(at, f"{at[-1]}: {cause}, or quote the value if that is meant")
    # After a path or a URL, `# words` can only be meant as a comment.
    if comment and (at[-1] in _COMMAND_KEYS or comment[1:2].strip()):
        raise file.error(
            at,
            f"{at[-1]}: YAML takes '{comment}' for a comment and leaves it out; put the value in "
            "single quotes, with that text inside them if it belongs to the value",
        )
