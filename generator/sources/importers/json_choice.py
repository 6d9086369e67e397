"""Weighs the signs that a list in JSON or YAML is a table, against the signs that it is cards.

No one sign decides. A list is a table if its signs add up to more than nothing.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from statistics import median

from generator.names import name_key, quoted
from generator.problems import Problems
from generator.sources.importers.json_rows import Row, follow_on, has_ranges, text_of
from generator.sources.importers.nested import is_description, is_id, is_name_key, words_in
from generator.sources.importers.record_groups import is_part
from generator.sources.importers.sheets import is_sentence, meaning
from generator.sources.importers.tables import (
    NAMES_NOTHING,
    OFTEN_ROLLED,
    TABLE,
    USUAL_DICE,
    is_dice,
    split_die,
)
from generator.sources.importers.trees import part, texts_within
from generator.sources.nodes import Mapping, Node, Scalar, Sequence

ROWS_KEY = re.compile(
    r"(?:table-?)?(?:rows|entries|results?|items|data|options|values?|list|rolls?|outcomes)|table"
)
_SAYS_TABLE = re.compile(
    rf"(?i)\b(?:(?:roll)?{TABLE}[ns]?|rolls?|random|oracles?|d(?:[468]|1[02]|20|66|100))\b"
)
# The last word of a name says what a list holds.
_OFTEN_ROLLED = re.compile(rf"(?i)\b(?:{OFTEN_ROLLED}|name|loot|treasure|trinket|hook)s?$")
_SAYS_CARDS = re.compile(r"(?i)\b(?:card|deck)s?$")
_OFTEN_CARDS = re.compile(
    r"(?i)\b(?:item|weapon|armou?r|gear|equipment|spell|monster|creature|unit|feat|talent)s?$"
)
_OF_A_CARD = re.compile(r"count|picture|back|cost|price|damage|hp|ac|attack|power|level|rarity")
_COUNT = re.compile(r"(?i)count|quantity|qty|amount")
_CLOSE, _SURE = -1, 3  # scores
_MOSTLY = 0.7
_MOST_PARTS = 20  # that a card would list
_SHORTEST_LIST, _LONGEST_ROW = 4, 400


@dataclass(eq=False)
class Listing:
    """Rows that may be a table, with what the objects round them say about it."""

    node: Node
    rows: list[Row]
    name: str
    keys: tuple[str, ...]  # that lead to it, with the titles on the way
    key: str  # its own
    die: str
    headings: list[str]
    owners_fields: int  # how much else is said by the record that it is part of
    is_secret: bool
    is_plain: bool = False
    notes: list[str] = field(default_factory=list)
    outer_name: str = ""  # that of the group round it, if it has a title of its own
    told_by: list[Node] = field(default_factory=list)  # its title, die and the like

    @cached_property
    def size(self) -> int:
        return size_of([self.node])

    @cached_property
    def score(self) -> int:
        sorts = (_signs_of_rolling, _signs_in_names, _signs_in_rows, _signs_of_its_owner)
        return sum(points for signs in sorts for points, is_there in signs(self) if is_there)

    @cached_property
    def names(self) -> list[str]:
        """What it is called, from the nearest key to the file's name."""
        stem = self.node.place.file.stem
        return [re.sub(r"[\W_]+", " ", words_in(it)).strip() for it in (*self.keys[::-1], stem)]

    @cached_property
    def fields(self) -> list[str]:
        """The keys that most of its rows have, but for ids."""
        records = [it.content for it in self.rows if isinstance(it.content, Mapping)]
        keys = Counter(key.text for it in records for key, _ in it.entries)
        return [
            it for it, times in keys.items() if times * 2 > len(self.rows) and not is_id(it, "")
        ]

    @property
    def is_called_table(self) -> bool:
        return any(map(_SAYS_TABLE.search, self.names))

    @property
    def is_told(self) -> bool:
        """Whether anything but its shape says that it is a table."""
        row = self.rows[0]
        return bool(row.rolls or row.weight or self.die or self.is_plain or self.is_called_table)

    @property
    def is_under_rows(self) -> bool:
        return bool(ROWS_KEY.fullmatch(name_key(self.key)))

    @property
    def is_named(self) -> bool:
        return any(map(is_name_key, self.fields))


