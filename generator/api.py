"""The Python API. Each function imports what it needs, so that importing the package is quick."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator import limits
from generator.problems import Place, Problem, Problems, SourceError, error_at
from generator.settings import DEFAULT_FORMATS, parse_formats

if TYPE_CHECKING:
    from generator.builder.rolling import Rolled
    from generator.settings import Overrides

AnyPath = str | PathLike[str]


def load(
    path: AnyPath, *, seed: int | None = None, players: bool = False, root: AnyPath | None = None
) -> dict[str, Any]:
    """The plain data of a source: what its template gets, and what its JSON holds.

    With `players`, secrets are left out. Raises SourceError, also if that would leave nothing.
    """
    from generator.builder.loading import load_document

    document = load_document(Path(path), _overrides(seed=seed, root=root))
    if players and document.is_secret:
        raise error_at(Place(Path(path)), "all of this is secret, so there is no players' copy")
    copies = document.copies
    return copies.players if players and copies.players else copies.referee


def check(*paths: AnyPath, root: AnyPath | None = None) -> list[Problem]:
    """Every error and warning in these files and folders. Writes nothing.

    Each has `file`, `line`, `message` and `is_warning`.
    """
    from generator.builder.loading import load_all

    problems = Problems()
    load_all(map(Path, paths), _overrides(root=root), problems)
    return list(problems)


def build(
    *paths: AnyPath,
    output: AnyPath = "output",
    formats: str | Iterable[str] = DEFAULT_FORMATS,
    seed: int | None = None,
    paper: str | None = None,
    theme: str | None = None,
    templates: AnyPath | None = None,
    strict: bool = False,
    root: AnyPath | None = None,
    jobs: int = 1,
    cache: bool = True,
) -> list[Path]:
    """Builds files and folders, and gives the paths written.

    If a source has an error, or with `strict` a warning, the others are still built, and then
    SourceError is raised. A wrong argument raises ValueError.
    """
    from generator.builder.build import build_all
    from generator.settings import BuildSettings

    if jobs < 1:
        raise ValueError("jobs must be at least 1")
    overrides = _overrides(seed, paper, theme, root)
    own_templates = None if templates is None else Path(templates)
    settings = BuildSettings(
        Path(output), parse_formats(formats), overrides, strict, own_templates, jobs, cache
    )
    problems = Problems()
    built = build_all(map(Path, paths), settings, problems)
    if problems.fail(strict):
        raise SourceError(problems)
    return [file for document in built for file in document.files]


def roll(
    what: str,
    times: int = 1,
    *,
    seed: int | None = None,
    source: AnyPath | None = None,
    root: AnyPath | None = None,
) -> "list[Rolled]":
    """Rolls dice, or a table that is bundled or in `source`. Without a seed each call differs.

    Gives a dict of `roll` and `text` for each. Raises ValueError if `what` means nothing, and
    SourceError if `source` is faulty.
    """
    from generator.builder.rolling import roll_named
    from generator.settings import fresh_seed

    path = None if source is None else Path(source)
    seed = fresh_seed() if seed is None else seed
    return roll_named(what, times, seed, path, _overrides(seed=seed, root=root).root, Problems())


def _overrides(
    seed: int | None = None,
    paper: str | None = None,
    theme: str | None = None,
    root: AnyPath | None = None,
) -> "Overrides":
    from generator.bundled import theme_names
    from generator.papers import PAPERS
    from generator.settings import Overrides

    if seed is not None and not (type(seed) is int and 0 <= seed <= limits.SEED):
        raise ValueError(f"seed must be a whole number from 0 to {limits.SEED}")
    for name, value, known in (("paper", paper, PAPERS), ("theme", theme, theme_names())):
        if value is not None and value not in known:
            raise ValueError(f"{name} must be one of: {', '.join(known)}")
    return Overrides(seed, paper, theme, None if root is None else Path(root))
