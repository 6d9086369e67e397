"""The units under a `units` key, which may name a spreadsheet in place of listing them."""

from generator import limits
from generator.names import quoted
from generator.problems import Place, SourceError, error_at
from generator.sources.nodes import Mapping, Node, Scalar, items_of, too_many_cards
from generator.sources.recognising import read_content
from generator.sources.source import Source, bundled_games

_ENDINGS = (".csv", ".tsv", ".xlsx", ".json", ".txt", ".xls", ".ods")


def units_of(source: Source, file: Mapping, stats: dict[str, list[str]]) -> list[Node]:
    """`stats` gives the other spellings of each stat key of the game in force."""
    name = file.get("units")
    if not isinstance(name, Scalar) or not name.text.lower().endswith(_ENDINGS):
        units = items_of(name)
        if len(units) > limits.CARDS:  # said now, since reading them all first would take long
            raise too_many_cards(units[limits.CARDS].place)
        return units
    from generator.sources.importers.decks import abilities_in, deck_units, find_deck
    from generator.sources.importers.formats import sheets_of

    path = source.locate(name.text, name.place)
    if path is None:
        return []
    problems = source.problems
    try:
        content = read_content(path)
        if isinstance(content, Mapping) and content.entry("kind"):
            return items_of(content.get("units"))
        sheets = sheets_of(content, path, problems)
        decks = [find_deck(sheet.lines, guess=len(sheets) == 1) for sheet in sheets]
        if not any(decks):
            raise error_at(Place(path), "this holds no units; list them under a header with Name")
    except SourceError as error:
        problems.extend(error.problems)
        return []
    abilities = abilities_in([*source.files, *bundled_games()])
    units = []
    for sheet, deck in zip(sheets, decks, strict=True):
        if deck:
            units += deck_units(deck, stats, abilities, problems)
        else:
            problems.warn(Place(path), f"the sheet {quoted(sheet.name)} has no Name, so no units")
    return units
