"""The features that a request's text shows, so that a cause can explain the failure of a case.

This reads no shell. To see a feature too many costs little: a cause is then credited with a
failure that comes back under its own once the first is mended.
"""

import re

from permspec.model.calls import PATH_FIELDS, Request
from permspec.model.capabilities import tool_capability

_START = r"(?:^|[\s;&|(`{])"

_IN_A_COMMAND = {
    "separator=and": r"&&",
    "separator=or": r"\|\|",
    "separator=semicolon": r";",
    "separator=pipe": r"(?<![|>])\|(?!\|)",
    "separator=pipe-both": r"\|&",
    "separator=newline": r"\n",
    "separator=ampersand": r"(?<![&|<>])&(?![&>])",
    "inside=subshell": r"(?<![$<>=(\w])\(",
    "inside=group": rf"{_START}\{{\s",
    "inside=substitution": r"\$\(",
    "inside=quoted-substitution": r'"[^"]*\$\(',
    "inside=backticks": r"`",
    "inside=process-input": r"[<>]\(",
    "inside=for-body": rf"{_START}(for|select)\s",
    "inside=while-body": rf"{_START}(while|until)\s",
    "inside=if-body": rf"{_START}if\s",
    "inside=case-arm": rf"{_START}case\s",
    "inside=function": rf"\(\)\s*\{{|{_START}function\s",
    "inside=negation": rf"{_START}!\s",
    "inside=heredoc": r"(?<!<)<<(?!<)",
    "inside=parameter-default": r"\$\{",
    "inside=assigned-value": r"\w=\$\(",
    **{
        f"wrapper={name}": rf"{_START}{name}\s"
        for name in ("timeout", "time", "nice", "nohup", "stdbuf", "xargs")
    },
    "wrapper=command": rf"{_START}(command|builtin|noglob)\s",
    "assignment=variable": rf"{_START}[A-Za-z_]\w*\+?=",
    "assignment=safe": rf"{_START}(NODE_ENV|LANG|NO_COLOR|TZ)=",
    "word=option": r"\s-",
    "word=foreign": r"[^\x00-\x7f]",
    "word=single-quotes": r"'",
    "word=double-quotes": r'"',
    "word=escape": r"\\",
    "word=variable-word": r"\$\w",
    "word=glob": r"\*",
    "redirect=merged-streams": r">&\d|[<>]\s*/dev/null",
    "redirect=output-file": r">",
    "redirect=given-heredoc": r"<<",
    "redirect=comment": r"(^|\s)#",
    "space=spaces": r"  ",
    "space=tab": r"\t",
    "space=continued-line": r"\\\n",
    "padding=leading-space": r"^\s|\s$",
    "neighbour=cd": rf"{_START}(cd|pushd)\s",
    "neighbour=export": rf"{_START}(export|set|unset)\s",
    "neighbour=read-only": rf"{_START}(echo|head|pwd|ls|cat|grep|git)\b",
    "stem=read-only": rf"{_START}(echo|head|pwd|ls|cat|grep)\b",
    "stem=file-command": rf"{_START}(mkdir|touch|rm|cp|mv)\s",
}
_IN_A_RULE = {
    "rule=space-star": r"^Bash\(.* \*\)$",
    "rule=colon-star": r"^Bash\(.*:\*\)$",
    "rule=glued-star": r"^Bash\(.*[^ :(]\*\)$",
    "rule=exact": r"^Bash\([^*]*\)$",
    "rule=inner-star": r"^Bash\([^*]+\*.+\)$",
    "rule=leading-star": r"^Bash\(\*.+\)$",
    "rule=whole-tool": r"^Bash(\(\*\))?$",
    "anchor=relative": r"^(Read|Edit)\((?!\./|/|~/)",
    "anchor=dot": r"^(Read|Edit)\(\./",
    "anchor=slash": r"^(Read|Edit)\(/(?![/{])",
    "anchor=home": r"^(Read|Edit)\(~/",
    "anchor=absolute": r"^(Read|Edit)\(/[/{]",
    "anchor=absolute-in-project": r"^(Read|Edit)\(/\{project",
    "shape=any-directory": r"^(Read|Edit)\((.*/)?\*\*/",
    "shape=whole-path": r"^(Read|Edit)\([^*]*/[^*]*\)$",
    "shape=name": r"^(Read|Edit)\((\*\*/)?[^/]*\)$",
    "shape=whole-tool": r"^(Read|Edit|Write)$",
    "domain=subdomains": r"^WebFetch\(domain:\*\.",
    "domain=whole-tool": r"^WebFetch$",
    "names=server": r"^mcp__(?!.*__)",
    "names=server-star": r"^mcp__.*__.*\*",
}
_COMMAND_PATTERNS, _RULE_PATTERNS = (
    [(label, re.compile(pattern).search) for label, pattern in table.items()]
    for table in (_IN_A_COMMAND, _IN_A_RULE)
)
_FAMILIES = {
    "tool:Bash": "command",
    "tool:WebFetch": "fetch",
    "tool:mcp": "mcp",
    "tool:PowerShell": "powershell",
}
_STARTS_A_COMMAND = re.compile(r"[;&|\n]+|[(`]")
_OPENS_A_NESTING = re.compile(rf"[(`{{]|<<|{_START}(?:if|for|while|until|case|select|!)\s")
_MOST_RULES_READ = 30


def sizes_of(request: Request) -> dict[str, int]:
    """At least what the scenario's own sizes would be."""
    command = str(request.input.get("command", "")) if request.tool == "Bash" else ""
    return {
        "rules": sum(1 for _ in request.rules()),
        "length": len(command),
        "parts": 1 + len(_STARTS_A_COMMAND.findall(command)),
        "depth": len(_OPENS_A_NESTING.findall(command)),
    }


def recognised(request: Request) -> set[str]:
    rules = list(request.rules())
    texts = "\n".join(text for *_, text in rules[:_MOST_RULES_READ]).split("\n")
    command = str(request.input.get("command", "")) if request.tool == "Bash" else ""
    family = "file" if request.tool in PATH_FIELDS else _FAMILIES.get(tool_capability(request.tool))
    settings, hooks = str([*request.settings.values()]), str(request.hooks)
    allowed = {text for _, kind, text in rules if kind == "allow"}
    present = {
        "trust=untrusted": not request.trusted,
        "link=target-matched": request.links,
        "link=name-matched": request.links,
        "link=both-matched": request.links,
        "added=by-settings": "additionalDirectories" in settings,
        "added=by-flag": "add_dirs" in request.flags,
        "sandbox=on": "'sandbox'" in settings,
        "sandbox=auto-allow": "'autoAllowBashIfSandboxed': True" in settings,
        "hook=allow": "'allow'" in hooks,
        "hook=exit-2": any(sign in hooks for sign in ("'exit': 2", "'deny'", "'ask'")),
        "hook=silent": request.hooks,
        "others=same": any(kind != "allow" and text in allowed for _, kind, text in rules),
    }
    return {
        *(f"call={family}", f"tool={request.tool}", f"mode={request.mode or 'default'}"),
        *(f"scope={scope}" for scope, *_ in rules),
        *(label for label, is_present in present.items() if is_present),
        *(label for label, search in _COMMAND_PATTERNS if command and search(command)),
        *(label for label, search in _RULE_PATTERNS if any(map(search, texts))),
    }
