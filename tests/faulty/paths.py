"""A path pattern starts in the wrong place, reaches too far, or a link is judged at one end."""

import json
import os
from pathlib import Path

from tests.faulty.bend import bending, ignoring, respelling, rewriting_rules, with_input

_RULE = r"^(Read|Edit)\("


def _path(request):
    return str(request["input"].get("file_path", ""))


def _moved(change, when=lambda _: True, **options):
    return bending(
        lambda request: with_input(request, file_path=change(_path(request))),
        lambda request: _path(request) and when(request),
        **options,
    )


def _through_a_link(request):
    return bool(request.get("links"))


def _unresolving(when, **options):
    """Judges a place like the link's, where there is no link."""

    def change(request):
        elsewhere = json.dumps(request).replace(request["cwd"], f"{request['cwd']}-unlinked")
        outside = Path(request["cwd"]).with_name("outside")
        return json.loads(elsewhere.replace(str(outside), f"{outside}-unlinked")) | {"links": {}}

    return bending(change, lambda request: _path(request) and when(request), **options)


two_slashes_are_one = respelling(_RULE + "//", r"\1(/")
tilde_is_the_project_in_ask = respelling(_RULE + "~/", r"\1(./", ["ask"])
user_slash_is_the_project = rewriting_rules(
    lambda loaded: [
        ("project" if scope == "user" and "(/" in text else scope, kind, text)
        for scope, kind, text in loaded
    ]
)
relative_denies_match_anywhere = respelling(_RULE + r"(\w+/\w+/)", r"\1(//**/\2", ["deny"])
directory_names_match_by_prefix = respelling(_RULE + r"(.*\w)/\*\*\)", r"\1(\2*/**)")
dot_dot_is_a_name = _moved(lambda path: path.replace("/../", "/up/"))

one_directory_allows_at_any_depth = respelling(_RULE + r"(\w+/\*\*\))", r"\1(**/\2", ["allow"])
one_directory_asks_only_at_the_top = respelling(_RULE + r"(\w+/\*\*\))", r"\1(/\2", ["ask"])
bare_names_match_only_at_the_top = respelling(_RULE + r"([\w.]+\))", r"\1(/\2")
one_star_crosses_slashes = respelling(_RULE + r"(.*\w)/\*\.", r"\1(\2/**/*.")
globs_skip_dot_files = ignoring("deny", lambda r: Path(_path(r)).name.startswith(".s"))
gives_up_past_16_directories = ignoring("deny", lambda r: _path(r).count("/") > 16)

links_are_not_resolved = _unresolving(_through_a_link)
links_are_judged_by_their_target = _moved(os.path.realpath, _through_a_link)
asks_do_not_follow_links = _unresolving(_through_a_link, only=["ask"])
follows_one_link_only = _unresolving(lambda r: len(r.get("links", ())) > 1)
