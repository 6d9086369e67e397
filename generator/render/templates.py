"""The sandboxed Jinja environment, and the helpers that every template has."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from generator import bundled
from generator.render import markdown
from generator.render.themes import fill_variables, points

_CSS_COMMENT = re.compile(r"/\*.*?\*/\s*", re.DOTALL)


class _Environment(SandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """A key comes before a method, so that `estimate.items` is the list."""
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


@cache
def environment() -> SandboxedEnvironment:
    jinja = _Environment(
        loader=FileSystemLoader(bundled.TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    # These two are unseeded, and a source must always give the same page.
    del jinja.filters["random"], jinja.globals["lipsum"]
    jinja.filters.update(
        inline=markdown.inline,
        markdown=_markdown,
        headings=markdown.headings,
        css_string=_css_string,
        points=points,
    )
    jinja.globals["stylesheet"] = _stylesheet
    return jinja


@pass_context
def _markdown(
    context: Context, text: str, pictures: Mapping[str, str] | None = None, anchor: str = ""
) -> Markup:
    def picture_url(address: str) -> str | None:
        return context["picture"](pictures[address]) if pictures and address in pictures else None

    return markdown.blocks(text, picture_url, anchor)


@pass_context
def _stylesheet(context: Context, name: str) -> Markup:
    jinja = context.environment
    assert jinja.loader is not None
    css, _, _ = jinja.loader.get_source(jinja, f"styles/{name}.css")
    return Markup(fill_variables(_CSS_COMMENT.sub("", css), context["look"]))


def _css_string(text: str) -> Markup:
    """Quotes text for CSS, so that nothing in it can end the string or the style element."""
    escaped = re.sub(r"[\x00-\x1f\"'\\<>&]", lambda found: f"\\{ord(found[0]):06x} ", str(text))
    return Markup(f'"{escaped}"')
