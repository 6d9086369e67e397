"""The keys of a unit that its game defines."""

from generator.documents.units.model import MOST_BOXES, MOST_POINTS, UnitModel
from generator.names import british, name_key, quoted, suggestion
from generator.problems import Place, Problems
from generator.rules.numbers import listed, number_text
from generator.rules.wargame.units import Game, Stat
from generator.sources.models import keys_of
from generator.sources.nodes import Entry, Mapping, is_blank
from generator.sources.reader import read, unique_entries
from generator.sources.scalars import read_whole_number
from generator.sources.source import is_bundled

_MARKS = "+\"”″'’′%"  # as in a save of 4+ or a move of 6"
_LONGEST_WORD = 12


def split_stats(node: Mapping, game: Game, problems: Problems) -> tuple[Mapping, dict[str, Entry]]:
    """The keys that any unit may have, and the stats by key."""
    keys, own, stats = keys_of(UnitModel), [], {}
    stat_keys = [stat.key for stat in game.stats]
    aliases = {name_key(word): stat.key for stat in game.stats for word in (stat.label, stat.name)}
    for entry in unique_entries(node, problems):
        key = name_key(entry.key.text)
        if key in stat_keys:
            if not is_blank(entry.value):
                stats[key] = entry
        elif british(key) in keys or is_blank(entry.value):
            own.append(entry)
        else:
            elsewhere = "put it under `values` to print it with its label"
            if stat_keys:
                elsewhere = f"the stats are {listed(stat_keys)}; for any other figure, {elsewhere}"
            advice = suggestion(aliases.get(key, key), [*stat_keys, *keys], elsewhere)
            problems.error(entry.key.place, f"unknown key {quoted(entry.key.text)}; {advice}")
    return Mapping(own, node.place), stats


def read_stats(
    entries: dict[str, Entry], game: Game, is_standard: bool, place: Place, problems: Problems
) -> tuple[dict[str, int], dict[str, str]]:
    """The stats that are numbers, and all of them as printed. A card may have none at all."""
    numbers, printed = {}, {}
    if entries and (missing := [stat.key for stat in game.stats if stat.key not in entries]):
        problems.error(place, f"this unit has no {listed(missing, 'or')}; give it every stat")
    for stat in (stat for stat in game.stats if stat.key in entries):
        node = entries[stat.key].value
        text = read(str, node, problems, stat.key)
        if text is None:
            continue
        figure = text.rstrip(_MARKS)
        try:
            numbers[stat.key] = read_whole_number(figure)
        except ValueError as error:
            if _is_counted(stat, game):
                problems.error(node.place, f"{stat.key}: {error}")
            elif len(text) > _LONGEST_WORD:
                problems.error(node.place, f"{stat.key} is too long for a stat; use `values`")
            printed[stat.key] = text
            continue
        sign = "+" if text.startswith("+") else ""
        printed[stat.key] = sign + number_text(numbers[stat.key]) + text[len(figure) :][:1]
        _check_range(stat, numbers[stat.key], is_standard, node.place, problems)
    return numbers, printed


def _is_counted(stat: Stat, game: Game) -> bool:
    in_formula = game.formula is not None and stat.key in game.formula.names
    return in_formula or stat.track or stat.min is not None or stat.max is not None


def _check_range(
    stat: Stat, value: int, is_standard: bool, place: Place, problems: Problems
) -> None:
    least, most = (0, MOST_BOXES) if stat.track else (-MOST_POINTS, MOST_POINTS)
    if stat.min is not None and stat.min >= 0:
        least = 0
    if not least <= value <= most:
        problems.error(place, f"{stat.key} must be from {least:,} to {most:,}, not {value:,}")
    elif is_standard and not is_bundled(place):
        fault = f"{stat.key} {value} is"
        if stat.min is not None and value < stat.min:
            problems.warn(place, f"{fault} under the {stat.min} that a standard unit has at least")
        elif stat.max is not None and value > stat.max:
            problems.warn(place, f"{fault} over the {stat.max} that a standard unit has at most")
