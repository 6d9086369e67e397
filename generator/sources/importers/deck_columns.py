"""Decides what each of a deck's columns means: a key of a unit, a stat, or a label."""

import re
from itertools import chain, count
from typing import NamedTuple

from generator import limits
from generator.language import say
from generator.names import name_key, quoted
from generator.problems import Problems
from generator.sources.importers.deck_rows import Deck, first_word
from generator.sources.importers.html_text import has_html
from generator.sources.importers.nested import (
    LONGEST_VALUE,
    PICTURE_ENDINGS,
    is_id,
    label_of,
)
from generator.sources.importers.picture_folder import PictureFolder
from generator.sources.importers.sheets import (
    NAME,
    Line,
    heading_key,
    heading_text,
    is_key,
    is_sentence,
    meaning,
    means_name_elsewhere,
)
from generator.sources.importers.tables import NAMES_NOTHING, without_underscores
from generator.sources.scalars import SWITCHES

PICTURE = re.compile(rf".+\.(?:{PICTURE_ENDINGS})", re.IGNORECASE)
_ROLLED_NUMBER = re.compile(r"\d*[dD]\d.*|\d+ ?[-–] ?\d+")
_VAGUE_HEADINGS = ("body", "lore")
_NEEDED = (NAME, "count", "secret", "picture")
NO_COLUMN = limits.SHEET_CELLS  # past the end of every row
LONGEST_NAME = 80
_LONGEST_ID = 20
_CARDS_IN_A_GROUP = 5


class Columns(NamedTuple):
    """What a deck's columns mean. `keys` and `stats` give each key's column."""

    keys: dict[str, int]
    stats: dict[str, int]
    labels: dict[int, str]  # of every column
    abilities: set[str]  # known by name
    deck: Deck
    side_table: range  # the columns of a table of totals beside the cards
    plain: set[int]  # the columns that are values, whatever their headings suggest
    is_html: bool  # as several rows show. One alone may hold a game's own signs
    pictures: PictureFolder | None = None
    has_squads: bool = False  # Models, Gear and the like are a unit's keys, and not values
    may_lack_stats: bool = False  # so a cell that is too long for a stat can be a value

    def cell(self, line: Line, key: str) -> str:
        return line.cell(self.keys.get(key, NO_COLUMN))

    def is_needed(self, at: int) -> bool:
        """Whether a column counts even if it is hidden, or looks like an id."""
        needed = map(self.keys.get, _NEEDED)
        return at in self.deck.renamed or at in self.stats.values() or at in needed


def read_columns(
    deck: Deck, stats: dict[str, int], abilities: set[str], problems: Problems
) -> Columns:
    headings = [*map(heading_text, deck.header.cells)]
    side_table = _side_table(deck, stats)
    unseen = {at for at in deck.hidden - {*deck.renamed} if meaning(headings[at]) not in _NEEDED}
    free = [at for at in range(side_table.start) if at not in stats.values() and at not in unseen]
    plain = {at for at in free if at not in deck.renamed and _is_only_a_value(deck, at)}
    keys: dict[str, int] = {}

    def rank(at: int) -> int:
        """A column called just `Name` or `Count` beats one that only might mean it.

        One renamed to a key beats both. One renamed to a word such as Effect may just want a label.
        """
        if at in deck.renamed:
            return 0 if is_key(headings[at]) else 3
        return 1 if name_key(headings[at]) == meaning(headings[at]) else 2

    for at in sorted(free, key=rank):
        key = meaning(headings[at])
        if key and key not in stats and at not in plain:
            keys.setdefault(key, at)
    if NAME not in keys or _holds_texts(deck, keys[NAME]):
        others = [at for at in free if at not in keys.values() or at == keys.get("abilities") == 0]
        spare = [keys[key] for key in ("type", "text") if key in keys]
        others = [*others, *(at for at in spare if not _holds_sentences(deck, at))] or free
        names = keys[NAME] if NAME in keys else _likeliest_names(deck, others)
        texts = [at for at in free if at != names and _holds_phrases(deck, at)]
        texts = [keys["text"]] if keys.get("text", names) != names else texts
        if NAME not in keys and len(texts) == 1 and _holds_groups(deck, names):
            keys |= {} if texts[0] in keys.values() else {"text": texts[0]}
            names = NO_COLUMN
        keys = {key: at for key, at in keys.items() if at != names}
        if _holds_texts(deck, names):
            keys.setdefault("text", names)
            names = NO_COLUMN
        keys[NAME] = names
        _warn_of_names(deck, names, problems)
    if "picture" not in keys and not deck.sheet.is_records:
        others = [at for at in free if at not in (*keys.values(), *deck.renamed)]
        pictures = [at for at in others if _holds_pictures(deck, at)]
        keys |= {"picture": pictures[0]} if pictures else {}
    labels: dict[str, tuple[int, str]] = {}
    for at in sorted(range(len(headings)), key=lambda at: at not in deck.renamed):
        # A cell that does not suit its new key is printed under the sheet's own heading.
        is_taken = at in keys.values() or at in stats.values()
        heading = deck.renamed.get(at, headings[at]) if is_taken else headings[at]
        is_a_key = deck.sheet.is_records and (is_taken or at not in deck.renamed)
        heading = label_of(heading) if is_a_key else heading
        heading = heading if at in deck.renamed else without_underscores(heading)
        label = heading if name_key(heading).strip("<") else say("Column {number}", number=at + 1)
        spellings = (f"{label} ({number})" for number in count(2))
        label = next(it for it in chain([label], spellings) if name_key(it) not in labels)
        labels[name_key(label)] = at, label
    is_html = sum(any(map(has_html, line.cells)) for line in deck.body) > 1
    return Columns(keys, stats, dict(labels.values()), abilities, deck, side_table, plain, is_html)


