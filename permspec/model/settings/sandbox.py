"""The shape of `sandbox`."""

from collections.abc import Iterator

from permspec.model.calls import Json
from permspec.model.settings.shapes import (
    FILLED,
    SWITCH,
    TEXT,
    TEXTS,
    At,
    Checked,
    Choice,
    Fault,
    Forgiven,
    Kept,
    ListOf,
    Number,
    Object,
    Tagged,
    Text,
    Withheld,
    each,
    map_of,
)

_VARIABLE = Text("the name of a variable", r"[A-Za-z_]\w*")
_ROLES = ("accessKeyIdVar", "secretAccessKeyVar", "sessionTokenVar")
_MASKING = {
    "extract": Text("a regular expression with a group in ( )", r".*\((?!\?[:=!]).*\).*", "(a)"),
    "onExtractNoMatch": Choice("warn", "deny", "error"),
    "decode": Choice("jwt"),
    "maskClaims": ListOf(FILLED),
    "injectHosts": TEXTS,
}


def _claim_faults(entry: Json, at: At) -> Iterator[Fault]:
    is_claimed = entry.get("mode") == "mask" and "maskClaims" in entry
    if is_claimed and not (entry["maskClaims"] and "decode" in entry):
        yield Fault((*at, "maskClaims"), "must name a claim, and needs 'decode' beside it")


def _variable_faults(entry: Json, at: At) -> Iterator[Fault]:
    yield from _claim_faults(entry, at)
    if entry.get("mode") == "mask" and "decode" in entry:
        if "extract" in entry:
            yield Fault((*at, "extract"), "cannot stand beside 'decode'")
        if entry.get("onExtractNoMatch", "warn") != "warn":
            yield Fault((*at, "onExtractNoMatch"), "must be \"warn\" beside 'decode'")


def _pair_faults(pair: Json, at: At) -> Iterator[Fault]:
    names = [pair[role] for role in _ROLES if role in pair]
    if any(names.count(name) > 1 for name in names):
        yield Fault(at, "names one variable twice")


_FILE = Tagged("mode", {
    "deny": Object({"path": FILLED}, ("path",)),
    "mask": Object({
        "path": Text("the path of a file, not of a folder", ".*[^/]"), "maskDuplicates": SWITCH,
        **_MASKING,
    }, ("path",)),
})  # fmt: skip
_ENV_VAR = Tagged("mode", {
    "deny": Object({"name": _VARIABLE}, ("name",)),
    "mask": Object({"name": _VARIABLE, **_MASKING}, ("name",)),
})  # fmt: skip
_PAIR = Object({role: Text(_VARIABLE.wanted, r"[A-Za-z_]\w*", role) for role in _ROLES}, _ROLES[:2])

SANDBOX = Object({
    **each(SWITCH, "enabled autoAllowBashIfSandboxed allowUnsandboxedCommands"),
    "excludedCommands": Kept(TEXTS),
    **each(Withheld(SWITCH), """failIfUnavailable enableWeakerNestedSandbox
        enableWeakerNetworkIsolation allowAppleEvents allowNestedUserNamespaces"""),
    **each(Withheld(Forgiven(TEXT)), "bwrapPath socatPath"),
    "ignoreViolations": Withheld(map_of(TEXTS)),
    "ripgrep": Withheld(Object({"command": TEXT, "args": TEXTS}, ("command",))),
    "filesystem": Object({
        **each(Kept(TEXTS), "allowWrite denyWrite"),  # acceptEdits lets file commands follow them
        **each(Withheld(TEXTS), "denyRead allowRead"),
        **each(Withheld(SWITCH), "allowManagedReadPathsOnly disabled"),
    }),
    "network": Object({
        "allowManagedDomainsOnly": SWITCH,  # it also voids a repository's excludedCommands
        **each(Withheld(TEXTS), "allowedDomains deniedDomains allowUnixSockets"),
        "allowMachLookup": Withheld(
            ListOf(Text("a name with at most one *, at its end", r"[^*]*\*?"))
        ),
        **each(Withheld(SWITCH), "allowAllUnixSockets allowLocalBinding strictAllowlist"),
        **each(Withheld(Number()), "httpProxyPort socksProxyPort"),
        "tlsTerminate": Withheld(Object(each(FILLED, "caCertPath caKeyPath"))),
    }),
    "credentials": Withheld(Object({
        "files": ListOf(Checked(_FILE, _claim_faults)),
        "envVars": ListOf(Checked(_ENV_VAR, _variable_faults)),
        "allowPlaintextInject": SWITCH,
        "awsPairs": ListOf(Checked(_PAIR, _pair_faults)),
        "sigv4": Object(each(Choice("deny", "passthrough"), "streaming presigned sigv4a")),
    })),
})  # fmt: skip
