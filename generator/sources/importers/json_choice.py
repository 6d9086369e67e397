"""Weighs the signs that a list in JSON or YAML is a table, against the signs that it is cards.

No one sign decides. A list is a table if its signs add up to more than nothing.
"""

import re
from dataclasses import dataclass, field
from functools import cached_property
from statistics import median

from generator.names import name_key, quoted
from generator.problems import Problems
from generator.sources.importers.json_rows import Row, follow_on, has_ranges, text_of
from generator.sources.importers.nested import is_description, is_id, is_name_key, words_in
from generator.sources.importers.record_groups import is_part
from generator.sources.importers.sheets import meaning
from generator.sources.importers.tables import NAMES_NOTHING, USUAL_DICE, is_dice, split_die
from generator.sources.importers.trees import part, texts_within
from generator.sources.nodes import Mapping, Node, Scalar, Sequence

ROWS_KEY = re.compile(
    r"(?:table-?)?(?:rows|entries|results?|items|data|options|values?|list|rolls?|outcomes)|table"
)
_SAYS_TABLE = re.compile(
    r"(?i)\b(?:(?:roll)?tab(?:le|elle|ela|la)[ns]?|rolls?|random|oracles?|d(?:[468]|1[02]|20|66|100))\b"
)
# The last word of a name says what a list holds.
_OFTEN_ROLLED = re.compile(
    r"(?i)\b(?:encounter|surge|fumble|mishap|rumou?r|weather|name|loot|treasure|trinket|hook)s?$"
)
_SAYS_CARDS = re.compile(r"(?i)\b(?:card|deck)s?$")
_OFTEN_CARDS = re.compile(
    r"(?i)\b(?:item|weapon|armou?r|gear|equipment|spell|monster|creature|unit|feat|talent)s?$"
)
_OF_A_CARD = re.compile(r"cost|price|damage|hp|ac|attack|power|level|rarity")
_COUNT = re.compile(r"(?i)count|quantity|qty|amount")
_CLOSE, _SURE = -1, 3  # scores
_MOST_PARTS = 20  # that a card would list
_SHORTEST_LIST, _MOST_COLUMNS, _LONGEST_ROW = 4, 3, 400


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
        return self._by_rolls() + self._by_names() + self._by_rows() + self._by_owner()

    @cached_property
    def names(self) -> list[str]:
        """What it is called, from the nearest key to the file's name."""
        stem = self.node.place.file.stem
        return [re.sub(r"[\W_]+", " ", words_in(it)).strip() for it in (*self.keys[::-1], stem)]

    @cached_property
    def fields(self) -> list[str]:
        """The keys that most of its rows have, but for ids."""
        records = [it.content for it in self.rows if isinstance(it.content, Mapping)]
        keys = [key.text for it in records for key, _ in it.entries]
        common = (it for it in dict.fromkeys(keys) if keys.count(it) * 2 > len(self.rows))
        return [key for key in common if not is_id(key, "")]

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

    def _by_rolls(self) -> int:
        """What the rows and the die say of how one is chosen."""
        rows, die = self.rows, self.die or split_die(self.name)[0]
        is_for_rows = self.is_under_rows or len(rows) in USUAL_DICE
        score = 4 * bool(self.headings or self.is_plain or (is_dice(die) and is_for_rows))
        if rows[0].rolls and follow_on(rows):
            key = next(iter(rows[0].rolls))
            if has_ranges(rows) or (len(rows) > 2 and re.match(r"(?i)roll|dic?e|d\d", key)):
                return score + 12
            is_numbered = NAMES_NOTHING.fullmatch(key) and self.fields[1:]  # as cards may be
            return score + (len(rows) in USUAL_DICE and not is_id(key, "") if is_numbered else 2)
        if all(row.weight for row in rows):
            return score + (
                4 if rows[0].has_odds else -2 if isinstance(rows[0].content, Scalar) else 2
            )
        return score

    def _by_names(self) -> int:
        """What the keys, the file and its folder are called."""
        folder = words_in(self.node.place.file.absolute().parent.name)
        names = [it for it in self.names if not ROWS_KEY.fullmatch(name_key(it))]
        return (
            (3 if self.is_called_table else bool(_SAYS_TABLE.search(folder)))
            + any(map(_OFTEN_ROLLED.search, names))
            - 6 * any(map(_SAYS_CARDS.search, names))
            - bool(
                (self.fields or self.owners_fields) and any(map(_OFTEN_CARDS.search, self.names))
            )
        )

    def _by_rows(self) -> int:
        """A table's rows are a few words. Cards have names, and much else."""
        texts = [text_of(row.content) for row in self.rows]
        if all(re.fullmatch(r"[\W\d]*", it) for it in texts) and not self.rows[0].rolls:
            return -6
        is_of_cards = any(
            meaning(it) in ("count", "picture", "back") or _OF_A_CARD.fullmatch(name_key(it))
            for it in self.fields
        )
        is_grid = isinstance(self.rows[0].content, Sequence) and not self.rows[0].rolls
        is_sized = self.rows[0].weight or self.die
        values = median(len([*texts_within([it.content])]) for it in self.rows)
        counts = (
            it.value for it in part(self.rows[0].content).entries if _COUNT.fullmatch(it.key.text)
        )
        return (
            2 * (len(self.fields) < 2 and values < _SHORTEST_LIST and not is_grid)
            + 2 * (len(self.rows) > _MOST_PARTS and isinstance(self.rows[0].content, Scalar))
            + 3 * any(is_dice(text_of(it)) for it in counts)  # as in "2d4 wolves"
            - 2 * self.is_named
            - is_of_cards
            - max(0, _SHORTEST_LIST - len(self.rows)) * (self.is_named or not is_sized)
            - min(3, max(0, len(self.fields) - _MOST_COLUMNS + 1) // 2)
            - (median(map(len, texts)) > _LONGEST_ROW)
        )

    def _by_owner(self) -> int:
        """A creature's attacks and a spell's paragraphs are parts of a card."""
        if self.is_under_rows:
            return (not self.is_named) - min(4, max(0, self.owners_fields - 1) // 2)
        if not self.owners_fields:
            return 0
        is_own = bool(meaning(self.key)) or is_part(self.key) or is_description(self.key)
        return (len(self.rows) in USUAL_DICE[1:]) - 2 * is_own - min(4, 2 + self.owners_fields // 3)


def size_of(nodes: list[Node]) -> int:
    return sum(len(it.text) for it in texts_within(nodes))


def share_of_tables(listings: list[Listing], whole: Node, least: int = 1) -> float:
    """How much of a node's text is in the lists that have at least a score."""
    comments = [value for key, value in part(whole).entries if key.text.startswith("_")]
    size = size_of([whole]) - size_of(comments)
    return sum(it.size for it in listings if it.score >= least) / max(1, size)


def are_tables(listings: list[Listing], file: Node, guess: bool, problems: Problems) -> bool:
    """Whether a file is mostly tables. A close call either way gets a warning.

    Without `guess`, one list with few signs is not enough, since a program's settings have those.
    """
    likely = [it for it in listings if it.score > 0]
    needed = 0.2 if _SAYS_TABLE.search(words_in(file.place.file.stem)) else 0.5
    # Tables leave out what stands beside them, and cards do not, so doubtful ones count for less.
    alike = [it for it in listings if it.score > 0 or (likely and not it.is_named)]
    share = 0.75 * share_of_tables(alike, file, 0) + 0.25 * share_of_tables(alike, file, _SURE)
    stated = {it.keys for it in likely if len(it.keys) == 1 and has_ranges(it.rows)}
    if share > needed or len(stated) > len(part(file).entries) * needed > 0:
        first = max(likely, key=lambda it: it.size)
        if not guess and first.score < _SURE and len(likely) < 2:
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
