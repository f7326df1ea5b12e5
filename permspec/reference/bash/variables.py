"""Shell variables that are treated apart."""

import re

from permspec.reference.bash.tables import names

SAFE_PREFIXES = names(
    """
    NODE_ENV CI DEBIAN_FRONTEND GIT_TERMINAL_PROMPT ANTHROPIC_API_KEY
    GOOS GOARCH GOEXPERIMENT CGO_ENABLED GO111MODULE RUST_BACKTRACE RUST_LOG
    PYTHONUNBUFFERED PYTHONDONTWRITEBYTECODE PYTEST_DISABLE_PLUGIN_AUTOLOAD PYTEST_DEBUG
    LANG LANGUAGE LC_ALL LC_CTYPE LC_TIME CHARSET TZ TIME_STYLE BLOCK_SIZE BLOCKSIZE
    TERM COLORTERM NO_COLOR FORCE_COLOR CLICOLOR CLICOLOR_FORCE COLUMNS LINES
    LS_COLORS LSCOLORS GREP_COLOR GREP_COLORS GCC_COLORS
    """
)
"""An allow rule matches past a leading assignment to one of these, if its value is safe too."""

QUOTABLE = names(
    """
    HOME PWD OLDPWD TMPDIR USER LOGNAME SHELL PATH IFS HOSTNAME UID EUID PPID BASHPID
    RANDOM SECONDS LINENO SHLVL HISTFILE BASH_VERSION ? $ # -
    """
)
"""These may stand inside a longer quoted text, although the line does not set them."""
CWD = re.compile(r"\$PWD\b|\$\{PWD\}|\$\( *pwd *\)|`pwd`")
"""The spellings of the current directory, whose value the release holds against deny rules."""

_SPECIAL = re.compile(
    """
    PATH|CDPATH|FPATH|MANPATH|MAILPATH|HOME|SHELL|IFS|ENV|BASH_ENV|ZDOTDIR|PWD|OLDPWD
    |SHELLOPTS|BASHOPTS|GLOBIGNORE|EXECIGNORE|BASH_CMDS|BASH_ALIASES|NULLCMD|READNULLCMD
    |TMPDIR|TMP|TEMP|HTTPS?_PROXY|NO_PROXY|GIT_EDITOR|ANTHROPIC_API_KEY|_
    |LANG|LANGUAGE|LC_(ALL|CTYPE|TIME|COLLATE|NUMERIC|MESSAGES)|(DY)?LD_.*
    |COLUMNS|LINES|HISTSIZE|HISTFILE|HISTCMD|OPTIND|TMOUT|FUNCNEST|MAILCHECK
    |S?RANDOM|(EPOCH)?SECONDS|LINENO|E?UID|PPID|SHLVL|BASHPID
    |path|cdpath|fpath|status|home
    """,
    re.VERBOSE,
)


_UTF8_LOCALE = re.compile(r"C|POSIX|([\w-]+\.)?UTF-?8|", re.IGNORECASE | re.ASCII)
_SAFE_VALUES = dict.fromkeys(("LANG", "LC_ALL", "LC_CTYPE"), _UTF8_LOCALE)
_SAFE_COUNTS = dict.fromkeys(("COLUMNS", "LINES"), re.compile(r"0|[1-9]\d*"))
_LIKE_A_PATH = re.compile(r"^\.?/|:[./]|//|(^|/)\.\.(/|$)")


def is_safe_setting(name: str, value: str) -> bool:
    """A path could name a file to load, and another encoding changes how the line is read."""
    shape = _SAFE_VALUES.get(name)
    is_shaped = shape is None or shape.fullmatch(value) is not None
    return name in SAFE_PREFIXES and is_shaped and not _LIKE_A_PATH.search(value)


def is_safe_prefix(name: str, value: str) -> bool:
    """Whether an allow rule matches past it. The shell itself does arithmetic on some names."""
    shape = _SAFE_COUNTS.get(name)
    return is_safe_setting(name, value) and (shape is None or shape.fullmatch(value) is not None)


def is_special(name: str) -> bool:
    """Whether setting it changes how later commands are found or run."""
    return _SPECIAL.fullmatch(name) is not None
