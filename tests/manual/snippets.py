"""Does what a page says, in the current folder: python snippets.py PAGE

A block with a `title` is saved under that name. Each line of an `sh` block, and each `$` line of a
`console` block, is run. It must exit with 0, or with 1 if its comment starts with "fails". The
lines shown below it must be printed, in that order; `...` stands for what is left out.
"""

import re
import shlex
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory


def steps(page):
    for info, text in re.findall(r"^```(.+?)\n(.*?)^```$", page, re.DOTALL | re.MULTILINE):
        if title := re.search(r'title="(.+)"', info):
            path = Path(title[1])
            yield f"mkdir -p {path.parent} && printf %s {shlex.quote(text)} > {path}", []
        elif info == "sh":
            yield from ((line, []) for line in text.splitlines() if line)
        elif info == "console":
            for command, *shown in map(str.splitlines, re.split(r"(?m)^\$ ", text)[1:]):
                yield command, shown
        else:
            assert info == "sh in-a-clone", f"a {info} block would go unchecked"


def faults(page):
    wanted = list(steps(page))
    with TemporaryDirectory() as kept:
        script = "".join(
            f"{{ {command}\n}} > {kept}/{number} 2>&1; echo $?\n"
            for number, (command, _) in enumerate(wanted)
        )
        statuses = subprocess.check_output(["bash", "-c", script], text=True).split()
        for number, ((command, shown), status) in enumerate(zip(wanted, statuses, strict=True)):
            printed = Path(kept, str(number)).read_text("utf-8")
            if int(status) != ("# fails" in command):
                yield f"{command}\nexits with {status}:\n{printed}"
            elif lacking := _first_lacking(shown, printed):
                yield f"{command}\ndoes not print {lacking!r}:\n{printed}"


def _first_lacking(shown, printed):
    lines = iter(printed.splitlines())
    for line in filter(None, shown):
        pattern = re.escape(line).replace(re.escape("..."), ".*")
        if line != "..." and not any(re.fullmatch(pattern, one) for one in lines):
            return line
    return None


if __name__ == "__main__":
    sys.exit("\n\n".join(faults(Path(sys.argv[1]).read_text("utf-8"))) or None)
