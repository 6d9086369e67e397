"""Loads sources as the plain data that templates get, and gives each problem its line."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any

from generator import bundled
from generator.builder.copies import finished_copies
from generator.builder.discovery import find_sources
from generator.document import FORMAT_VERSION, Document, style_data
from generator.engine.streams import Seed
from generator.games.registry import check_rule_changes
from generator.kinds import KINDS, add_template_helpers, find_kind
from generator.kinds.kind import Context, Copies, Kind
from generator.language import ENGLISH, speaking, term
from generator.names import name_key, quoted, suggestion
from generator.papers import BOOKLETS
from generator.plain_data import Data
from generator.problems import Place, Problem, Problems, SourceError, error_at
from generator.render.job import Job, Notice, RenderError, with_characters_gathered
from generator.render.pango import PangoMissing
from generator.settings import Overrides
from generator.sources.files import YAML_ENDINGS, read_file
from generator.sources.hidden_text import idle_marks
from generator.sources.nodes import Mapping, items_of
from generator.sources.reader import read
from generator.sources.source import Source
from generator.sources.text import decode, read_bytes, texts_of, title_from
from generator.sources.words import language_of
from generator.tables.registry import table_name
from generator.tables.texts import with_rolls_made

PLAYERS = "-players"

_MOST_SHOWN = 20
_LONGEST = 100


@dataclass(frozen=True)
class Loaded:
    """A sound source, with the data of each of its copies."""

    kind: Kind
    copies: Copies
    pictures: dict[str, Path]
    paths: set[Path]  # every file that it was made from
    warnings: list[Problem]
    is_secret: bool  # whether the whole of it is kept from the players
    seeds: dict[Path, Seed]  # the source's own, then those of the other sources that it reads


def load_document(path: Path, overrides: Overrides) -> Loaded:
    """Reads one source, and has its kind compose the data.

    Raises SourceError with every problem found, unless all are warnings.
    """
    problems = Problems()
    try:
        source = _source_in_its_language(path, overrides.root, problems)
        kind = find_kind(_kind_of(source.files[0]))
        _check_format(source)
        model = read(kind.model, source.files[0], problems)
        if model is None:
            raise SourceError(problems)
        model = _with_overrides(model, overrides, path, problems)
        # An unknown theme has been reported, and the other checks still run.
        theme = model.theme if model.theme in bundled.theme_names() else Document.theme
        context = Context(source, model.seed, _page_and_sheet(model)[0], overrides.seed, theme)
        check_rule_changes(source)
        language = language_of(source)
        with speaking(language):
            _check_own_tables(context)
            composed = kind.compose(model, context)
            referee, players, shared = (
                with_rolls_made(data, context.text_rolls)
                for data in (composed.referee, composed.players or {}, _shared_keys(model, context))
            )
            shared |= {"language": language.code, "words": language.words}
            is_secret = model.secret or composed.players == {}
            copies = finished_copies(Copies(referee, players), shared, int(context.seed), is_secret)
        if model.booklet and (reason := kind.pages.why_not_folded(copies.referee)):
            problems.error(model.at("booklet"), f"{reason}; remove `booklet`")
    except SourceError as error:
        problems.extend(error.problems)
        raise SourceError(problems) from None
    problems.stop_if_errors()
    loaded = Loaded(kind, copies, source.pictures, source.paths, [], is_secret, context.seeds)
    if not is_secret:
        marks = idle_marks(copies.players or copies.referee)
        report_notices(path, loaded, [Notice(marks[mark], mark) for mark in marks], problems)
    job = Job(copies.referee, source.pictures, None, add_template_helpers)
    with speaking(language):
        kind.pages.warn_before_layout(job)
    report_notices(path, loaded, job.notices, problems)
    return replace(loaded, warnings=[*problems])


def _source_in_its_language(path: Path, root: Path | None, problems: Problems) -> Source:
    """Importers add labels, but only the files tell the language, so they may be read twice."""
    source = Source(path, root, problems)
    if (language := language_of(source)) == ENGLISH:
        return source
    with speaking(language):
        return Source(path, root, problems)


def stated_seed(path: Path) -> int | None:
    """Gives a source's own seed without loading it, or None if faulty. Raises SourceError."""
    file = read_file(path)
    if file.text("seed") and (entry := file.entry("seed")):
        return read(int, entry.value, Problems(), "seed")
    return Document.seed


def _kind_of(file: Mapping) -> str:
    entry, kind = file.entry("kind"), file.text("kind")
    if not entry or not kind:
        raise error_at(file.place, f'"kind" is missing; add one of: {", ".join(KINDS)}')
    if name_key(kind) not in KINDS:
        raise error_at(entry.key.place, f"unknown kind {quoted(kind)}; {suggestion(kind, KINDS)}")
    return name_key(kind)


def _check_format(source: Source) -> None:
    """Refuses a newer format at once, since its other problems would only mislead."""
    for file in source.files:
        if file.text("format") and (entry := file.entry("format")):
            version = read(int, entry.value, source.problems, "format") or FORMAT_VERSION
            if version > FORMAT_VERSION:
                raise error_at(
                    entry.key.place,
                    f"format {version} is newer than this dicepress, which reads format "
                    f"{FORMAT_VERSION}; upgrade dicepress",
                )


