"""A JSON list of records as a sheet, so that it is read like any other."""

from generator.problems import Place
from generator.sources.importers.headers import NAME, meaning
from generator.sources.importers.sheets import Line, Sheet, check_size
from generator.sources.nodes import Mapping, Node, Scalar, Sequence, is_blank, items_of

_HOLDERS = ("cards", "units", "deck", "rows", "entries", "items", "data")


def records_sheet(node: Node) -> tuple[Sheet, list[Scalar]]:
    """The sheet, which is empty if there are no records, and the keys beside them that it lacks."""
    holder = (
        next(filter(None, map(node.entry, _HOLDERS)), None) if isinstance(node, Mapping) else None
    )
    if not isinstance(node, Mapping) or holder is None or isinstance(holder.value, Scalar):
        return Sheet("", _lines(node)), []
    title = node.entry("title") or node.entry("name")
    others = [e.key for e in node.entries if e is not holder and e is not title and _text(e.value)]
    return Sheet(_text(title.value) if title else "", _lines(holder.value)), others


def _lines(node: Node) -> list[Line]:
    named = node.entries if isinstance(node, Mapping) else [(None, item) for item in items_of(node)]
    named = [(key, value) for key, value in named if not is_blank(value)]  # type: ignore[assignment]
    if isinstance(node, Sequence) and not any(isinstance(value, Mapping) for _, value in named):
        rows = (Line([*map(_text, items_of(value))], value.place) for _, value in named)
        return [row for row in rows if row.filled]
    records: list[tuple[dict[str, str], Place]] = []
    for key, value in named:
        if not isinstance(value, Mapping):
            return []
        record = _flattened(value)
        if key and not key.text.isdecimal() and NAME not in map(meaning, record):
            record = {NAME: key.text, **record}
        records += [(record, value.place)] * any(record.values())
    # One record's `Name` is another's `name`.
    headings = {key.casefold(): key for record, _ in reversed(records) for key in record}
    check_size(len(records), len(records) * len(headings), node.place)
    order = dict.fromkeys(key.casefold() for record, _ in records for key in record)
    lines = [Line([headings[key] for key in order], node.place)] if records else []
    for record, place in records:
        cells = {key.casefold(): text for key, text in record.items()}
        lines.append(Line([cells.get(key, "") for key in order], place))
    return lines


def _flattened(record: Mapping) -> dict[str, str]:
    """Keys under `stats`, or any other such group, count as the record's own."""
    cells: dict[str, str] = {}
    own = {key.text for key, _ in record.entries}
    for key, value in record.entries:
        if meaning(key.text) == "abilities":
            cells[key.text] = "\n".join(map(_ability, items_of(value)))
        elif isinstance(value, Mapping):
            for inner, item in value.entries:
                taken = inner.text in cells or inner.text in own
                cells[f"{key.text} {inner.text}" if taken else inner.text] = _text(item)
        elif key.text.lower() in ("range", "roll") and isinstance(value, Sequence):
            cells[key.text] = "-".join(map(_text, value.items))
        else:
            cells[key.text] = _text(value)
    return cells


def _ability(node: Node) -> str:
    if not isinstance(node, Mapping) or not node.text(NAME):
        return _text(node)
    cost = f" ({node.text('cost')})" if node.text("cost") else ""
    rest = [_text(value) for key, value in node.entries if key.text.lower() not in (NAME, "cost")]
    text = " ".join(" ".join(rest).split())
    return f"{node.text(NAME)}{cost}: {text}" if text else node.text(NAME)


def _text(node: Node) -> str:
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Sequence):
        return ", ".join(filter(None, map(_text, node.items)))
    return ", ".join(f"{key.text} {text}" for key, value in node.entries if (text := _text(value)))