# Each function below gives signs as their points, and whether they are there.
_Signs = list[tuple[int, object]]


def _signs_of_rolling(it: Listing) -> _Signs:
    first, is_usual = it.rows[0], len(it.rows) in USUAL_DICE
    key = next(iter(first.rolls), "")
    has_rolls = bool(first.rolls) and follow_on(it.rows)
    is_headed = len(it.rows) > 2 and re.match(r"(?i)roll|dic?e|d\d", key)
    is_rolled = has_rolls and (has_ranges(it.rows) or is_headed)
    is_counted = has_rolls and not is_rolled
    may_be_cards = NAMES_NOTHING.fullmatch(key) and len(it.fields) > 1  # which have numbers too
    has_weights = not has_rolls and all(row.weight for row in it.rows)
    has_die = is_dice(it.die or split_die(it.name)[0]) and (it.is_under_rows or is_usual)
    counts = (value for key, value in part(first.content).entries if _COUNT.fullmatch(key.text))
    return [
        (12, is_rolled),
        (4, has_die or it.headings or it.is_plain),
        (2, is_counted and not may_be_cards),
        (1, is_counted and may_be_cards and is_usual and not is_id(key, "")),
        (2, has_weights and first.has_odds),
        (2, has_weights and not isinstance(first.content, Scalar)),
        (-2, has_weights and isinstance(first.content, Scalar)),  # as in {str: 12, dex: 9}
        (3, any(is_dice(text_of(count)) for count in counts)),  # as in "2d4 wolves"
    ]


def _signs_in_names(it: Listing) -> _Signs:
    folder = words_in(it.node.place.file.absolute().parent.name)
    return [
        (3, it.is_called_table),
        (1, not it.is_called_table and _SAYS_TABLE.search(folder)),
        (1, any(map(_OFTEN_ROLLED.search, it.names))),
        (-1, (it.fields or it.owners_fields) and any(map(_OFTEN_CARDS.search, it.names))),
        (-6, any(map(_SAYS_CARDS.search, it.names))),
    ]


def _signs_in_rows(it: Listing) -> _Signs:
    """A table's rows are a few words. Cards have names, and much else."""
    first, texts = it.rows[0], [text_of(row.content) for row in it.rows]
    if not first.rolls and all(re.fullmatch(r"[\W\d]*", text) for text in texts):
        return [(-6, True)]
    is_grid = isinstance(first.content, Sequence) and not first.rolls
    values = median(len([*texts_within([row.content])]) for row in it.rows)
    may_be_short = (first.weight or it.die) and not it.is_named
    return [
        (2, len(it.fields) < 2 and values < _SHORTEST_LIST and not is_grid),
        (2, len(it.rows) > _MOST_PARTS and isinstance(first.content, Scalar)),
        (1, len(it.fields) == 2 and not it.is_named and any(map(is_description, it.fields))),
        (-2, it.is_named),
        (-1, any(_OF_A_CARD.fullmatch(meaning(key) or name_key(key)) for key in it.fields)),
        (-1, median(map(len, texts)) > _LONGEST_ROW),
        *((-1, len(it.fields) >= many) for many in (4, 6, 8)),
        *((-1, len(it.rows) <= few and not may_be_short) for few in (2, 3)),
    ]


def _signs_of_its_owner(it: Listing) -> _Signs:
    """A creature's attacks and a spell's paragraphs are parts of a card."""
    fields = it.owners_fields
    if it.is_under_rows:
        return [(1, not it.is_named), *((-1, fields >= many) for many in (3, 5, 7, 9))]
    return [
        (-2, fields),
        (-5, is_description(it.key) and not it.is_told and _are_paragraphs(it.rows)),
        (1, fields and len(it.rows) in USUAL_DICE[1:]),
        (-2, fields and (meaning(it.key) or is_part(it.key) or is_description(it.key))),
        *((-1, fields >= many) for many in (3, 6)),
    ]


