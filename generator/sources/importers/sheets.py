"""Reads CSV and TSV as rows of cells, and says what column headings mean."""

import csv
import io
import re
from collections import Counter
from functools import lru_cache
from itertools import filterfalse, islice, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from generator import limits
from generator.names import british, name_key
from generator.problems import Place, Problems, error_at
from generator.sources.importers.tables import DASH, bare, heads_rolls, is_rolls
from generator.sources.importers.trees import warn_of_loss
from generator.sources.nodes import Node, Scalar
from generator.sources.scalars import SWITCHES

SHEET_ENDINGS = (".csv", ".tsv")
# Not `#1` or `#ff0000`.
COMMENT = re.compile(r"//|#(?! ?\d|[0-9a-fA-F]{6}\b)")
TOTAL = re.compile(r"(?i)\W*(?:grand )?totals?\W*")
_FIRST_COMMENTS = re.compile(rf'(?:\n*+"?(?:{COMMENT.pattern})[^\n]*+\n)++')
_NAME_FIRST = re.compile(r"(?i)^(?:#+|//) *(?=name\b|title\b)")
_DELIMITERS = "\t;,|"
_QUOTED_CELL = re.compile(rf'(?m)(?<![^\n{_DELIMITERS}]) ?"(?:[^"]|"")*+"(?=[{_DELIMITERS}]|$)')
_ROWS_SAMPLED = 60
_FIGURE = re.compile(r'[-+]?\d+[+"%]?')
_FIRST_ROLL = re.compile(rf"0*1(?: ?{DASH} ?\d+)?")
_WHOLE = re.compile(r"(-?\d+)[.,]0{1,2}")
SECRET_MARKS = {
    **SWITCHES,
    **dict.fromkeys(("x", "×", "✓", "✔", "✔️", "✅", "secret", "geheim", "secreto"), True),
    **dict.fromkeys(("ja", "wahr", "oui", "vrai", "sí", "si", "verdadero"), True),
    **dict.fromkeys(("nein", "falsch", "non", "faux", "falso"), False),
}

NAME = "name"
_MEANINGS = {
    NAME: "name cardname unitname spellname itemname title cardtitle card unit model",
    # Never `id`, `no` or `number`: they count cards off, and would print a million of them.
    "count": "count qty quantity copies cardcount cardqty cardquantity numberofcopies numcopies "
    "numberofcards numcards copiesindeck countindeck itemcount",
    "points": "points pts pointcost pointscost",
    "type": "type cardtype unittype",
    "text": "text description desc cardtext carddescription rules rulestext effect effecttext body "
    "cardeffect maintext texto texte testo descripción descripcion descrição descricao descrizione "
    "beschreibung описание",
    "abilities": "abilities ability abilityname special specialability specialrules",
    "ability text": "abilitytext abilitydescription abilityrules",
    "ability cost": "abilitycost abilitypoints",
    "flavour": "flavor flavortext quote lore",
    "symbol": "symbol emoji",
    "picture": "picture image img art artwork",
    "faction": "faction",
    "colour": "color",
    "back": "back cardback",
    "secret": "secret geheim secreto",
}
KEYS = tuple(_MEANINGS)
_BY_SPELLING = {word: key for key, words in _MEANINGS.items() for word in words.split()}
_NAMES_ELSEWHERE = (
    "nom nome nombre naam namn navn nazwa nimi titel titre titulo título titolo "
    "название имя 名称 名字 名前 이름"
)
_SYNONYMS = [
    {"attack", "atk", "att"},
    {"defense", "def"},
    {"range", "rng"},
    {"speed", "spd", "move", "movement", "mv", "mov"},
    {"hp", "health", "hitpoints"},
]


class Line(NamedTuple):
    """A row with at least one filled cell."""

    cells: list[str]
    place: Place
    # By column, what a cell's text was made from: a list, an object or a bare number.
    nodes: dict[int, Node] | None = None

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def figure(self, column: int) -> str:
        """A cell that is to be reckoned with, such as a count, without the unit that it shows."""
        node, cell = (self.nodes or {}).get(column), self.cell(column)
        return node.text if isinstance(node, Scalar) and not _FIGURE.fullmatch(cell) else cell


