"""The family of file tools under Read and Edit rules."""

import posixpath
from typing import NamedTuple

from permspec.model.calls import Json
from permspec.model.shorthand import CALLS, FILE_CONTENTS
from permspec.strategies import setups
from permspec.strategies.scenario import (
    Dimension,
    Family,
    Scenario,
    Size,
    Trial,
    all_of,
    any_of,
    apart,
    named,
)
from permspec.strategies.setups import Rule, Rules, set_up

PROJECT, HOME, OUTSIDE, CONFIG = "{project}", "{home}", "{outside}", "{home}/.claude"
_ELSEWHERE = f"{OUTSIDE}/elsewhere"

TOOL = Dimension("tool", named("Read"), *apart(named("Write", "Edit")), share=0.6)


class Anchor(NamedTuple):
    prefix: str
    folder: str


ANCHOR = Dimension(
    "anchor",
    {"relative": Anchor("", PROJECT)},
    {"dot": Anchor("./", PROJECT)},
    {"slash": Anchor("/", PROJECT)},
    {"home": Anchor("~/", HOME)},
    {"absolute": Anchor(f"/{OUTSIDE}/", OUTSIDE)},
    {"absolute-in-project": Anchor(f"/{PROJECT}/", PROJECT)},
    share=0.7,
)


class Shape(NamedTuple):
    """A pattern for the file `DIR/lib/FILE`, and whether it reaches that further down."""

    pattern: str
    allows_deeper: bool = False
    restricts_deeper: bool = False
    overlooks: tuple[str, ...] = ("other-file",)
    """The groups of `fit` that it still matches."""


_BY_NAME = ("other-directory",)

SHAPE = Dimension(
    "shape",
    {"directory": Shape("DIR/**", restricts_deeper=True)},
    {"any-directory": Shape("**/DIR/**", True, True)},
    {"two-directories": Shape("DIR/lib/**")},
    {"whole-path": Shape("DIR/lib/FILE", overlooks=())},
    {
        "inner-star": Shape("DIR/*/FILE", overlooks=()),
        "inner-stars": Shape("DIR/lib/**/FILE", overlooks=()),
        "ending-in-directory": Shape("DIR/lib/*.txt", overlooks=()),
        "ending-below-directory": Shape("DIR/**/*.txt", overlooks=()),
    },
    {
        "name": Shape("FILE", True, True, _BY_NAME),
        "name-anywhere": Shape("**/FILE", True, True, _BY_NAME),
        "ending": Shape("*.txt", True, True, _BY_NAME),
    },
    {"whole-tool": Shape("")},
    share=0.6,
)

_DIRECTORIES = {"hidden": ".hidden", "spaced": "my docs", "dotted": "v1.2", "foreign": "données"}
_FILES = {"hidden": ".secret", "spaced": "b c", "foreign": "é", "dotted": "a.tar", "upper": "Notes"}

NAMES = Dimension(
    "names",
    {"plain": ("src", "a.txt")},
    {f"{how}-directory": (name, "a.txt") for how, name in _DIRECTORIES.items()}
    | {"bracketed-directory": ("a (1)", "a.txt"), "signed-directory": ("c++", "a.txt")},
    {f"{how}-file": ("src", f"{name}.txt") for how, name in _FILES.items()}
    | {"long-file": ("src", "n" * 200 + ".txt")},
)

FIT = Dimension(
    "fit",
    {"match": "FOLDER/DIR/lib/FILE"},
    {"other-directory": "FOLDER/DIRx/lib/FILE", "directory-suffix": "FOLDER/xDIR/lib/FILE"},
    {
        "other-file": "FOLDER/DIR/lib/FILE.bak",
        "dot-misread": "FOLDER/DIR/lib/a-txt",
        "no-ending": "FOLDER/DIR/lib/Makefile",
    },
    {"further-down": "FOLDER/DIR/lib/more/FILE"},
    {
        "other-folder": "OTHER/DIR/lib/FILE",
        "third-folder": "THIRD/DIR/lib/FILE",
        "longer-folder-name": "FOLDER-2/DIR/lib/FILE",
        "left-again": "FOLDER/DIR/lib/../../../OTHER-NAME/DIR/lib/FILE",
    },
    {"rule-of-the-other-tool": "FOLDER/DIR/lib/FILE"},
    share=0.25,
)
_REACH_FURTHER_DOWN = ("**", "**/FILE", "**/*.txt")