def _suggests_names(heading: str) -> bool:
    key = heading_key(heading)
    return key.endswith(NAME) or key.startswith(NAME) or means_name_elsewhere(heading)


def _warn_of_names(deck: Deck, column: int, problems: Problems) -> None:
    heading = heading_text(deck.header.cell(column))
    is_only_one = sum(map(_suggests_names, deck.header.cells)) == 1
    is_plain = (is_only_one and heading.count(" ") < 3) or means_name_elsewhere(heading)
    if not deck.renamed and (
        (_suggests_names(heading) and is_plain) or deck.is_named_after(heading)
    ):
        return
    names = f"{quoted(heading) if heading else f'column {column + 1}'} names the cards"
    if column == NO_COLUMN:
        names = "the cards are numbered"
    message = (
        f"no column is headed Name, so {names}"
        if deck.header.filled
        else f"no header was found, so {names}; put a row of headings at the top, with Name in it"
    )
    if not (deck.sheet.is_records and any(it.message == message for it in problems)):
        problems.warn(deck.header.place, message)


def _is_only_a_value(deck: Deck, column: int) -> bool:
    """Whether a column is a plain value after all, as a Body of 3 or a Quantity of 2d6 is."""
    heading = deck.header.cell(column)
    cells = [cell for line in deck.body if (cell := line.cell(column))]
    if meaning(heading) == "count":
        return any(map(_ROLLED_NUMBER.fullmatch, cells))
    phrases = sum(" " in cell.replace(", ", "") or cell.endswith(".") for cell in cells)
    key = heading_key(heading)
    has_other_text = key == "effect" and [*map(meaning, deck.header.cells)].count("text") > 1
    return (key in _VAGUE_HEADINGS or has_other_text) and phrases * 5 < len(cells)


def _likeliest_names(deck: Deck, columns: list[int]) -> int:
    """Picks the first column of short words that mostly differ, or one such as `Spell Name`."""

    def score(at: int) -> tuple[bool, ...]:
        cells = [line.cell(at) for line in deck.body[:200]]
        words = [it for it in cells if re.search(r"[^\W\d]", it) and not PICTURE.fullmatch(it)]
        words = [it for it in words if it.lower() not in SWITCHES]
        heading, is_varied = deck.header.cell(at), len({*words}) * 2 > len(words)
        return (
            means_name_elsewhere(heading),
            len(words) * 2 > len(cells),
            deck.is_named_after(heading) and is_varied,
            _suggests_names(heading) and is_varied,
            _suggests_names(heading),
            means_name_elsewhere(first_word(heading)) and is_varied,
            sum(len(word) > LONGEST_VALUE for word in words) * 10 <= len(words),
            not is_id(heading, "") and not heading_key(heading).endswith("key"),
            is_varied,
            len({*words}) > 1,
        )

    best = max(columns, key=score, default=0)
    cells = [line.cell(best) for line in deck.body]
    if not _suggests_names(deck.header.cell(best)) and _holds_phrases(deck, best):
        return next((at for at in columns if _holds_ids(deck, at)), best)
    # Figures that repeat are some score of the cards, which would lose its label as a name.
    is_a_score = all(map(str.isdecimal, cells)) and len({*cells}) < len(cells)
    return NO_COLUMN if is_a_score and not _suggests_names(deck.header.cell(best)) else best