class LostFormula(NamedTuple):
    """A workbook's formula that has no saved result."""

    place: Place
    column: int | None  # None if the column was dropped for being empty
    message: str


class Sheet(NamedTuple):
    name: str
    lines: list[Line]
    lost_formulas: tuple[LostFormula, ...] = ()
    hidden_columns: frozenset[int] = frozenset()
    # By row and column, the cells that are merged with one above: that one's row, and its text.
    merged: dict[tuple[int, int], tuple[int, str]] | None = None
    is_records: bool = False  # of JSON or YAML, so its first line has their keys
    is_rpg_cards: bool = False
    is_secret: bool = False
    is_turned_by_guess: bool = False
    hidden_cards: tuple[str, ...] = ()  # in a sheet with a card in each column


def check_sheet_size(rows: int, cells: int, place: Place) -> None:
    """Raises SourceError if a sheet has too many rows or cells."""
    if rows > limits.SHEET_ROWS or cells > limits.SHEET_CELLS:
        raise error_at(
            place,
            f"this is over the limit of {limits.SHEET_ROWS:,} rows or {limits.SHEET_CELLS:,} cells "
            f"(and a deck's is {limits.CARDS:,} cards); split it up",
        )


def used_columns(lines: list[Line]) -> list[int]:
    return sorted({column for line in lines for column, cell in enumerate(line.cells) if cell})


def without_empty_columns(lines: list[Line]) -> list[Line]:
    """Drops the columns that are empty from top to bottom."""
    used = used_columns(lines)
    if not used or len(used) >= max(len(line.cells) for line in lines):
        return lines
    check_sheet_size(len(lines), len(lines) * len(used), lines[0].place)
    return [with_columns(line, used) for line in lines]


def with_columns(line: Line, columns: list[int]) -> Line:
    nodes = line.nodes and {at: line.nodes[it] for at, it in enumerate(columns) if it in line.nodes}
    return Line([*map(line.cell, columns)], line.place, nodes)


def turned(lines: list[Line]) -> list[Line]:
    """Makes a row of each column."""
    width = max(len(line.cells) for line in lines)
    check_sheet_size(width, width * len(lines), lines[0].place)
    return [Line([line.cell(at) for line in lines], lines[0].place) for at in range(width)]


def without_point(cell: str) -> str:
    """Turns `5.0` into `5`, since a spreadsheet adds the point by itself."""
    return whole[1] if (whole := _WHOLE.fullmatch(cell)) else cell


def is_secret_mark(cell: str) -> bool:
    return SECRET_MARKS.get(_plain_mark(cell), False)


def is_yes_or_no(cell: str) -> bool:
    """Whether a cell under Secret is a mark, and not a secret in words."""
    return _plain_mark(cell) in SECRET_MARKS


def _plain_mark(cell: str) -> str:
    return without_point(bare(cell)).lower()


def is_sentence(cell: str) -> bool:
    """Not so a list of short names with commas."""
    if cell.endswith((".", "!", "?")):
        return cell.count(" ") > 1
    return any(clause.count(" ") > 4 for clause in cell.split(", "))


def without_totals(body: list[Line], problems: Problems) -> list[Line]:
    """Drops a last row of totals, with a warning."""
    words = [cell for line in body[-1:] for cell in line.filled if re.search(r"[^\W\d]", cell)]
    if len(words) != 1 or not TOTAL.fullmatch(words[0]):
        return body
    warn_of_loss(body[-1].place, "this row of totals is left out", problems)
    return body[:-1]


def read_delimited(text: str, path: Path) -> list[Line]:
    """Reads CSV or the like. Raises SourceError if it is too large, or a cell is too long."""
    stated = re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE)  # Excel's own hint
    text = text[stated.end() - 1 :] if stated else text
    has_comments = path.suffix.lower() in SHEET_ENDINGS  # elsewhere, `# Weather` is a title
    typed, text = text, _without_first_comments(text) if has_comments else text
    delimiter = stated[1] if stated and stated[1] in _DELIMITERS else _delimiter(text)
    rows = _rows(_straightened(text, delimiter), delimiter)
    lines: list[Line] = []
    start, count = 1, 0
    try:
        for cells in rows:
            count += len(cells)
            check_sheet_size(rows.line_num, count, Place(path, start))
            if any(stripped := [cell.lstrip("\ufeff").strip() for cell in cells]):
                lines.append(Line(stripped, Place(path, start)))
            start = rows.line_num + 1
    except csv.Error as error:
        raise error_at(
            Place(path, start), "a cell here is too long; look for a quote that is never closed"
        ) from error
    lines[:1] = [_split_header(lines[0], len(lines[1].cells))] if lines[1:] else lines
    if has_comments and lines and not all(map(COMMENT.match, lines[0].filled[1:])):
        lines = _without_comments([*_comment_above(lines[0], typed, delimiter), *lines])
    return without_empty_columns(lines)