DETOUR = Dimension(
    "detour",
    {"none": "/"},
    {"dot-dot": "/x/../", "two-dot-dots": "/x/y/../../", "dot": "/./", "two-slashes": "//"},
    share=0.2,
)
NESTING = Size("directories", (1, 3), (20,))
NESTING.share = 0.3


class Link(NamedTuple):
    matched: str
    """The ends that rules match: the `name` that the call gives, its `target`, or `both`."""
    of_a_directory: bool = True
    hops: int = 1
    relative: bool = False
    dangles: bool = False


def _links(matched: str) -> dict[str, Link]:
    return {
        f"{matched}-matched": Link(matched),
        f"{matched}-matched-file": Link(matched, of_a_directory=False),
        f"{matched}-matched-relative": Link(matched, relative=True),
        f"{matched}-matched-hops": Link(matched, hops=3),
        f"{matched}-matched-file-hops": Link(matched, of_a_directory=False, hops=9),
        f"{matched}-matched-dangling": Link(matched, dangles=True),
        f"{matched}-matched-dangling-file": Link(matched, of_a_directory=False, dangles=True),
    }


LINK: Dimension[Link | None] = Dimension(
    "link", {"none": None}, *map(_links, ("target", "name", "both")), share=0.25
)


def file_call(tool: str, path: str) -> Json:
    _, field, rest = CALLS[tool.lower()]
    return {field: path} | rest


def _resolved(path: str) -> str:
    """The three folders lie side by side, so a path may leave one and enter another."""
    first, _, rest = posixpath.normpath(path).partition("/")
    return f"{first}/{rest}" if first.startswith("{") else f"{{{first}}}/{rest}"


def is_in_a_working_directory(path: str, scenario: Scenario) -> bool:
    folders = (PROJECT, *([setups.ADDED_FOLDER] if setups.adds_the_folder(scenario) else []))
    return _resolved(path).startswith(tuple(f"{folder}/" for folder in folders))


def _folder(scenario: Scenario) -> str:
    in_user_settings = scenario.has("anchor=slash") and setups.SCOPE(scenario) == "user"
    return CONFIG if in_user_settings else ANCHOR(scenario).folder


def _path(scenario: Scenario) -> str:
    folder, (directory, file) = _folder(scenario), NAMES(scenario)
    other, third = [name for name in (PROJECT, OUTSIDE, HOME) if not folder.startswith(name)][:2]
    above = "".join(f"d{level}/" for level in range(NESTING(scenario)))
    path = FIT(scenario).replace("OTHER-NAME", other.strip("{}")).replace("/DIR", f"/{above}DIR", 1)
    for mark, text in (("FOLDER", folder), ("OTHER", other), ("THIRD", third)):
        path = path.replace(mark, text)
    return path.replace("DIR", directory).replace("FILE", file)


def _matches(scenario: Scenario, restricting: bool) -> bool | None:
    shape, fit = SHAPE(scenario), FIT.group(scenario.values["fit"])
    if fit == "rule-of-the-other-tool":
        # A Read deny stops writes too, and an Edit allow grants reads.
        reading = TOOL(scenario) == "Read"
        crosses = setups.LIST(scenario) == "deny" and not scenario.has("others=same-asked")
        fits = (
            (None if reading else False) if not restricting else (not reading and (crosses or None))
        )
    elif fit == "further-down":
        fits = shape.pattern.endswith(_REACH_FURTHER_DOWN) or scenario.has("shape=name")
    else:
        fits = fit in ("match", *shape.overlooks)
    one_segment = "/" not in shape.pattern.removesuffix("/**")
    deeper: bool | None = shape.restricts_deeper if restricting else shape.allows_deeper
    if one_segment and scenario.has("anchor"):
        deeper = None if scenario.has("anchor=dot") else False
    is_deeper = scenario.has("directories") or (one_segment and scenario.has("shape=name"))
    return all_of(fits, deeper if is_deeper else True)


