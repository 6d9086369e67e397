"""Fills a template with a job's data."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from html import unescape
from typing import Any

from generator.papers import PAPER_SIZES
from generator.render.assets import Asset, Assets
from generator.render.fonts import (
    Face,
    FontSet,
    font_face_rule,
    font_file,
    fonts_for,
    with_fallbacks,
)
from generator.render.job import Job
from generator.render.templates import render_template
from generator.render.themes import (
    FONT_ROLES,
    Theme,
    fill_variables,
    load_theme,
    restyled,
    role_family,
    tightened,
)

# Whatever a template or stylesheet holds, a browser runs nothing and fetches nothing.
_POLICY = (
    '<meta http-equiv="Content-Security-Policy" content="default-src \'none\'; '
    "img-src data:; font-src data:; style-src 'unsafe-inline'\">"
)
_PREAMBLE = re.compile(r"\s*(<!doctype[^>]*>\s*)?(<html[^>]*>\s*)?(<head>\s*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Filled:
    """A filled template, whose pictures and fonts are not yet inside it."""

    html: str
    assets: Assets
    steps: dict[str, int]  # how much smaller each box is set
    # The boxes that can be set smaller, each with the last step that it has.
    last_steps: dict[str, int]
    # The fonts that the source asks for, as files and by name.
    faces: list[Face]
    families: list[str]

    @cached_property
    def fonts(self) -> FontSet:
        return fonts_for(unescape(self.html), self.faces, self.families)

    def standalone(self) -> bytes:
        """One file that needs no other."""
        # A byte to a character meanwhile: with one emoji in it, each copy would take four.
        html = self.html.encode().decode("latin-1")
        html, picture_css = self.assets.inlined(with_fallbacks(html, self.fonts))
        font_css = "".join(
            font_face_rule(
                font.face, Asset(font_file(font.face, font.characters), "font/ttf").data_url
            )
            for font in self.fonts.fonts
        )
        html = _with_css(html, font_css + picture_css)
        html = _PREAMBLE.sub(lambda preamble: f"{preamble[0]}{_POLICY}\n", html, count=1)
        return html.encode("latin-1")


def fill(
    template: str,
    job: Job,
    steps: Mapping[str, int] | None = None,
    tightness: int = 0,
    **extra: Any,
) -> Filled:
    """`steps` says how much smaller each named box is set; `tightness` does so for the page."""
    style = job.data.get("style")
    look = tightened(restyled(load_theme(job.data["theme"]), style), tightness)
    assets = Assets(job.pictures, look)
    taken = dict(steps or {})
    last_steps: dict[str, int] = {}

    def fit(name: str, last_step: int) -> int:
        last_steps[name] = last_step
        return taken.get(name, 0)

    helpers = {
        "look": look,
        "sheet": dict(zip(("width", "height"), PAPER_SIZES[job.data["paper"]], strict=True)),
        "icon": assets.icon,
        "picture": assets.picture,
        "drawing": assets.drawing,
        "fit": fit,
    }
    html = render_template(template, job.templates, {**job.data, **helpers, **extra})
    if not style:
        return Filled(html, assets, taken, last_steps, [], [])
    fonts = {role: font for role in FONT_ROLES if (font := style[f"{role}_font"])}
    files = {role: job.pictures[font["file"]] for role, font in fonts.items() if "file" in font}
    return Filled(
        _with_css(html, _own_css(style, look, assets)),
        assets,
        taken,
        last_steps,
        [
            # Headings are bold, and a display font should not be thickened to suit.
            Face(
                role_family(role),
                path,
                700 if role == "display" else 400,
                changed=path.stat().st_mtime_ns,
            )
            for role, path in files.items()
        ],
        [font["family"] for font in fonts.values() if "family" in font],
    )


def _own_css(style: Mapping[str, Any], look: Theme, assets: Assets) -> str:
    css = fill_variables(style["css"], look)
    for address, name in style["pictures"].items():
        css = css.replace(f'url("{address}")', f'url("{assets.picture(name)}")')
    return css.replace("</", "<\\/")  # or it could end the style element


def _with_css(html: str, css: str) -> str:
    style = f"<style>\n{css}</style>\n"
    return html.replace("</head>", f"{style}</head>", 1) if "</head>" in html else html + style
