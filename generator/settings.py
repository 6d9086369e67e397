"""What a command or a caller asks of a build, as opposed to what a source says."""

import secrets
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from generator import limits
from generator.names import quoted, suggestion

KINDS = (
    "handout",
    "cards",
    "roster",
    "characters",
    "weather",
    "journey",
    "estimate",
    "battlefield",
    "calendar",
    "game",
)
FORMATS = ("pdf", "html", "json", "png")
DEFAULT_FORMATS = ("pdf", "html")
LISTINGS = (
    "kinds",
    "tables",
    "sections",
    "units",
    "games",
    "calendars",
    "climates",
    "themes",
    "icons",
)


def parse_formats(formats: str | Iterable[str]) -> list[str]:
    """Takes names, or one text of names with commas between. Raises ValueError."""
    typed = formats.split(",") if isinstance(formats, str) else formats
    names = [name.strip().lower() for name in typed] or [""]
    for name in names:
        if name not in FORMATS:
            raise ValueError(f"{quoted(name)} is not a format; {suggestion(name, FORMATS)}")
    return names


def seed_in(text: str) -> int | None:
    """Reads a seed that was typed in a command or an address. Gives None if it is not one."""
    return int(text) if text.isdecimal() and len(text) < 20 and int(text) <= limits.SEED else None


def fresh_seed() -> int:
    """Picks a seed of six digits, which is easy to copy from a footer."""
    return 100_000 + secrets.randbelow(900_000)


@dataclass(frozen=True)
class Overrides:
    """Choices made outside the source, which beat its own."""

    seed: int | None = None
    paper: str | None = None
    theme: str | None = None
    root: Path | None = None
    switched_on: tuple[str, ...] = ()  # keys to set to true in each source that has them false


@dataclass(frozen=True)
class BuildSettings:
    """What to make, where, and how."""

    output: Path
    formats: Collection[str]
    overrides: Overrides = field(default_factory=Overrides)
    strict: bool = False
    templates: Path | None = None
    jobs: int | None = None  # one for each core
    cache: bool = True
