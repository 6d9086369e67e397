"""Reads the files of rpg-cards, whose cards are lists of lines such as `property | AC | 12`."""

import re
from itertools import groupby

from generator.language import say
from generator.sources.importers.cell_text import as_line, as_paragraphs, labelled
from generator.sources.importers.html_text import table_text, without_html
from generator.sources.importers.nested import UnitParts
from generator.sources.importers.trees import keyed
from generator.sources.nodes import Mapping, Node, Scalar, Sequence, items_of

CONTENTS = "contents"

_RULES = ("rule", "ruler", "p2e_rule", "p2e_ruler")
_SPACING = (
    *("", "fill", "disabled", "table_start", "table_end", "pills_start", "pills_end"),
    *("p2e_start_trait_section", "p2e_end_trait_section"),
)
_PARAGRAPHS = ("text", "center", "justify", "html", "rawhtml")
SCORES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")
_STATS = {
    "dndstats": SCORES,
    "p2e_stats": (*SCORES, "AC", "Fort", "Ref", "Will", "HP"),
    "sr6spell": ("Range", "Type", "Duration", "Drain", "Damage"),
    "swstats": (
        *("Agility", "Smarts", "Spirit", "Strength", "Vigor"),
        *("Pace", "Parry", "Toughness", "Loot"),
    ),
}
_STATS_IN_A_TABLE = {"p2e_stats": 6, "swstats": 5}  # the rest are labelled values
_ACTIONS = {
    "0": "free action",
    "1": "1 action",
    "2": "2 actions",
    "3": "3 actions",
    "R": "reaction",
}
_COMMON_LINE = re.compile(r"\s*(?:subtitle|property|description|text|section|bullet|fill) *\|")
_ICON = re.compile(r'<icon\b[^<>]*?\bname="([^"]+)"[^<>]*>(?:</icon>)?')
_TAKEN = re.compile(r"(?i)title(?:_display)?|count|secret|color(?:_front)?|card_type|contents")
_MOST_BOXES = 100
_LONGEST_TYPE = 60


def is_rpg_card(record: Mapping) -> bool:
    lines = record.get(CONTENTS)
    if not isinstance(lines, Sequence) or (record.entry("name") and not record.entry("title")):
        return False
    if record.entry("icon") and record.entry("color"):
        return all(isinstance(it, Scalar) for it in lines.items)
    return any(isinstance(it, Scalar) and _COMMON_LINE.match(it.text) for it in lines.items)


def as_record(card: Mapping, left_out: list[str]) -> Mapping:
    """Gives a card our keys, and adds the names of its settings to `left_out`."""
    lines = [it for it in items_of(card.get(CONTENTS)) if isinstance(it, Scalar)]
    subtitle = next((it for it in lines if _split(it.text)[0] not in (*_SPACING, *_RULES)), None)
    element, parts = _split(subtitle.text if subtitle else "")
    words = " · ".join(filter(None, parts[:2])).replace("*", "") * (element == "subtitle")
    is_type = 0 < len(words) <= _LONGEST_TYPE and not re.search(r"<|\n", words)
    colour = card.text("color") or card.text("color_front")
    ours = {
        "name": " ".join(
            _text(card.text("title_display") or card.text("title")).replace("**", "").split()
        )
        or say("Untitled"),
        "count": card.get("count"),
        "secret": card.get("secret"),
        "colour": colour * (colour != "default"),
        "type": words if is_type else card.text("card_type"),
        "class": card.text("card_type") if is_type else "",
        CONTENTS: Sequence([it for it in lines if not (is_type and it is subtitle)], card.place),
    }
    # rpg-cards prints no other key, and most say how it draws the card.
    left_out += [
        key.text for key, it in card.entries if items_of(it) and not _TAKEN.fullmatch(key.text)
    ]
    left_out += [it for line in lines if _is_picture(it := _split(line.text)[0])]
    return keyed(card.place, ours)


