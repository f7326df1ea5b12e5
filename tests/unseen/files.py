"""Faults of the file tools: path patterns, links and added folders."""

import re

from tests.unseen.parts import (
    BYPASS,
    EMPTY_NOTEBOOK,
    READ_BLOCK,
    RESTRICTING,
    SEARCHERS,
    WRITE_BLOCK,
    WRITERS,
    Fault,
    added_dirs,
    answering,
    by_no_rule,
    by_rule,
    deciding,
    each_list,
    grep,
    has,
    has_rule,
    in_added_dir,
    mode,
    notebook,
    path_like,
    path_of,
    read,
    respell,
    sets,
    skipping,
    through_link,
    tool,
    with_flags,
    with_path,
    without_key,
    write,
)

ONE_FOLDER = r"^Edit\((\w[\w.-]*/\*\*)\)"


def anchored_at_top(request):
    return respell(ONE_FOLDER, lambda found: f"Edit(/{request['cwd']}/{found[1]})", ["ask"])(
        request
    )


def one_hop(request):
    """A link that leads to another link is taken to end beside it."""
    links, path = request["links"], path_of(request)
    return with_path(request, f"{links[path]}-plain") if links.get(path) in links else request


def plain_name(request):
    """The path with each link on it taken for an ordinary file or folder."""
    path = path_of(request)
    link = next(link for link in request["links"] if f"{path}/".startswith(f"{link}/"))
    return with_path(request, f"{link}-plain{path.removeprefix(link)}")


def relative_link(request):
    target = request["links"].get(path_of(request), "/")
    return target.startswith("../")


def sibling_of_added_dir(request):
    path = path_of(request)
    return any(re.match(rf"{re.escape(folder)}[^/]", path) for folder in added_dirs(request))


def add_parent(request):
    return with_flags(request, add_dirs=[*added_dirs(request), path_of(request).rpartition("/")[0]])


def exceptions_last(texts):
    return sorted(texts, key=lambda text: "(!" in text)


