"""Templates in which every value is escaped."""

from pathlib import Path

from permspec.model.text import visible

TEMPLATES = Path(__file__).with_name("templates")


def render_template(name: str, **values: object) -> str:
    # Imported here, since most runs write neither a badge nor a page.
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        finalize=_printable,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template(name).render(values)


def _printable(value: object) -> object:
    # Markup, a subclass, is the template's own and stays as it is.
    return visible(value) if type(value) is str else value