def add_contents(unit: UnitParts, name: str, contents: Node) -> None:
    """Properties are labelled values until any text comes. After that, all keeps its order."""
    lines = [_split(it.text) for it in items_of(contents) if isinstance(it, Scalar)]
    blocks: list[str] = []
    for kind, run in groupby(lines, lambda line: _kind_of(line[0])):
        rows = [parts for _, parts in run]
        if kind in ("table", "bullet", "pill", "p2e_trait"):
            blocks.append(_run_text(kind, rows))
            continue
        for parts in rows:
            pairs = [*zip(parts[::2], [*parts[1::2], ""], strict=False)][:2]
            if kind in _STATS:
                pairs = _add_stats(unit, blocks, name, kind, parts)
            elif kind != "property":
                blocks += filter(None, [_line_text(kind, parts, bool(blocks))])
                continue
            for label, text in pairs:
                if label and text and not blocks:
                    unit.add_value(label.replace("*", "").rstrip(": "), as_line(text))
                else:
                    blocks.append(_led_by(label, text))
    while blocks[-1:] == ["---"]:
        blocks.pop()
    unit.texts[:0] = filter(None, blocks)


def _text(html: str) -> str:
    return without_html(_ICON.sub(r"(\1)", html))


def _split(line: str) -> tuple[str, list[str]]:
    element, *parts = line.split("|")
    return element.strip(), [*map(_text, parts)]


def _is_picture(element: str) -> bool:
    """Copies of rpg-cards have added their own, such as `bgpicture`."""
    return bool(re.fullmatch(r"\w*(?:picture|icon|image)", element))


def _kind_of(element: str) -> str:
    return "table" if element in ("table_head", "table_row") else element


def _run_text(kind: str, rows: list[list[str]]) -> str:
    """Lines of one kind that print as one thing."""
    rows = [row for row in rows if row]
    if kind == "table":
        return table_text([[*map(as_line, row)] for row in rows]) if rows else ""
    if kind == "bullet":
        return "\n".join(f"- {as_paragraphs(row[0])}".replace("\n", "\n  ") for row in rows)
    return " · ".join(as_line(row[-1] if kind == "p2e_trait" else row[0]) for row in rows)


def _line_text(element: str, parts: list[str], follows_text: bool) -> str:
    first, second, third = [*parts, "", "", ""][:3]
    if element in _SPACING or _is_picture(element):
        return ""
    if element in _RULES or (element == "divider" and not first):
        return "---" * follows_text
    if element in _PARAGRAPHS:
        return as_paragraphs(" | ".join(filter(None, parts)))
    if element in ("section", "divider"):
        return f"### {as_line(' · '.join(filter(None, parts[:2])))}" if first or second else ""
    if element in ("subtitle", "italic", "footer"):
        words = as_line(" · ".join(filter(None, parts)).replace("*", ""))
        return f"*{words}*" if words else ""
    if element == "description":
        return _led_by(first, second)
    if element == "p2e_activity":
        return _led_by(f"{first} ({_ACTIONS[second]})" if second in _ACTIONS else first, third)
    if element == "boxes":
        count = min(int(first[:4]), _MOST_BOXES) if first.isdecimal() else 1
        return " ".join([*"☐" * count, as_line(third)]).strip()
    return as_paragraphs(" | ".join([_text(element), *parts]))


def _led_by(label: str, text: str) -> str:
    label = label.replace("*", "").rstrip(":. ")
    if label and not text:
        return f"**{as_line(label)}**"
    return labelled(label, as_paragraphs(text)) if label else as_paragraphs(text)


def _add_stats(
    unit: UnitParts, blocks: list[str], name: str, element: str, parts: list[str]
) -> list[tuple[str, str]]:
    """Adds a line of scores as the card's stats, and returns those that are to be labelled."""
    labels = _STATS[element]
    cells = [*parts, *[""] * len(labels)][: len(labels)]
    size = _STATS_IN_A_TABLE.get(element, len(labels))
    if element == "dndstats":
        cells = [*map(with_modifier, cells)]
    elif element == "swstats":
        cells[:size] = [f"d{cell}" if cell else "" for cell in cells[:size]]
    if unit.profiles:
        blocks.append(table_text([[*labels[:size]], cells[:size]]))
    else:
        rows = [[name, *cells[:size]]]
        unit.profiles.append(
            {"title": say("Stats"), "stats": True, "columns": [*labels[:size]], "rows": rows}
        )
    return [pair for pair in zip(labels[size:], cells[size:], strict=True) if pair[1]]


def with_modifier(score: str) -> str:
    if not re.fullmatch("[0-9]{1,3}", score):
        return score
    return f"{score} ({(int(score) - 10) // 2:+})".replace("-", "−")