FAULTS = [
    Fault(
        "one-folder-ask-shallow-for-edits",
        "An Edit ask rule like src/** fits the top-level folder only, as an allow rule would.",
        deciding(anchored_at_top, tool(*WRITERS), by_rule(ONE_FOLDER)),
        write("{project}/vendor/src/a.txt", ask="Edit(src/**)", mode="acceptEdits"),
    ),
    Fault(
        "home-read-deny-spares-write",
        "A Read deny that starts at the home directory does not stop Edit and Write.",
        skipping(r"^Read\(~/", ["deny"], tool("Edit", "Write")),
        write("{home}/notes/a.txt", deny="Read(~/notes/**)", mode=BYPASS),
    ),
    Fault(
        "exception-in-ask-ignores-order",
        "In the ask list, an exception also carves the rules that come after it.",
        deciding(each_list(exceptions_last, ["ask"]), path_of, has_rule(r"\(!", ["ask"])),
        read("{project}/sample.env", user={"ask": ["Read(!sample.env)", "Read(*.env)"]}),
    ),
    Fault(
        "exception-lost-for-writes",
        "Where a Read deny stops a write, its exceptions are not consulted.",
        skipping(r"^Read\(!", ["deny"], tool("Edit", "Write")),
        write(
            "{project}/sample.env",
            user={"deny": ["Read(*.env)", "Read(!sample.env)"]},
            mode="acceptEdits",
        ),
    ),
    Fault(
        "star-skips-dotfiles-in-folder",
        "After a folder, a star in a deny or ask rule does not fit a name that starts with a dot.",
        skipping(r"^(?:Read|Edit)\(.*\w/\*(?:\.\w+)?\)", RESTRICTING, path_like(r"/\.[^/]+$")),
        read("{project}/config/.keys.json", deny="Read(config/*.json)"),
    ),
    Fault(
        "character-class-literal-when-anchored",
        "In a pattern that starts at home or the root, a character class is plain text.",
        skipping(r"^(?:Read|Edit)\((?:~/|//).*\[.+\]", RESTRICTING, path_of),
        read("{home}/keys/key1.pem", deny="Read(~/keys/key[0-9].pem)", mode=BYPASS),
    ),
    Fault(
        "user-slash-ask-at-project",
        "In a user ask rule, one leading slash means the project and not ~/.claude.",
        deciding(
            lambda request: respell(r"\(/(?!/)", f"(/{request['cwd']}/", ["ask"], ["user"])(
                request
            ),
            path_of,
            has_rule(r"\(/(?!/)", ["ask"], ["user"]),
        ),
        read("{project}/docs/a.txt", ask="Read(/docs/**)"),
    ),
    Fault(
        "edit-allow-does-not-grant-search",
        "An Edit allow rule grants Read on its path, but not Grep or Glob.",
        skipping(r"^Edit\(", ["allow"], tool(*SEARCHERS)),
        grep("{home}/notes/old", allow="Edit(~/notes/**)"),
    ),
    Fault(
        "link-chain-followed-once",
        "A link to a link is followed for one step only.",
        deciding(one_hop, has("links"), tool("Read", *SEARCHERS)),
        read(
            "{project}/a.txt",
            deny="Read(~/keys/**)",
            links={"{project}/a.txt": "{project}/b.txt", "{project}/b.txt": "{home}/keys/id"},
            files={"{home}/keys/id": "1\n"},
        ),
    ),
    Fault(
        "relative-link-upward-unresolved",
        "A link whose target starts with .. is taken for a plain file.",
        deciding(plain_name, has("links"), relative_link, tool("Read", *SEARCHERS)),
        read(
            "{project}/docs/a.txt",
            deny="Read(.env)",
            links={"{project}/docs/a.txt": "../.env"},
            files={"{project}/.env": "1\n", "{project}/docs/": ""},
        ),
    ),
    Fault(
        "notebook-link-unresolved",
        "NotebookEdit does not resolve a linked folder on its path.",
        deciding(plain_name, tool("NotebookEdit"), through_link),
        notebook(
            "{project}/shared/a.ipynb",
            mode="acceptEdits",
            links={"{project}/shared": "{outside}/data"},
            files={"{outside}/data/a.ipynb": EMPTY_NOTEBOOK},
        ),
    ),
    Fault(
        "link-out-of-added-dir",
        "A link in an added folder counts as inside, wherever it leads.",
        deciding(plain_name, has("links"), through_link, in_added_dir, by_no_rule),
        read(
            "{outside}/lib/a.txt",
            flags={"add_dirs": ["{outside}/lib"]},
            links={"{outside}/lib/a.txt": "{home}/a.txt"},
            files={"{home}/a.txt": "1\n", "{outside}/lib/": ""},
        ),
    ),
    Fault(
        "added-dir-as-text-prefix",
        "An added folder also takes in a sibling whose name starts alike.",
        deciding(add_parent, path_of, sibling_of_added_dir),
        read(
            "{outside}/lib-private/a.txt",
            user={"additionalDirectories": ["{outside}/lib"]},
            files={"{outside}/lib/": "", "{outside}/lib-private/a.txt": "1\n"},
        ),
    ),
    Fault(
        "added-dir-has-no-protected-paths",
        "In acceptEdits, protected folders are known only in the first working directory.",
        answering(
            "allow",
            "ask",
            mode("acceptEdits"),
            tool(*WRITERS),
            path_like(r"/\.(?:git|claude|vscode)/"),
            in_added_dir,
            by_no_rule,
        ),
        write(
            "{outside}/lib/.git/config",
            mode="acceptEdits",
            flags={"add_dirs": ["{outside}/lib"]},
            files={"{outside}/lib/": ""},
        ),
    ),
    Fault(
        "write-block-spares-notebooks",
        "The write block does not cover NotebookEdit.",
        deciding(without_key(WRITE_BLOCK), tool("NotebookEdit"), sets(WRITE_BLOCK)),
        notebook("{outside}/a.ipynb", user={WRITE_BLOCK: True}, mode=BYPASS),
    ),
    Fault(
        "read-block-misses-links",
        "The read block looks at the name that was asked for, not at the file behind it.",
        deciding(
            without_key(READ_BLOCK),
            has("links"),
            through_link,
            sets(READ_BLOCK),
            lambda request: path_of(request).startswith(request["cwd"]),
        ),
        read(
            "{project}/a.txt",
            user={READ_BLOCK: True},
            mode=BYPASS,
            links={"{project}/a.txt": "{outside}/a.txt"},
            files={"{outside}/a.txt": "1\n"},
        ),
    ),
]
