"""Finds roll tables in a sheet that states no rolls. Each reading is a guess, and so warns."""

import re
from itertools import pairwise
from pathlib import Path

from generator.names import name_key, quoted
from generator.problems import Place, Problems
from generator.sources.importers.sheets import (
    NAME,
    Line,
    Sheet,
    heads_a_list,
    is_sentence,
    meaning,
    turned,
)
from generator.sources.importers.tables import (
    FoundRow,
    FoundTable,
    bare,
    heads_rolls,
    is_dice,
    split_die,
    without_underscores,
)

_SHORTEST_LIST, _SHORTEST_COLUMN, _LONGEST_RUN = 3, 6, 3
_WORDS_IN_A_LABEL = 8
_MARKED_TITLE = re.compile(r"#+ *(?P<a>[^\d#].*?)[ #]*|\[(?P<b>[^\[\]]+)\]|(?P<c>[^:.!?]{1,40}):")
_BULLET = re.compile(r"^[-*•](?: +|$)")
_RULE = re.compile(r"([-=_*~#])\1{2,}")
_WEIGHT = re.compile(r"(?<=\D), ?([1-9]\d{0,2})$")


def lines_of_list(texts: list[str], path: Path) -> list[Line]:
    """Gives a text's lines without rules, bullets, comments, or a program's quotes and commas.

    An underlined line is marked as a title.
    """
    texts = [it.strip() for it in texts]
    filled = [*filter(None, texts)]
    if sum(it.endswith(",") for it in filled) * 4 > len(filled) * 3:
        texts = [re.sub(r'^"(.+)"$', r"\1", it.removesuffix(",")) for it in texts]
    if sum(bool(_BULLET.match(it)) for it in filled) * 2 > len(filled):
        texts = [_BULLET.sub("", it) for it in texts]
    lines = []
    for at, (text, below) in enumerate(pairwise([*texts, ""]), 1):
        is_title = (
            _RULE.fullmatch(below) and not is_sentence(text) and not any(texts[at - 2 : at - 1])
        )
        if text and not (_RULE.fullmatch(text) or text.startswith("// ")):
            lines.append(Line([f"# {text}" if is_title else text], Place(path, at)))
    return lines


def _marked_title(line: Line) -> str:
    """The words of a line such as `# Forest`, `[Forest]` or `Forest:`."""
    found = _MARKED_TITLE.fullmatch(line.filled[0]) if len(line.filled) == 1 else None
    return bare(found[found.lastindex or 0]) if found else ""


def _paragraphs(lines: list[Line]) -> list[list[Line]]:
    pairs = enumerate(pairwise(line.place.line for line in lines), 1)
    starts = [0, *(at for at, (above, below) in pairs if below > above + 1), len(lines)]
    return [lines[start:stop] for start, stop in pairwise(starts)]


def lists_in_columns(lines: list[Line], problems: Problems) -> list[FoundTable]:
    """Reads each column as a list of its own, unless a heading or a gap shows it to be none."""
    header, body = lines[0].cells if lines else [], lines[1:]
    if len(header) < 2 or len(body) < _SHORTEST_COLUMN or not all(header):
        return []
    if any(map(meaning, header)) or any(any(line.cells[len(header) :]) for line in body):
        return []
    columns = [[it for it in body if it.cell(at)] for at in range(len(header))]
    if any(len(column) < 2 or column != body[: len(column)] for column in columns):
        return []
    problems.warn(
        lines[0].place,
        "no column is headed by a die or by Name, so each is taken for a roll table of its own",
    )
    return [
        FoundTable(
            lines[0].place,
            without_underscores(bare(header[at])),
            rows=[FoundRow("", [line.cell(at)], line.place) for line in column],
        )
        for at, column in enumerate(columns)
    ]


def lists_side_by_side(lines: list[Line], problems: Problems) -> list[FoundTable]:
    """Reads a header such as `Boons, Effect, Banes, Effect`."""
    header = [*map(bare, lines[0].cells)] if lines[1:] else []
    if (
        len(header) < 4
        or NAME in map(meaning, header)
        or header[1] not in header[3:]
        or any(any(it.cells[len(header) :]) for it in lines)
    ):
        return []
    width = header.index(header[1], 3) - 1
    starts = range(0, len(header), width)
    if not all(header) or any(header[at + 1 : at + width] != header[1:width] for at in starts):
        return []
    problems.warn(
        lines[0].place,
        "the headings repeat, so each set of columns is taken for a roll table of its own",
    )
    tables = []
    for at in starts:
        rows = [FoundRow("", [*map(it.cell, range(at, at + width))], it.place) for it in lines[1:]]
        rows = [row for row in rows if any(row.cells)]
        tables.append(
            FoundTable(lines[0].place, header[at], columns=header[at : at + width], rows=rows)
        )
    return tables