def _holds_phrases(deck: Deck, column: int) -> bool:
    """Whether most cells have too many words for a name, or the heading is like Option 1."""
    stems = [re.sub(r"(?:\d+|[ _][A-Za-z])$", "", it) for it in deck.header.cells]
    is_one_of_several = any(stems[column : column + 1]) and stems.count(stems[column]) > 1
    wordy = sum(line.cell(column).count(" ") > 3 for line in deck.body)
    return is_one_of_several or wordy * 2 > len(deck.body)


def _holds_groups(deck: Deck, column: int) -> bool:
    """Whether a few values each stand for many different cards, and so name none of them."""
    values = {line.cell(column) for line in deck.body}
    is_repeated = len(values) * _CARDS_IN_A_GROUP <= len({tuple(it.cells) for it in deck.body})
    return is_repeated and not _suggests_names(deck.header.cell(column))


def _holds_ids(deck: Deck, column: int) -> bool:
    heading, cells = deck.header.cell(column), {line.cell(column) for line in deck.body}
    is_headed = is_id(heading, "") or (heading and NAMES_NOTHING.fullmatch(heading))
    is_short = all(0 < len(it) <= _LONGEST_ID and not is_id("", it) for it in cells)
    return bool(is_headed) and is_short and len(cells) == len(deck.body)


def _holds_pictures(deck: Deck, column: int) -> bool:
    """Whether it has the cards' own pictures, and not a few icons, frames or backs."""
    pictures = {cell for line in deck.body if PICTURE.fullmatch(cell := line.cell(column))}
    return len(pictures) * 2 > len(deck.body) and "back" not in deck.header.cell(column).lower()


def _holds_sentences(deck: Deck, column: int) -> bool:
    cells = (line.cell(column) for line in deck.body)
    return any(cell.endswith(".") or is_sentence(cell) for cell in cells)


def _holds_texts(deck: Deck, column: int) -> bool:
    """Whether what might be names, such as the cells under Card, are too long for that."""
    if name_key(deck.header.cell(column)) == NAME:
        return False
    long = [line for line in deck.body if len(line.cell(column)) > LONGEST_NAME]
    sentences = sum(is_sentence(line.cell(column)) for line in deck.body)
    is_alone = len(deck.header.cells) == 1
    return len(long) * 10 > len(deck.body) or (is_alone and sentences * 2 > len(deck.body))


def short_lists(deck: Deck) -> range:
    """The last columns, if each is filled without a gap from the top, and they soon end."""

    def length(at: int) -> int:
        """It is 0 for a column that has a gap."""
        filled = [bool(line.cell(at)) for line in deck.body]
        return sum(filled) * all(filled[: sum(filled)])

    start = width = len(deck.header.cells)
    while start > 1 and start - 1 not in deck.hidden and 2 < length(start - 1) < len(deck.body) / 2:
        start -= 1
    are_lists = len({*map(length, range(start, width))}) > 1 and not deck.sheet.is_records
    return range(start if are_lists else width, width)


def _side_table(deck: Deck, stats: dict[str, int]) -> range:
    """The last columns, if they end far above the last card and one is of unheaded figures."""
    start = width = len(deck.header.cells)
    lower = deck.body[len(deck.body) // 2 :]

    def is_short(at: int) -> bool:
        is_needed = at in (*deck.renamed, *stats.values(), *deck.secret_columns)
        return not is_needed and not any(line.cell(at) for line in lower)

    while start > 1 and is_short(start - 1):
        start -= 1
    unheaded = [at for at in range(start, width) if not deck.header.cell(at)]
    figures = [at for at in unheaded if any(it.cell(at)[:1].isdecimal() for it in deck.body)]
    if not figures or not deck.header.filled or deck.sheet.is_records:
        return range(width, width)
    # Its labels stand just before its first figures, and any other short column is the cards'.
    start = max(start, min(unheaded[0], figures[0] - 1))
    return range(start if width - start > 1 else width, width)
