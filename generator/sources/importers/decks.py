"""Turns each row of a deck into a unit.

A cell that does not suit its column's key becomes a labelled value.
"""

import re
from itertools import islice
from typing import Any

from generator import limits
from generator.language import say
from generator.names import list_items, name_key, quoted
from generator.problems import Place, Problems
from generator.sources.importers import rpg_cards
from generator.sources.importers.cell_text import (
    as_line,
    as_paragraphs,
    labelled,
    lines_of,
    with_line_ends,
)
from generator.sources.importers.deck_columns import (
    LONGEST_NAME,
    NO_COLUMN,
    PICTURE,
    Columns,
    read_columns,
    short_lists,
)
from generator.sources.importers.deck_rows import Deck, card_rows
from generator.sources.importers.deck_secrets import marked_rows, warn_of_idle_marks
from generator.sources.importers.html_text import (
    DESCRIBED_PICTURE,
    has_html,
    is_wholly_html,
    without_html,
)
from generator.sources.importers.nested import (
    LONGEST_VALUE,
    UnitParts,
    depth_of,
    is_description,
    is_flat,
    is_id,
    one_line,
    plain_text,
    simplified,
    worded_switch,
)
from generator.sources.importers.omitted import Omitted, first_few
from generator.sources.importers.picture_folder import PictureFolder
from generator.sources.importers.record_groups import holds_a_secret
from generator.sources.importers.sheets import (
    NAME,
    Line,
    heading_key,
    is_key,
    is_secret_mark,
    is_sentence,
    is_yes_or_no,
    meaning,
    without_point,
)
from generator.sources.importers.tables import DATE_ADVICE, is_date
from generator.sources.importers.trees import keyed, left_out, parts, warn_of_loss, with_changes
from generator.sources.nodes import Mapping, Node, Scalar, check_card_count, items_of
from generator.sources.scalars import read_whole_number

_ABILITY = re.compile(r"\**([^:()*\n]{1,40}?)\** ?(?:\(\+?(-?\d+)(?: ?p\w+)?\))?:\** +(\S.*)")
_BETWEEN_NAMES = re.compile(r" ?[,;] ?")
_SQUAD_VALUES = {heading_key(key): key for key in ("unit", "models", "role", "experience")}
_RATING = re.compile(r"\([^()]+\)$")
_KEYS_BY_TYPE = {"mega": ("hp", "size"), "vehicle": ("carries", "driver")}
_SQUAD_LISTS = {"keywords": "keywords", "upgrades": "upgrades"}
_SQUAD_LISTS |= dict.fromkeys(("gear", "weapons", "equipment"), "gear")
_SQUAD_KEYS = {*_SQUAD_VALUES.values(), *_SQUAD_LISTS.values()}
_FOUNDRY_KEYS = ("flags", "ownership", "permission", "sort", "folder", "prototypeToken", "token")
_DEEPEST_PART = 2
_VERSION = re.compile(r"\d{1,2}\.\d{1,2}\.\d|0\..*|.*\.0\..*")
_INLINE_DICE = re.compile(r"(?<!\\)\[\[\d*[dD]\d[^\[\]]*+\]\]")
_NO_WORDS = re.compile(r"[\W\d]+|yes|no|true|false|#(?:n/a|[a-z/0]+[!?])", re.IGNORECASE)


def stats_of(game: Mapping) -> dict[str, list[str]]:
    """Maps each stat key of a game's file to the stat's other spellings."""
    spellings = {
        stat.text("key"): [*map(stat.text, ("label", "name"))] for stat in parts(game, "stats")
    }
    return spellings | {s.text: [] for s in items_of(game.get("stats")) if isinstance(s, Scalar)}


def abilities_in(files: list[Mapping]) -> set[str]:
    """The abilities that a row may take by name alone."""
    holders = [*files, *(unit for file in files for unit in parts(file, "units"))]
    return {
        name_key(each.text("name")) for holder in holders for each in parts(holder, "abilities")
    }