def plain_list(sheet: Sheet, name: str, problems: Problems) -> list[FoundTable]:
    """Reads a single column or row as a roll table, perhaps after a heading."""
    is_across = len(sheet.lines) == 1 and not _is_header(sheet.lines[0])
    lines = [it for it in turned(sheet.lines) if it.filled] if is_across else sheet.lines
    if len(lines) < 2 or any(len(line.filled) > 1 for line in lines):
        return []
    top = lines[: heads_rolls(lines[0].filled[0])]
    is_in_runs = _is_in_paragraphs(lines[len(top) :])
    runs = [top, *_paragraphs(lines[len(top) :])] if is_in_runs else [[line] for line in lines]
    first, *rows = map(_as_one_result, filter(None, runs))
    heading = bare(first.cells[0])
    die, title = split_die(heading)
    table = FoundTable(first.place, rows=rows)
    if heads_rolls(heading) or heading.lower() in ("result", "results") or f"({die})" in heading:
        table.die, table.title = die, title * bool(die)
        table.make_plain_if_faulty(problems)
        return [table]
    if heads_a_list(heading) and not is_across:
        table.heading = heading
        problems.warn(
            table.place,
            f"each line under {quoted(heading)} is taken for one result of a roll table; change "
            f"the heading to `d{len(rows)}` to say that this is so, or to Name for cards",
        )
        return [table]
    # A key, a label or the file's own name is no result, though it says nothing of rolling.
    is_label = heading.endswith((":", "...", "…")) and heading.count(" ") < _WORDS_IN_A_LABEL
    is_label |= name_key(heading).rstrip("s") == name_key(name).rstrip("s")
    is_label |= heading.startswith(f"d{len(rows)} ")
    marked = _marked_title(lines[0])
    if (is_label or marked) and first.cells == lines[0].filled:
        table.title = marked or heading.rstrip(":")
        table.take_die_from_title()
    else:
        rows.insert(0, first)
    if len(rows) < _SHORTEST_LIST:
        return []
    if not table.die:
        part = "cell" if is_across else "line"
        each = "paragraph" if is_in_runs else part
        problems.warn(
            table.place,
            f"no rolls or header were found, so each {each} is taken for one result of a roll "
            f"table; to say that this is so, put `d{len(rows)}` before the first {part}",
        )
    return [table]


def _as_one_result(run: list[Line]) -> FoundRow:
    """A line that starts in lower case only goes on from the one above."""
    text, *others = (line.filled[0] for line in run)
    text += "".join(f" {it}" if it[0].islower() else f"<br>{it}" for it in others)
    return FoundRow("", [text], run[0].place)


def _is_in_paragraphs(lines: list[Line]) -> bool:
    """Whether empty lines part short runs, each a title and its text or a wrapped sentence."""
    runs = _paragraphs(lines)
    are_short = _SHORTEST_LIST <= len(runs) < len(lines) * 2 / 3 <= len(runs) * _LONGEST_RUN
    go_on = sum(not run[0].filled[0].endswith((".", "!", "?")) for run in runs) * 2 > len(runs)
    sentences = sum(any(is_sentence(line.filled[0]) for line in run) for run in runs)
    return are_short and go_on and sentences * 2 > len(runs)


def _is_header(line: Line) -> bool:
    """Whether a lone row is the headings of a sheet that is still empty."""
    first, *others = line.filled
    if first == f"d{len(others)}":
        return False
    return any(meaning(it) or heads_rolls(it) or it.lower() == "result" for it in line.filled)


def lists_under_titles(lines: list[Line], problems: Problems) -> list[FoundTable]:
    """Reads several lists, each under a title that is marked, or that follows an empty line."""
    marked = [at for at, line in enumerate(lines) if _marked_title(line)]
    blocks = [lines[start:stop] for start, stop in pairwise([*marked, len(lines)])]
    if marked[:1] != [0] or len(blocks) < 2 or any(len(it) < 3 for it in blocks):
        blocks = [] if not lines or _is_in_paragraphs(lines) else _paragraphs(lines)
    if len(blocks) < 2 or any(len(it) < 3 or not _is_title(it[0]) for it in blocks):
        return []
    if any(len(it.filled) > 1 and not it.filled[-1].isdecimal() for it in lines):
        return []
    tables = [
        FoundTable(
            title.place,
            _marked_title(title) or bare(title.filled[0]).strip("# :"),
            rows=[*map(_weighted, body)],
        )
        for title, *body in blocks
    ]
    for table in tables:
        table.take_die_from_title()
    if all(table.die for table in tables):
        return tables
    has_odds = any(row.weight for table in tables for row in table.rows)
    problems.warn(
        lines[0].place,
        "no rolls were found, so each block of lines is taken for a roll table under its title"
        + ", and a number after a last comma for the odds" * has_odds,
    )
    return tables


def _is_title(line: Line) -> bool:
    text = line.filled[0]
    is_field = re.match(r"(?i)(?:name|title) ?[:=] ?\S", text)
    is_short = not is_sentence(text) or is_dice(text.partition(" ")[0])
    return bool(_marked_title(line)) or (len(line.filled) == 1 and is_short and not is_field)


def _weighted(line: Line) -> FoundRow:
    text = ", ".join(line.filled)
    found = _WEIGHT.search(text)
    return FoundRow(
        "", [text[: found.start()] if found else text], line.place, found[1] if found else ""
    )
