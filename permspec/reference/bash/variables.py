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
    RANDOM SECONDS LINENO SHLVL HISTFILE BASH_VERSION ? $ # - !
    """
)
"""These may stand inside a longer quoted text, although the line does not set them."""
CWD = re.compile(r"\$PWD\b|\$\{PWD\}|\$\( *pwd *\)|`pwd`")
"""The spellings of the current directory, whose value the release holds against deny rules."""

_SPECIAL_EVERYWHERE = names(
    """
    PATH CDPATH FPATH MANPATH MAILPATH MODULE_PATH BASH_LOADABLES_PATH HOME SHELL IFS ENV BASH_ENV
    ZDOTDIR TMPPREFIX GLOBIGNORE EXECIGNORE BASH_CMDS BASH_ALIASES ALIASES COMMANDS FUNCTIONS
    NULLCMD READNULLCMD DIRSTACK HISTFILE HISTFILESIZE HISTCHARS UID EUID PPID SHLVL BASHPID
    LANG LANGUAGE LC_ALL LC_CTYPE LC_TIME LC_COLLATE LC_NUMERIC LC_MESSAGES TEXTDOMAIN TEXTDOMAINDIR
    path cdpath fpath manpath mailpath module_path histchars home
    """
)
_SPECIAL_OUTSIDE_THE_SANDBOX = names(
    """
    PWD OLDPWD SHELLOPTS BASHOPTS TMPDIR TMP TEMP HTTP_PROXY HTTPS_PROXY NO_PROXY ANTHROPIC_API_KEY
    GIT_EDITOR GIT_ASKPASS GIT_CONFIG_SYSTEM GROUPS FUNCNAME _
    BASH_ARGC BASH_ARGV BASH_LINENO BASH_SOURCE BASH_VERSINFO
    """
)
_EVALUATED = names(
    """
    COLUMNS LINES HISTSIZE HISTCMD SAVEHIST OPTIND TMOUT FUNCNEST MAILCHECK LINENO PS4 PROMPT4
    RANDOM SRANDOM SECONDS EPOCHSECONDS EPOCHREALTIME ARGC BAUD DIRSTACKSIZE GID EGID ERRNO
    KEYTIMEOUT LISTMAX MBEGIN MEND REPORTMEMORY REPORTTIME TRY_BLOCK_ERROR TRY_BLOCK_INTERRUPT
    TTYIDLE ZLE_RPROMPT_INDENT ZSH_SUBSHELL status
    """
)
"""The shell evaluates what is stored in these, which is harmless for a number."""

_PLAIN_PROMPT = re.compile(r"[\w +:.-]+")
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


def is_special(name: str, value: str = "") -> bool:
    """Whether setting it changes how later commands are found or run."""
    if name in ("PS4", "PROMPT4"):
        return not _PLAIN_PROMPT.fullmatch(value)
    if name in _EVALUATED:
        return not value.isdecimal()
    return name in _SPECIAL_OUTSIDE_THE_SANDBOX or is_special_in_the_sandbox(name)


def is_special_in_the_sandbox(name: str) -> bool:
    return name in _SPECIAL_EVERYWHERE or name in _EVALUATED or name.startswith(("LD_", "DYLD_"))