def deck_units(
    deck: Deck,
    game: dict[str, list[str]],
    abilities: set[str],
    problems: Problems,
    omitted: Omitted,
    has_squads: bool = False,
    may_lack_stats: bool = False,
    pictures: PictureFolder | None = None,
) -> list[Node]:
    """Turns each row into a unit's node.

    A sheet without most of the stats gives plain cards, unless the game's units `may_lack_stats`.
    """
    for cards, line in enumerate(deck.body, 1):
        check_card_count(cards, line.place)
    named, numbers = deck.stat_columns(game), deck.stats(game)
    stats = named if may_lack_stats or len(numbers) * 2 > len(game) else {}
    if not stats and len(named) * 2 > len(game):
        problems.warn(
            deck.header.place,
            "too few of the stats' columns hold plain numbers, so all are printed as values",
        )
    columns = read_columns(deck, stats, abilities, problems)
    columns = columns._replace(
        has_squads=has_squads,
        may_lack_stats=may_lack_stats,
        pictures=pictures,
    )
    _warn_of_unprinted(columns, problems)
    if deck.sheet.is_records:
        _warn_of_rolls(deck, problems)
    else:
        _warn_of_dates(columns, problems)
    secret = marked_rows(deck, deck.secret_columns, problems, is_printed=True)
    warn_of_idle_marks(deck, secret, problems)
    return [
        with_changes(unit, {"secret": "yes"}) if at in secret else unit
        for at, line, group in card_rows(deck, columns.keys[NAME], problems)
        if (name := _name_of(line, at + 1, columns, omitted))
        for unit in [_unit_node(name, line, group, columns, omitted, problems)]
    ]


def _warn_of_unprinted(columns: Columns, problems: Problems) -> None:
    deck = columns.deck
    for at, line in enumerate(deck.above):
        if text := " ".join(line.filled if at else deck.beside_title):
            warn_of_loss(line.place, f"{quoted(text)}, above the header, is left out", problems)
    if deck.sheet.is_turned_by_guess:
        problems.warn(
            deck.header.place,
            "the headings seem to run down the side, so each column makes a card; if each row "
            "is a card, head the column of names Name",
        )
    if columns.side_table:
        cells = (line.cell(at) for line in (deck.header, *deck.body) for at in columns.side_table)
        warn_of_loss(
            deck.header.place,
            f"the last {len(columns.side_table)} columns, from {quoted(next(filter(None, cells)))} "
            "on, are taken for a small table beside the cards and left out; if they are the "
            "cards' own, give each a heading",
            problems,
            map(deck.header.cell, columns.side_table),
        )
    elif lists := [columns.labels[at] for at in short_lists(deck)]:
        problems.warn(
            deck.header.place,
            f"the last {len(lists)} columns, from {quoted(lists[0])} on, are filled only at the "
            "top, and print on those cards; if they are lists of their own, hide them",
        )
    if [*map(name_key, deck.header.cells)].count(NAME) > 1:
        problems.warn(
            deck.header.place,
            "several columns are headed Name, but each row makes one card; if these are lists "
            "side by side, put them one under another",
        )
    hidden = [columns.labels[at] for at in sorted(deck.hidden) if not columns.is_needed(at)]
    hidden += deck.sheet.hidden_cards
    left_out("hidden columns", hidden, deck.header.place, problems, "show them to print them")


def _name_of(line: Line, number: int, columns: Columns, omitted: Omitted) -> str:
    """A row with no name goes by its type or its number, unless it looks like a stray one."""
    name = " ".join(filter(None, map(str.strip, lines_of(line.cell(columns.keys[NAME])))))
    if name := without_html(name).replace("*", "") if _is_html(name, columns) else name:
        return name
    if columns.keys[NAME] == NO_COLUMN:
        return f"{line.place.sheet} {number}".strip()
    rules = (columns.cell(line, key) for key in ("text", "abilities"))
    has_rules = len(line.filled) > 1 and (any(rules) or any(map(is_sentence, line.cells)))
    # A sheet's stray row has a note or two, or figures.
    words = sum(map(_has_words, line.filled))
    is_full = len(line.filled) > 1 if columns.deck.sheet.is_records else words > 2
    if not (has_rules or is_full or any(map(PICTURE.fullmatch, line.cells))):
        omitted.nameless.append(line)
        return ""
    omitted.named_by_us.append(line)
    return columns.cell(line, "type")[:LONGEST_NAME] or str(number)


