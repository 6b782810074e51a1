"""The templates of pages and styles. Autoescaping keeps users' text as text."""

from pathlib import Path

import jinja2

from ..outputs.seals import sealed

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(template: str, **values: object) -> str:
    """Fill a template, and seal it so that a later run knows whether it was edited."""
    return sealed(_TEMPLATES.get_template(template).render(**values))