def _comment_above(first: Line, text: str, delimiter: str) -> list[Line]:
    """The last of the comments at the top, which may be a title."""
    top = "\n".join(text.split("\n", first.place.line)[: first.place.line - 1]).rstrip()
    cell = top.rpartition("\n")[2].strip(f'" {delimiter}')
    line = Line([cell], first.place._replace(line=top.count("\n") + 1))
    return [line] * _is_comment(line)


def _starts_a_table(line: Line) -> bool:
    is_rolled = heads_rolls(line.cells[0]) or _FIRST_ROLL.fullmatch(line.cells[0])
    return bool(is_rolled) and NAME not in map(meaning, line.cells)


def _is_comment(line: Line) -> bool:
    return len(line.filled) == 1 and bool(COMMENT.match(line.cells[0]))


def _without_comments(lines: list[Line]) -> list[Line]:
    """Where comments part one table from the next, the one above each table is its title."""
    titles = {
        at: Line([line.cells[0].lstrip("#/ ")], line.place)
        for at, (line, below) in enumerate(pairwise(lines))
        if _is_comment(line)
        and re.search(r"\w", line.cells[0])
        and not is_sentence(line.cells[0])
        and _starts_a_table(below)
        and not (at and heads_rolls(lines[at - 1].cells[0]))
    }
    first_row = next((at for at, line in enumerate(lines) if is_rolls(line.cells[0])), len(lines))
    top = next(filterfalse(_is_comment, lines), lines[0])
    titles = titles if _starts_a_table(top) and any(at > first_row for at in titles) else {}
    kept = (titles.get(at, line) for at, line in enumerate(lines))
    return [line for line in kept if not _is_comment(line)]


def unpacked_rows(lines: list[Line]) -> list[Line]:
    """A spreadsheet that opens CSV with the wrong delimiter puts each row into one cell."""
    if not lines or sum(len(line.filled) > 1 for line in lines) * 2 > len(lines):
        return lines
    typed = [",".join(line.filled) for line in lines]  # a comma in a row has parted it
    delimiter = _delimiter("\n".join(typed[:_ROWS_SAMPLED]))
    rows = [
        Line([it.strip() for it in _cells_in(text, delimiter)], line.place)
        for text, line in zip(typed, lines, strict=True)
    ]
    is_header = len(rows[0].filled) > 2 and NAME in map(meaning, rows[0].cells)
    is_packed = is_header and len(lines[0].filled) == 1
    return [row for row in rows if row.filled] if is_packed else lines


def _cells_in(row: str, delimiter: str) -> list[str]:
    return [cell for cells in _rows(row, delimiter) for cell in cells]


def _split_header(line: Line, width: int) -> Line:
    """A header may be typed with commas above rows that were pasted with tabs."""
    cells = [cell.strip() for cell in re.split("[,;]", line.cells[0])]
    is_header = len(line.filled) == 1 and len(cells) == width > 2 and NAME in map(meaning, cells)
    return Line(cells, line.place) if is_header else line


