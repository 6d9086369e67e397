"""Where the bundled data and templates are."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout keeps them beside it.
_HOME = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DATA = _HOME / "data"
LANGUAGES = DATA / "languages"
STARTERS = DATA / "starters"  # for users to copy; no part of any game
TEMPLATES = _HOME / "templates"


def theme_names() -> list[str]:
    return sorted(path.stem for path in (TEMPLATES / "themes").glob("*.yaml"))


@cache
def icon_names() -> tuple[str, ...]:
    return tuple(path.stem for path in sorted(TEMPLATES.glob("icons/*.svg")))