def _are_paragraphs(rows: list[Row]) -> bool:
    return any(isinstance(it.content, Scalar) and is_sentence(it.content.text) for it in rows)


def size_of(nodes: list[Node]) -> int:
    return sum(len(it.text) for it in texts_within(nodes))


def share_of_tables(listings: list[Listing], whole: Node, least: int = 1) -> float:
    """How much of a node's text is in the lists that have at least a score."""
    comments = [value for key, value in part(whole).entries if key.text.startswith("_")]
    size = size_of([whole]) - size_of(comments)
    return sum(it.size for it in listings if it.score >= least) / max(1, size)


def are_tables(listings: list[Listing], file: Node, guess: bool, problems: Problems) -> bool:
    """Whether a file is mostly tables. A close call either way gets a warning.

    Without `guess`, lists with few signs are not enough, since a program's settings have those.
    """
    likely = [it for it in listings if it.score > 0]
    needed = 0.2 if _SAYS_TABLE.search(words_in(file.place.file.stem)) else 0.5
    # Tables leave out what stands beside them, and cards do not, so doubtful ones count for less.
    alike = [it for it in listings if it.score > 0 or (likely and not it.is_named)]
    share = 0.75 * share_of_tables(alike, file, 0) + 0.25 * share_of_tables(alike, file, _SURE)
    stated = {it.keys for it in likely if len(it.keys) == 1 and has_ranges(it.rows)}
    if (
        share > needed
        or _is_mostly_rolled(likely, file)
        or len(stated) > len(part(file).entries) * needed > 0
    ):
        first = max(likely, key=lambda it: it.size)
        is_only_lists = len(likely) > 1 and share_of_tables(likely, file) == 1
        if not (guess or is_only_lists or (first.is_told and first.score >= _SURE)):
            return False
        if message := _doubt_of_tables(first):
            problems.warn(first.node.place, message)
        return True
    close = [it for it in listings if _doubt_of_cards(it)]
    if share_of_tables(close, file, _CLOSE) > needed:
        problems.warn(
            close[0].node.place, f"this prints as cards, though {_doubt_of_cards(close[0])}"
        )
    return False


def _is_mostly_rolled(listings: list[Listing], file: Node) -> bool:
    """Short rows with ranges may have fewer letters than the prose that introduces them."""
    rolled = [it.node for it in listings if has_ranges(it.rows) and follow_on(it.rows)]
    return len([*texts_within(rolled)]) > _MOSTLY * len([*texts_within([file])])


def _doubt_of_cards(listing: Listing) -> str:
    weight = listing.rows[0].weight
    if weight and weight.key.text and listing.score > _CLOSE:
        return (
            f"{quoted(weight.key.text)} may give the odds of a roll table; to get one, put the "
            "rows under a key `table`"
        )
    said = (it for it in listing.names if _SAYS_TABLE.search(it) or _OFTEN_ROLLED.search(it))
    if listing.score > 0:
        return "its lists may be roll tables; to get those, put them under a key `tables`"
    if listing.score >= _CLOSE and (name := next(said, "")):
        return (
            f"{quoted(name)} suggests a roll table; to get one, give each row its roll, under a "
            "key such as `d20`"
        )
    return ""


def _doubt_of_tables(listing: Listing) -> str:
    row = listing.rows[0]
    if row.weight and row.has_vague_weight:
        return (
            f"the numbers under {quoted(row.weight.key.text)} are taken for the odds of their "
            "rows; call them `weight` to say that this is so"
        )
    if listing.score >= _SURE and listing.is_told:
        return ""
    why = "this could be cards, but" if listing.is_told else "no rolls were found, so"
    advice = "put the lists under a key `tables` to say that this is so"
    if not isinstance(row.content, Scalar):
        advice += ", or for cards, name this file under `units`"
    return f"{why} each list is taken for a roll table; {advice}"
