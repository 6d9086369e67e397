"""From a path to the plain data that a template gets."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from generator import bundled
from generator.documents.common import FORMAT_VERSION, Copies, Data, Document
from generator.documents.context import Context
from generator.documents.figures import check_changes
from generator.documents.kinds import KINDS, kind_module
from generator.documents.style import style_data
from generator.documents.table_shelf import table_name
from generator.names import name_key, quoted, suggestion
from generator.papers import BOOKLETS
from generator.problems import Problem, Problems, SourceError, error_at
from generator.sources.nodes import Mapping, items_of
from generator.sources.reader import read
from generator.sources.source import Source
from generator.sources.text import title_from

_LANGUAGE = re.compile(r"[a-zA-Z]{2,3}(-[a-zA-Z0-9]{1,8})*")


@dataclass(frozen=True)
class Settings:
    """Choices made outside the source, which beat its own."""

    seed: int | None = None
    paper: str | None = None
    theme: str | None = None
    root: Path | None = None


@dataclass(frozen=True)
class Loaded:
    copies: Copies
    pictures: dict[str, Path]
    paths: set[Path]  # every file that it was made from
    warnings: list[Problem]


def load_document(path: Path, settings: Settings) -> Loaded:
    """Raises SourceError with every problem found, unless all are warnings."""
    problems = Problems()
    try:
        source = Source(path, settings.root, problems)
        module = kind_module(_kind_of(source.files[0]))
        _check_format(source)
        model = read(module.MODEL, source.files[0], problems)
        if model is None:
            raise SourceError(problems)
        model = _settled(model, settings, path, problems)
        context = Context(source, model.seed, _page_and_sheet(model)[0], settings.seed)
        check_changes(source)
        _check_own_tables(context)
        copies = _completed(module.compose(model, context), model, context)
        _check_folding(model, copies.referee, problems)
    except SourceError as error:
        problems.extend(error.problems)
        raise SourceError(problems) from None
    problems.stop_if_errors()
    return Loaded(copies, context.pictures, source.paths, [*problems])


def _kind_of(file: Mapping) -> str:
    entry, kind = file.entry("kind"), file.text("kind")
    if not entry or not kind:
        raise error_at(file.place, f'"kind" is missing; add one of: {", ".join(KINDS)}')
    if name_key(kind) not in KINDS:
        raise error_at(entry.key.place, f"unknown kind {quoted(kind)}; {suggestion(kind, KINDS)}")
    return name_key(kind)


def _check_format(source: Source) -> None:
    """A newer format may mean anything, so its other problems would only mislead."""
    for file in source.files:
        if file.text("format") and (entry := file.entry("format")):
            version = read(int, entry.value, source.problems, "format") or FORMAT_VERSION
            if version > FORMAT_VERSION:
                raise error_at(
                    entry.key.place,
                    f"format {version} is newer than this dicepress, which reads format "
                    f"{FORMAT_VERSION}; upgrade dicepress",
                )


def _settled(model: Document, settings: Settings, path: Path, problems: Problems) -> Document:
    themes = bundled.theme_names()
    if name_key(model.theme) not in themes:
        advice = suggestion(model.theme, themes)
        problems.error(model.at("theme"), f"there is no theme {quoted(model.theme)}; {advice}")
    if not _LANGUAGE.fullmatch(model.language):
        problems.error(model.at("language"), "language must be a code, such as en, de or pt-BR")
    return replace(
        model,
        kind=name_key(model.kind),
        title=model.title or title_from(path),
        seed=model.seed if settings.seed is None else settings.seed,
        paper=settings.paper or model.paper,  # type: ignore[arg-type]
        theme=name_key(settings.theme or model.theme),
    )


def _check_folding(model: Document, data: Data, problems: Problems) -> None:
    if model.booklet and (model.kind == "cards" or data.get("deck") or data.get("fillable")):
        problems.error(
            model.at("booklet"), "cards and fillable forms cannot be folded; remove `booklet`"
        )


def _page_and_sheet(model: Document) -> tuple[str, str | None]:
    """The size that pages are laid out at, and the sheet that a booklet folds them from."""
    return BOOKLETS[model.paper] if model.booklet else (model.paper, None)


def _check_own_tables(context: Context) -> None:
    """A table is checked even if only another file prints it."""
    for node in items_of(context.source.files[0].get("tables")):
        if name := table_name(node):
            context.tables.find(name, node.place)
        elif isinstance(node, Mapping) and node.entry("rows"):
            context.problems.error(node.place, 'this table has no name; give it an "id"')


def _completed(copies: Copies, model: Document, context: Context) -> Copies:
    shared = {
        "format": FORMAT_VERSION,
        "kind": model.kind,
        "title": model.title,
        "subtitle": model.subtitle,
        "language": model.language,
        "paper": context.paper,
        "booklet": _page_and_sheet(model)[1],
        "theme": model.theme,
        "style": style_data(model.style, context) if model.style else None,
        "credits": sorted(context.credits),
    }
    copy = None if copies.players is None else "referee"
    referee: Data = _plain({**shared, "copy": copy, "seed": model.seed, **copies.referee})
    if copies.players is None:
        return Copies(referee)
    # The seed would let a player roll the secrets again.
    return Copies(referee, _plain({**shared, "copy": "players", **copies.players}))


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if type(value) is Fraction:
        return value.numerator if value.denominator == 1 else float(value)
    return value
