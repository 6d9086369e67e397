"""Warns of rows and headings in a climate's tables that would be misread in silence."""

from collections.abc import Iterator

from generator.engine.calendar import Calendar
from generator.engine.climates import Climate, season_key
from generator.engine.numbers import listed
from generator.engine.tables import INLINE_ROLL, Table
from generator.engine.weather import ASPECTS, SEVERITIES, holds_words
from generator.kinds.kind import Context
from generator.names import quoted

_MOST_NAMED = 4


def warn_of_misread_rows(
    climate: Climate, has_sails: bool, calendar: Calendar | None, context: Context
) -> None:
    def warn(table: Table, message: str) -> None:
        context.problems.warn(context.tables.place_of(table.id), message)

    seasons = {season_key(it.name): it.name for it in (calendar.seasons if calendar else ())}
    rolled = {it: roll.table for it, roll in climate.rolls.items() if it not in climate.hidden}
    for table in rolled.values():
        missing = [
            name for key, name in seasons.items() if key not in map(season_key, table.columns)
        ]
        if 0 < len(missing) < len(seasons):
            warn(
                table,
                f"the table {quoted(table.id)} has no column for {listed(missing, 'or')}, so such "
                "days read a whole row; head a column with each season's name",
            )
    for aspect in ("wind_force", "wind_direction") if has_sails else ():
        table = climate.rolls[aspect].table
        if unknown := _unknown(climate, aspect, [row.text for row in table.rows]):
            warn(
                table,
                f"the wind {quoted(unknown[0])} counts as {ASPECTS[aspect]} for sailing; "
                f"add to such rows one of: {', '.join(climate.figures.sorts(aspect))}",
            )
    chains = [it.table for it in climate.next_skies.values()]
    for table in (chains or [rolled["sky"]]) if "sky" in rolled else ():
        is_by_column = bool(chains) or not seasons.keys().isdisjoint(map(season_key, table.columns))
        texts = [
            it for it in _skies_in(table, is_by_column, set()) if not holds_words(it, *SEVERITIES)
        ]
        if unknown := _unknown(climate, "sky", texts):
            names = [
                *map(quoted, unknown[:_MOST_NAMED]),
                *["others"] * (len(unknown) > _MOST_NAMED),
            ]
            warn(
                table,
                f"{listed(names)} {'count' if unknown[1:] else 'counts'} as fair weather, with no "
                "icon; under `skies`, give such a sky its severity (fair, harsh or extreme) or an "
                f"icon, like {quoted(unknown[0])}: {{severity: harsh, icon: storm}}",
            )


def _skies_in(table: Table, is_by_column: bool, seen: set[Table]) -> Iterator[str]:
    """Gives a table's skies, and those of each table that a row only rolls on."""
    seen.add(table)
    for row in table.rows:
        for text in row.cells if is_by_column else [row.text]:
            nested = table.linked(text).only_table
            if nested and nested.table not in seen:
                yield from _skies_in(nested.table, nested.column is not None, seen)
            yield text


def _unknown(climate: Climate, aspect: str, texts: list[str]) -> list[str]:
    plain = (text for text in dict.fromkeys(texts) if text and not INLINE_ROLL.search(text))
    return [text for text in plain if not climate.condition(aspect, text).is_known]