def _unit_node(
    name: str, line: Line, group: str, columns: Columns, omitted: Omitted, problems: Problems
) -> Mapping:
    cells, nested = _printed_cells(line, columns, omitted)
    for at in (at for at, node in nested.items() if depth_of(node) > _DEEPEST_PART):
        omitted.trees.setdefault(columns.deck.header.cell(at), line.place)
    if any(line.cells[len(columns.labels) :]):
        omitted.too_wide.append(line)
    unit: dict[str, Any] = {NAME: name}
    stats = {
        key: without_point(line.figure(at))
        for key, at in columns.stats.items()
        if at in cells and not (columns.may_lack_stats and len(cells[at]) > limits.STAT_LETTERS)
    }
    for key in stats:
        del cells[columns.stats[key]]
    _find_pictures(cells, columns, line.place, omitted)
    unit |= _take_keys(cells, line, columns, bool(stats))
    if count := cells.get(columns.keys.get("count", NO_COLUMN)):
        omitted.counts.append((count, line.place))
    if len(name) > limits.NAME_LETTERS:
        unit[NAME] = f"{name[:LONGEST_NAME]}…"
        unit["text"] = f"{name}\n\n{unit.get('text', '')}"
        problems.warn(line.place, f"{quoted(name)} is too long for a name, so it begins the text")
    _take_game_cells(unit, cells, line, columns, bool(stats))
    _take_squad_cells(unit, cells, columns)
    _drop_unusable_pictures(unit, line.place, omitted)
    if "flavour" in unit:
        unit["flavour"] = as_line(unit["flavour"])
    if "back" in unit and not PICTURE.fullmatch(unit["back"]):
        unit["back"] = as_paragraphs(unit["back"])
    if any(map(holds_a_secret, nested.values())) and unit.get("secret") != "yes":
        unit["secret"] = "yes"
        problems.warn(line.place, f"a part of {quoted(name)} is secret, so the whole card is")
    worded = _labelled_parts(unit, cells, nested, columns, bool(stats))
    if group:
        worded.add_value(say("Group"), as_line(group))
    unit["abilities"] += worded.abilities
    unit |= stats | {"profiles": worded.profiles, "text": "\n\n".join(filter(None, worded.texts))}
    return keyed(line.place, unit | {"values": worded.values})


def _take_keys(
    cells: dict[int, str], line: Line, columns: Columns, has_stats: bool
) -> dict[str, str]:
    """Takes out of `cells` each that suits its column's key."""
    unit = {}
    for key, at in columns.keys.items():
        if at not in cells or (key == "abilities" and _are_mere_words(cells[at], line, columns)):
            continue
        cell = without_point(line.figure(at)) if key in ("count", "points") else cells[at]
        is_free_type = key == "type" and columns.has_squads
        if is_free_type or _suits_key(key, cell, columns.labels[at], has_stats):
            unit[key] = cell
            del cells[at]
    if "count" in unit:
        unit["count"] = unit["count"].strip("xX× ")
    if "secret" in unit:
        unit["secret"] = "yes" if is_secret_mark(unit["secret"]) else "no"
    return unit