def _with_overrides(
    model: Document, overrides: Overrides, path: Path, problems: Problems
) -> Document:
    themes = bundled.theme_names()
    if name_key(model.theme) not in themes:
        advice = suggestion(model.theme, themes)
        problems.error(model.at("theme"), f"there is no theme {quoted(model.theme)}; {advice}")
    switches: dict[str, Any] = {
        key: True for key in overrides.switched_on if vars(model).get(key) is False
    }
    return replace(
        model,
        **switches,
        kind=name_key(model.kind),
        title=model.title or title_from(path),
        paper=overrides.paper or model.paper,  # type: ignore[arg-type]
        theme=name_key(overrides.theme or model.theme),
    )


def _page_and_sheet(model: Document) -> tuple[str, str | None]:
    """Gives the size that pages are laid out at, and the sheet that a booklet is folded from."""
    return BOOKLETS[model.paper] if model.booklet else (model.paper, None)


def _check_own_tables(context: Context) -> None:
    """Checks each of the source's tables, even one that only another file prints."""
    for node in items_of(context.source.files[0].get("tables")):
        if name := table_name(node):
            context.tables.find(name, node.place)
        elif isinstance(node, Mapping) and node.entry("rows"):
            context.problems.error(node.place, 'this table has no name; give it an "id"')


def _shared_keys(model: Document, context: Context) -> Data:
    return {
        "format": FORMAT_VERSION,
        "kind": model.kind,
        "title": model.title,
        "subtitle": model.subtitle,
        "paper": context.paper,
        "booklet": _page_and_sheet(model)[1],
        "theme": model.theme,
        "style": style_data(model.style, context.source) if model.style else None,
        "icons": context.icons,
        "credits": [term(credit, "credit") for credit in sorted(context.source.credits)],
    }


def load_all(
    paths: Iterable[Path],
    overrides: Overrides,
    problems: Problems,
    output: Path = Path("output"),
    load: Callable[[Path, Overrides], Loaded] = load_document,
) -> dict[Path, Loaded]:
    """Loads every source, so that all problems are known before anything is printed.

    It gives the sound ones. What is wrong with the others goes into `problems`.
    """
    loaded = {}
    for path, root in find_sources(paths, overrides.root, problems, output):
        with reported(path, problems):
            loaded[path] = load(path, replace(overrides, root=root))
            problems.extend(loaded[path].warnings)
    for path in _clashing(loaded, problems):
        del loaded[path]
    return loaded


def copies_of(path: Path, document: Loaded) -> dict[str, Data]:
    """Gives each copy's data, by the name of its files."""
    referee, players = document.copies.referee, document.copies.players
    return {path.stem: referee} | ({} if players is None else {path.stem + PLAYERS: players})


@contextmanager
def reported(path: Path, problems: Problems) -> Iterator[None]:
    """Keeps one source's failure, even one that is our fault, from stopping the others."""
    try:
        yield
    except SourceError as error:
        problems.extend(error.problems)
    except RenderError as error:
        problems.error(error.place or Place(path), error.message)
    except PangoMissing as missing:
        problems.error(None, str(missing))
    except Exception as error:
        problems.error(
            Place(path),
            f"dicepress failed on this file ({type(error).__name__}: {error}). "
            "That is a fault in dicepress; please report it, with the file",
        )


def _clashing(loaded: dict[Path, Loaded], problems: Problems) -> set[Path]:
    """Reports and gives the sources that would write the same file."""
    writers: dict[str, Path] = {}
    clashing = set()
    for path, document in loaded.items():
        for name in copies_of(path, document):
            # Windows and macOS take names that differ only in case for one file.
            first = writers.setdefault(name.casefold(), path)
            if first != path:
                clashing |= {first, path}
                problems.error(
                    Place(path), f"this and {first} would both write {name}.pdf; rename one of them"
                )
    return clashing


def report_notices(path: Path, document: Loaded, notices: list[Notice], problems: Problems) -> None:
    """Reports each warning at the first line that holds the text or picture that it is about."""
    texts = texts_of(path, document.paths - {*document.pictures.values()}) if notices else {}
    for message, about in with_characters_gathered(notices):
        picture = document.pictures.get(about)
        places = (
            Place(file, text.count("\n", 0, start) + 1)
            for file, text in texts.items()
            if (start := _find_picture(picture, file, text) if picture else text.find(about)) >= 0
        )
        problems.warn(next(places, Place(path)), message)


def _find_picture(picture: Path, file: Path, text: str) -> int:
    """Finds the line of a file's text that names a picture, outside comments. Gives -1 for none."""
    parts = Path(os.path.relpath(picture, file.parent.resolve())).parts
    name = r"[/\\]+".join(map(re.escape, parts))
    found = re.search(rf"(?m)^(?![ \t]*#).*(?<![\w./\\-])(\.[/\\])?{name}(?![\w.-])", text)
    return found.start() if found else -1


def excerpts(problems: Iterable[Problem]) -> dict[Problem, str]:
    """Gives the text of each error's line in a YAML file, for editors that number no lines.

    Line 1 is left out, since it often stands for the whole file.
    """
    files: dict[Path, list[str]] = {}
    found = {}
    for problem in islice((p for p in problems if not p.is_warning and p.line > 1), _MOST_SHOWN):
        if problem.file and problem.file.suffix.lower() in YAML_ENDINGS:
            with suppress(SourceError, IndexError):  # it may have changed since it was read
                if problem.file not in files:
                    files[problem.file] = decode(read_bytes(problem.file), problem.file).split("\n")
                found[problem] = files[problem.file][problem.line - 1][:_LONGEST].rstrip()
    return found