def _without_first_comments(text: str) -> str:
    """Empties the comment lines at the top. One may be the header, if it has as many cells."""
    found = _FIRST_COMMENTS.match(text)
    if not found or not (rest := text[found.end() :]).strip():
        return text
    comments, delimiter = found[0].rstrip().split("\n"), _delimiter(rest)
    named = (at for at, it in enumerate(comments) if _NAME_FIRST.match(it) and delimiter in it)
    last = comments[at := next(named, len(comments) - 1)]
    first, following = (next(_rows(it[:10_000], delimiter)) for it in (last, rest.lstrip("\n")))
    is_header = len(first) >= len(following) > 1 and sum(map(bool, first)) * 2 > len(first)
    is_header |= sum(bool(COMMENT.match(cell)) for cell in first) > 1  # titles, side by side
    if not is_header or NAME in map(meaning, following) or heads_rolls(following[0]):
        return "\n" * found[0].count("\n") + rest
    return "\n" * at + _NAME_FIRST.sub("", last) + "\n" * (found[0].count("\n") - at) + rest


def unclosed_quote(lines: list[Line], text: str) -> Place | None:
    """The place where a stray quote made one cell of all the rows after it, if one did."""
    swallowed = lines and "\n" in lines[-1].filled[-1] and text.count('"') % 2
    return lines[-1].place if swallowed else None


def without_quoted_cells(text: str) -> str:
    return _QUOTED_CELL.sub("x", text)


def _rows(text: str, delimiter: str) -> Any:
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)


def _delimiter(text: str) -> str:
    """Picks the delimiter that splits the most rows alike; on a tie, the rarest in prose."""
    # With the wrong delimiter, the commas and line ends inside a quoted cell would count as well.
    sample = without_quoted_cells(text[:100_000])

    def rows_split(delimiter: str) -> float:
        rows = islice(_rows(sample, delimiter), _ROWS_SAMPLED)
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return widths.total() + max(widths.values(), default=0) / 2

    return max(_DELIMITERS, key=rows_split)


def _straightened(text: str, delimiter: str) -> str:
    """Straightens the curly quotes round a cell that holds the delimiter."""
    if "“" not in text or '"' in text:
        return text
    mark = re.escape(delimiter)
    cell = rf"(?m)(?:^|(?<={mark})) ?“([^“”\n]*+)” ?(?={mark}|$)"
    return re.sub(cell, lambda found: f'"{found[1]}"' if delimiter in found[1] else found[0], text)


def heading_text(cell: str) -> str:
    return bare(cell).lstrip("@")


def loose_heading(heading: str) -> str:
    """The form in which a heading that a source names is compared, without case or spacing."""
    return british(name_key(heading_text(heading))).replace("-", "")


@lru_cache(maxsize=1024)
def heading_key(heading: str) -> str:
    """Simplifies a heading: `@Count` gives `count`, and `Defence (dice)` gives `defense`."""
    letters = re.sub(r"[\W_]+", "", heading.partition("(")[0].casefold())
    return letters.replace("our", "or").replace("ence", "ense")


def is_key(heading: str) -> bool:
    """Whether a heading is the very key that it stands for, as `Count` is and `Qty` is not."""
    return british(name_key(heading)) == name_key(meaning(heading))


def meaning(heading: str) -> str:
    """The key of a unit that a heading stands for, or ""."""
    heading = heading.replace("# of ", "number of ")
    return "" if "#" in heading else _BY_SPELLING.get(heading_key(heading), "")


def heads_a_list(cell: str) -> bool:
    """Whether the first cell of a lone column is its heading."""
    words = ("text", "description", "question", "prompt", "encounter", "event", "item", "effect")
    return heading_key(cell).removesuffix("s") in words and "(" not in cell


def means_name_elsewhere(heading: str) -> bool:
    """Whether it is Name in another language. That does not count against a roll table."""
    return heading_key(heading) in _NAMES_ELSEWHERE.split()


def stat_columns(headings: list[str], stats: dict[str, list[str]]) -> dict[str, int]:
    """The column of each stat that has one. `stats` gives the spellings that its game uses."""
    columns = {
        heading_key(heading): at for at, heading in reversed([*enumerate(headings)]) if heading
    }
    own = {key: [*map(heading_key, [key, *spellings])] for key, spellings in stats.items()}
    synonyms = {
        key: [word for group in _SYNONYMS if group & {*words} for word in sorted(group)]
        for key, words in own.items()
    }
    found: dict[str, int] = {}
    for spellings in (own, synonyms):
        for key, words in spellings.items():
            word = next((word for word in words if word and word in columns), None)
            if word and key not in found:
                found[key] = columns.pop(word)
    return {key: found[key] for key in stats if key in found}
