"""A theme is a set of named values that stylesheets read as `var(--name)`."""

import re
from functools import cache

import yaml

from generator import bundled

Theme = dict[str, str]

_VARIABLE = re.compile(r"var\(--([a-z-]+)\)")
# How text and spacing shrink, step by step, to save a nearly empty last page.
_TIGHTER = [(0, 1), (0.3, 0.75), (0.6, 0.55), (1, 0.4)]
TIGHTEST = len(_TIGHTER) - 1


@cache
def load_theme(name: str) -> Theme:
    text = (bundled.TEMPLATES / "themes" / f"{name}.yaml").read_text(encoding="utf-8")
    theme: Theme = yaml.load(text, Loader=yaml.BaseLoader)
    return theme


def points(size: str) -> float:
    return float(size.removesuffix("pt"))


def tightened(theme: Theme, step: int) -> Theme:
    less_text, spacing = _TIGHTER[step]
    smallest = points(theme["small"])
    sizes = {key: max(points(theme[key]) - less_text, smallest) for key in ("text", "dense")}
    sizes |= {key: points(theme[key]) * spacing for key in ("gap", "row-gap")}
    return theme | {key: f"{size:g}pt" for key, size in sizes.items()}


def fill_variables(css: str, theme: Theme) -> str:
    """Filled in here because WeasyPrint would look each one up again for every element."""
    return _VARIABLE.sub(lambda found: theme.get(found[1], found[0]), css)