def _are_mere_words(cell: str, line: Line, columns: Columns) -> bool:
    """Whether a cell of abilities has no rules, nor names any, and so needs its label."""
    others = (columns.cell(line, key) for key in ("ability text", "ability cost"))
    entries = with_line_ends(cell).split("\n")
    rules = (_ABILITY.fullmatch(it) or _are_known(it, columns.abilities) for it in entries)
    if any(others) or any(rules):
        return False
    if not columns.deck.sheet.is_records and is_key(columns.cell(columns.deck.header, "abilities")):
        return False
    return not any(it.endswith(".") or len(it) > LONGEST_VALUE for it in list_items(cell))


def _printed_cells(
    line: Line, columns: Columns, omitted: Omitted
) -> tuple[dict[int, str], dict[int, Node]]:
    """Gives the cells beside the name, and apart from them those that hold lists or objects."""
    cells, nested = {}, {}
    deck = columns.deck
    unmarked = [*map(columns.keys.get, ("type", "faction"))]  # these are not Markdown
    for at, cell in enumerate(line.cells):
        node, heading, ids = (line.nodes or {}).get(at), deck.header.cell(at), []
        is_unprinted = at in columns.side_table or (at in deck.hidden and not columns.is_needed(at))
        is_spare_mark = meaning(heading) == "secret" and at != columns.keys.get("secret")
        if at == columns.keys[NAME] or is_unprinted or (is_spare_mark and is_secret_mark(cell)):
            continue
        if deck.sheet.is_rpg_cards and heading == rpg_cards.CONTENTS and node:
            nested[at] = node
        elif _is_missing_picture(at, line, columns, omitted):
            omitted.pictures.append((cell, line.place))
        elif _is_for_programs(at, line, columns):
            ids += [heading or columns.labels.get(at, cell)] * bool(cell)
        elif node and not is_flat(node := simplified(node, ids)):
            nested[at] = node
        elif node and meaning(heading) == "abilities" and _are_mere_words(cell, line, columns):
            cells[at] = one_line(node)
        elif _is_html(cell, columns):
            cells[at] = (
                without_html(cell).replace("*", "") if at in unmarked else without_html(cell)
            )
        elif cell:
            cells[at] = plain_text(cell) if "{@" in cell else without_point(cell)
        omitted.ids |= {key: line.place for key in ids if key not in omitted.ids}
    return cells, nested


def _is_html(cell: str, columns: Columns) -> bool:
    has_tags = has_html(cell) or bool(DESCRIBED_PICTURE.fullmatch(cell))
    return is_wholly_html(cell) or (columns.is_html and has_tags)


def _is_missing_picture(at: int, line: Line, columns: Columns, omitted: Omitted) -> bool:
    """A sheet prints as it shows, but for the name of a picture that is not here."""
    if columns.deck.sheet.is_records or columns.is_needed(at) or at == columns.keys.get("back"):
        return False
    return bool(
        PICTURE.fullmatch(cell := line.cell(at)) and omitted.picture_fault(cell, line.place)
    )


def _is_for_programs(at: int, line: Line, columns: Columns) -> bool:
    if not columns.deck.sheet.is_records or columns.is_needed(at) or at == columns.keys.get("back"):
        return False
    header, node = columns.deck.header, (line.nodes or {}).get(at)
    is_foundrys = header.cell(at) in _FOUNDRY_KEYS and bool({"_id", "_stats"} & {*header.cells})
    is_secret = node and holds_a_secret(node)
    return is_id(header.cell(at), line.cell(at)) or (is_foundrys and not is_secret)