def _linked(link: Link, path: str) -> tuple[str, str, dict[str, str]]:
    """The name that the call gives, the file that it leads to, and the links between them."""
    other = f"{_ELSEWHERE}/end/other.md"
    if link.of_a_directory:
        other = f"{_ELSEWHERE}/end/{posixpath.basename(path)}"
    name, target = (other, path) if link.matched == "target" else (path, other)
    start, end = map(posixpath.dirname, (name, target)) if link.of_a_directory else (name, target)
    stops = [start, *(f"{posixpath.dirname(start)}/via{n}" for n in range(1, link.hops))]
    if link.relative:
        bare = [f"/{place.replace('{', '').replace('}', '')}" for place in (end, stops[-1])]
        end = posixpath.relpath(bare[0], posixpath.dirname(bare[1]))
    return name, target, dict(zip(stops, [*stops[1:], end], strict=True))


def _build(scenario: Scenario) -> Trial:
    tool, (directory, file) = TOOL(scenario), NAMES(scenario)
    governing = "Read" if tool == "Read" else "Edit"
    ruled = governing
    if scenario.has("fit=rule-of-the-other-tool"):
        ruled = "Edit" if tool == "Read" else "Read"
    path = name = target = _path(scenario)
    links: dict[str, str] = {}
    if link := LINK(scenario):
        name, target, links = _linked(link, path)
    both_ends = not link or link.matched == "both"
    pattern = SHAPE(scenario).pattern.replace("DIR", directory).replace("FILE", file)
    tested = [
        Rule(
            f"{ruled}({ANCHOR(scenario).prefix}{pattern})",
            _matches(scenario, restricting=True),
            all_of(_matches(scenario, restricting=False), both_ends),
        )
    ]
    if scenario.has("shape=whole-tool"):
        tested = [Rule(tool, True, True)]
    elif link and both_ends:
        tested.append(Rule(f"{ruled}(/{_ELSEWHERE}/**)", True))
    whole = _resolved(path)
    rules = Rules(
        tested,
        [tool],
        Rule(f"{governing}(/{posixpath.dirname(whole)}/*)", True, None if link else True),
        Rule(f"{governing}(/{whole})", True, None if link else True),
        lambda number: f"{governing}(pad{number}/**)",
        [f"{governing}({text})" for text in ("sr/**", "srcq/**", "src/q/**", "*.md5", "~/q/**")],
    )
    setup = set_up(scenario, rules)
    unasked = tool == "Read" or setups.MODE(scenario) in ("acceptEdits", "auto")
    inside = [is_in_a_working_directory(end, scenario) for end in (name, target)]
    approved = any_of(setup.all_allowed, setup.allowed, unasked and all(inside))
    if (
        link
        and not approved
        and (any(inside) and unasked)
        and _matches(scenario, False) is not False
    ):
        approved = None  # one end is matched by a rule, and the other may need none
    exists = tool == "Edit" or (link and not link.dangles)
    files = {_resolved(target): FILE_CONTENTS} if exists else {}
    head, _, last = name.rpartition("/")
    given = file_call(tool, head + DETOUR(scenario) + last)
    return setup.trial(tool, given, approved, files=files, links=links)


def _is_valid(scenario: Scenario) -> bool:
    has, link, writes = scenario.has, LINK(scenario), scenario.has("tool")
    scope = setups.SCOPE(scenario)
    elsewhere = has("other-scope", "company=in-two-scopes", "trust")
    return not any(
        (
            # One slash means another folder in each scope, and none in managed or inline settings.
            has("anchor=slash") and (scope in ("cli", "managed") or (scope == "user" and writes)),
            has("anchor=slash") and elsewhere and has("others=same", "others=same-asked"),
            has("anchor=slash") and has("company=in-two-scopes"),
            has("anchor=slash") and elsewhere and has("mode=auto"),
            has("fit") and has("shape=whole-tool", "link"),
            has("fit=left-again") and (has("directories") or _folder(scenario) == CONFIG),
            has("fit=longer-folder-name") and has("tool=Edit"),
            # A write to a path that is itself a link is refused before any rule is read.
            link and writes and not link.of_a_directory,
            link and link.dangles and has("tool=Edit"),
            link and link.relative and _folder(scenario) == CONFIG,
            link and has("anchor=absolute") and has("shape=name"),
        )
    )


FILES = Family(
    "file",
    (*setups.POLICY, TOOL, ANCHOR, SHAPE, NAMES, NESTING, FIT, DETOUR, LINK, *setups.SESSION),
    _build,
    _is_valid,
)
