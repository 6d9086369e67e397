"""Fills a template with a job's data."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from html import unescape
from typing import Any

from generator.papers import PAPER_SIZES
from generator.render.assets import Asset, Assets
from generator.render.fonts import FontSet, font_face_rule, font_file, fonts_for, with_fallbacks
from generator.render.job import Job
from generator.render.templates import environment
from generator.render.themes import load_theme, tightened


@dataclass(frozen=True)
class Filled:
    """A filled template, whose pictures and fonts are not yet inside it."""

    html: str
    assets: Assets
    # The boxes that can be set smaller, each with the last step that it has.
    last_steps: dict[str, int]

    @cached_property
    def fonts(self) -> FontSet:
        return fonts_for(unescape(self.html))

    def standalone(self) -> str:
        """One file that needs no other."""
        html, picture_css = self.assets.inlined(with_fallbacks(self.html, self.fonts))
        font_css = "".join(
            font_face_rule(
                font.face, Asset(font_file(font.face, font.characters), "font/ttf").data_url
            )
            for font in self.fonts.fonts
        )
        return html.replace("</head>", f"<style>\n{font_css}{picture_css}</style>\n</head>", 1)


def fill(
    template: str,
    job: Job,
    steps: Mapping[str, int] | None = None,
    tightness: int = 0,
    **extra: Any,
) -> Filled:
    """`steps` says how much smaller each named box is set; `tightness` does so for the page."""
    look = tightened(load_theme(job.data["theme"]), tightness)
    assets = Assets(job.pictures, look)
    last_steps: dict[str, int] = {}

    def fit(name: str, last_step: int) -> int:
        last_steps[name] = last_step
        return (steps or {}).get(name, 0)

    helpers = {
        "look": look,
        "sheet": dict(zip(("width", "height"), PAPER_SIZES[job.data["paper"]], strict=True)),
        "icon": assets.icon,
        "picture": assets.picture,
        "drawing": assets.drawing,
        "fit": fit,
    }
    html = environment().get_template(template).render({**job.data, **helpers, **extra})
    return Filled(html, assets, last_steps)