def _labelled_parts(
    unit: dict[str, Any],
    cells: dict[int, str],
    nested: dict[int, Node],
    columns: Columns,
    has_stats: bool,
) -> UnitParts:
    """Takes the text out of `unit`, and labels the cells that no key has taken."""
    texts = (unit.pop("text", ""), _take_abilities(unit, columns.abilities))
    found = UnitParts(has_stats, texts=[as_paragraphs(text) for text in texts if text])
    sheet = columns.deck.sheet
    for at in sorted([*cells, *nested]):
        label = columns.labels.get(at) or say("Column {number}", number=at + 1)
        cell = cells.get(at, "")
        is_more_text = meaning(label) == "text" and at not in columns.plain
        if at in nested and sheet.is_rpg_cards and name_key(label) == rpg_cards.CONTENTS:
            rpg_cards.add_contents(found, unit[NAME], nested[at])
        elif at in nested:
            found.add(label, nested[at])
        elif _needs_no_label(
            cell, columns.deck.header.cell(at), sheet.is_records and not found.texts
        ):
            found.texts.append(as_paragraphs(cell))
        elif len(cell) > LONGEST_VALUE or (is_more_text and _has_words(cell)):
            found.texts.append(labelled(label, as_paragraphs(cell)))
        else:
            cell = worded_switch(cell) if sheet.is_records else cell
            found.add_value(label, cell if PICTURE.fullmatch(cell) else as_line(cell))
    return found


def _needs_no_label(cell: str, heading: str, may_be_main_text: bool) -> bool:
    if not heading:
        return is_sentence(cell)
    is_general = heading_key(heading) in ("text", "desc", "description") or not meaning(heading)
    return may_be_main_text and is_description(heading) and is_general and " " in cell


def _has_words(cell: str) -> bool:
    return not _NO_WORDS.fullmatch(cell)


def _find_pictures(cells: dict[int, str], columns: Columns, place: Place, omitted: Omitted) -> None:
    """Completes the names of a row's pictures, if the source says that this is what they are."""
    front, back = columns.keys.get("picture", -1), columns.keys.get("back", -1)
    if not columns.pictures and front not in columns.deck.renamed:
        return
    folder = columns.pictures or PictureFolder(place.file.parent)
    if PICTURE.fullmatch(cells.get(back, "")):  # any other back is text
        cells[back] = folder.find(cells[back], place.file) or cells[back]
    if front in cells:
        cells[front] = folder.find(cells[front], place.file) or cells[front]
        if not _is_picture(cells[front]):
            omitted.pictures.append((cells.pop(front), place))


def _drop_unusable_pictures(unit: dict[str, Any], place: Place, omitted: Omitted) -> None:
    for key in ("picture", "back"):
        if _is_picture(unit.get(key, "")) and omitted.picture_fault(unit[key], place):
            omitted.pictures.append((unit.pop(key), place))


def _warn_of_rolls(deck: Deck, problems: Problems) -> None:
    """Other programs mark dice in the same way as we do, but leave them for the players to roll."""
    rolls = ((it, line) for line in deck.body for it in _INLINE_DICE.findall(" ".join(line.cells)))
    for dice, line in islice(rolls, 1):
        problems.warn(
            line.place,
            f"dice such as {quoted(dice)} are rolled, and only the result is printed; "
            "to print the dice, remove the brackets",
        )


def _warn_of_dates(columns: Columns, problems: Problems) -> None:
    """A date may be a range that a spreadsheet has spoilt, but not among words."""
    for at, label in columns.labels.items():
        lines = [line for line in columns.deck.body if line.cell(at)]
        dates = [it for it in lines if is_date(it.cell(at)) and not _VERSION.fullmatch(it.cell(at))]
        words = sum(it.cell(at)[0].isalpha() and not is_date(it.cell(at)) for it in lines)
        is_meant = re.search("(?i)date|creat|updat|releas|version|added|modif|edit", label)
        is_shown = at not in columns.deck.hidden and at != columns.keys[NAME]
        if is_shown and not is_meant and words * 2 <= len(lines) - len(dates):
            for line, more in first_few(dates):
                others = f", as are {more:,} more" if more else ""
                problems.warn(
                    line.place, f"{label}: {quoted(line.cell(at))} is a date{others}; {DATE_ADVICE}"
                )


def _is_picture(cell: str) -> bool:
    return bool(PICTURE.fullmatch(cell)) or "://" in cell


def _is_count(cell: str) -> bool:
    try:
        return 0 <= read_whole_number(cell.strip("xX× ")) <= limits.CARDS
    except ValueError:
        return False


