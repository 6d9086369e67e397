"""A theme is a set of named values that stylesheets read as `var(--name)`."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

import yaml

from generator import bundled

Theme = dict[str, str]

MM_PER_POINT = 25.4 / 72
FONT_ROLES = ("display", "text")
_VARIABLE = re.compile(r"var\(--([a-z-]+)\)")
# How text and spacing shrink, step by step, to save a nearly empty last page.
_TIGHTER = [(0, 1), (0.3, 0.75), (0.6, 0.55), (1, 0.4)]
TIGHTEST = len(_TIGHTER) - 1


@cache
def load_theme(name: str) -> Theme:
    text = (bundled.TEMPLATES / "themes" / f"{name}.yaml").read_text(encoding="utf-8")
    theme: Theme = yaml.load(text, Loader=yaml.BaseLoader)
    return theme


def restyled(theme: Theme, style: Mapping[str, Any] | None) -> Theme:
    """Gives `theme` with a source's own accent colour and fonts."""
    changes = {}
    if style and (accent := style["accent"]):
        changes["accent"] = accent
        if theme["band"] == theme["accent"]:  # a theme with no filled areas stays without
            changes |= {
                "band": accent,
                "on-accent": theme["ink"] if _is_light(accent) else "#ffffff",
                "shade": _paled(accent, 0.2),
                "tint": _paled(accent, 0.07),
                "rule": _paled(accent, 0.45),
            }
    for role in FONT_ROLES:
        if style and (font := style[f"{role}_font"]):
            changes[f"{role}-font"] = (
                f'"{font.get("family", role_family(role))}", ' + theme[f"{role}-font"]
            )
    return theme | changes


def role_family(role: str) -> str:
    """The family's name under which a source's own font file is known."""
    return f"Own {role} font"


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _is_light(colour: str) -> bool:
    red, green, blue = _channels(colour)
    return 0.299 * red + 0.587 * green + 0.114 * blue > 150


def _paled(colour: str, strength: float) -> str:
    return "#" + bytes(round(255 - (255 - part) * strength) for part in _channels(colour)).hex()


def points(size: str) -> float:
    return float(size.removesuffix("pt"))


def tightened(theme: Theme, step: int) -> Theme:
    """Gives `theme` with smaller text and spacing, to save a nearly empty page."""
    less_text, spacing = _TIGHTER[step]
    smallest = points(theme["small"])
    sizes = {key: max(points(theme[key]) - less_text, smallest) for key in ("text", "dense")}
    sizes |= {key: points(theme[key]) * spacing for key in ("gap", "row-gap")}
    return theme | {key: f"{size:g}pt" for key, size in sizes.items()}


def fill_variables(css: str, theme: Theme) -> str:
    """Replaces each `var(--name)`, which WeasyPrint would look up again for every element."""
    return _VARIABLE.sub(lambda found: theme.get(found[1], found[0]), css)