def _suits_key(key: str, cell: str, heading: str, has_stats: bool) -> bool:
    # These print without a label, which a mere figure under Body, Lore or Special needs.
    is_text = key in ("text", "flavour", "abilities") and not is_key(heading)
    if (is_text or key == "type") and not _has_words(cell):
        return False
    if key in ("type", "faction") and len(cell) > limits.NAME_LETTERS:
        return False
    if key == "count":
        return _is_count(cell)
    if key in ("points", "ability cost"):
        return has_stats or (cell.isdecimal() and len(cell) < 7)
    if key == "type":
        return not has_stats or name_key(cell) in ("standard", *_KEYS_BY_TYPE)
    if key == "picture":
        return _is_picture(cell)
    if key == "secret":
        return is_yes_or_no(cell)
    if key == "colour":
        from PIL import ImageColor

        return (
            bool(re.fullmatch("#([0-9a-fA-F]{3}){1,2}", cell))
            or cell.lower() in ImageColor.colormap
        )
    return key != "symbol" or len(cell) <= 8


def _take_game_cells(
    unit: dict[str, Any], cells: dict[int, str], line: Line, columns: Columns, has_stats: bool
) -> None:
    """Moves Cost, HP and the like from `cells` to `unit`, if it has stats to give them meaning."""
    if has_stats:
        own = _KEYS_BY_TYPE.get(name_key(unit.get("type", "")), ())
        keys = {"cost": "points", **{key: key for key in own}}
        for at in [at for at in cells if at in columns.labels]:
            key = keys.get(heading_key(columns.labels[at]))
            if key and key not in unit and key not in columns.stats:
                unit[key] = without_point(line.figure(at))
                del cells[at]


def _take_squad_cells(unit: dict[str, Any], cells: dict[int, str], columns: Columns) -> None:
    for at in [at for at in cells if at in columns.labels]:
        if not (
            columns.has_squads or (at in columns.deck.renamed and columns.labels[at] in _SQUAD_KEYS)
        ):
            continue
        key = heading_key(columns.labels[at])
        if key in _SQUAD_LISTS:
            unit.setdefault(_SQUAD_LISTS[key], []).extend(list_items(cells.pop(at)))
        elif key in _SQUAD_VALUES:
            unit[_SQUAD_VALUES[key]] = cells.pop(at)
    if columns.has_squads and _are_known(unit.get("text", ""), columns.abilities):
        unit["abilities"] = f"{unit.get('abilities', '')}\n{unit.pop('text')}"


def _are_known(abilities: str, known: set[str]) -> bool:
    """Whether text such as `Brave, Tough(3)` names only known abilities."""
    spellings = ((name, _RATING.sub("(x)", name)) for name in _BETWEEN_NAMES.split(abilities))
    return all(known & set(map(name_key, names)) for names in spellings)


def _take_abilities(unit: dict[str, Any], known: set[str]) -> str:
    """Reads `Slither (1): Pays no...` and known names into `unit`, and returns the other text."""
    typed, text, cost = (unit.pop(key, "") for key in ("abilities", "ability text", "ability cost"))
    abilities: list[dict[str, str]] = []
    left = []
    if typed and text:
        abilities, typed, text = [{NAME: typed, "text": text}], "", ""
    for entry in filter(None, map(str.strip, with_line_ends(typed).split("\n"))):
        if found := _ABILITY.fullmatch(entry):
            abilities.append({NAME: found[1], "cost": found[2], "text": found[3]})
        elif _are_known(entry, known):
            abilities += [{NAME: name} for name in _BETWEEN_NAMES.split(entry)]
        else:
            left.append(entry)
    if cost.strip("0"):
        if not abilities:
            abilities = [{NAME: say("Special"), "text": "\n".join([*left, text])}]
            left, text = [], ""
        abilities[0]["cost"] = cost
    unit["abilities"] = [each | {"text": as_paragraphs(each.get("text", ""))} for each in abilities]
    return "\n\n".join(filter(None, [*left, text]))
