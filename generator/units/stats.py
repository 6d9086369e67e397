"""Reads a unit's stats, and the stat lines of a squad whose models differ."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from fractions import Fraction
from typing import Annotated, NamedTuple

from annotated_types import Interval

from generator import limits
from generator.engine.dice import Dice
from generator.engine.numbers import listed
from generator.language import say, spoken
from generator.names import british, name_key, quoted, suggestion
from generator.problems import Place, Problems
from generator.sources.files import YAML_ENDINGS, is_bundled
from generator.sources.models import Model, keys_of
from generator.sources.nodes import Mapping, Node, Scalar, is_blank
from generator.sources.reader import read, unique_entries
from generator.sources.scalars import read_whole_number
from generator.units.sums import NoNumber, Sum, formula_text
from generator.units.unit import (
    MOST_BOXES,
    MOST_MODELS_IN_A_UNIT,
    MOST_POINTS,
    Game,
    Profile,
    Row,
    Stat,
)

_MARKS = "+\"”″'’′%"  # as in a save of 4+ or a move of 6"
_PRICES = ("cost", "price", "pts")
_OTHER_WORDS = {"weapons": "gear", "equipment": "gear", "wargear": "gear", "xp": "experience"}
_OTHER_WORDS |= {"notes": "text", "rules": "abilities", "special-rules": "abilities"}
_SIGNED = re.compile(r"[+−-]\d{1,6}")

Typed = dict[str, Node]  # stats as typed, by key


class StatLineModel(Model):
    name: Annotated[str, "Who has these stats, such as Sergeant."]
    count: Annotated[
        int,
        "How many of the unit's models; 0 for a mount.",
        Interval(ge=0, le=MOST_MODELS_IN_A_UNIT),
    ] = 1


class Stats(NamedTuple):
    numbers: dict[str, int]  # those that are numbers, by key
    printed: dict[str, str]  # all of them, such as `4+`


class StatLine(NamedTuple):
    name: str
    models: int
    typed: Typed  # where it differs from its unit
    place: Place


def split_stats(
    node: Mapping, model: type, game: Game, problems: Problems
) -> tuple[Mapping, Typed]:
    """Splits entries into the keys of `model` and the game's stats, reporting any others.

    A stat comes first, so a game may have one of any name, such as `models`.
    """
    keys, own, stats = keys_of(model), [], {}
    stat_keys = [stat.key for stat in game.stats]
    for entry in unique_entries(node, problems):
        key = name_key(entry.key.text)
        if key in stat_keys:
            if not is_blank(entry.value):
                stats[key] = entry.value
        elif british(key) in keys or is_blank(entry.value):
            own.append(entry)
        elif british(key) in stat_keys:
            stats[british(key)] = entry.value
        else:
            advice = _advice_on_key(key, list(keys), game)
            problems.error(entry.key.place, f"unknown key {quoted(entry.key.text)}; {advice}")
    return Mapping(own, node.place), stats


def _advice_on_key(key: str, keys: list[str], game: Game) -> str:
    stat_keys = [stat.key for stat in game.stats]
    aliases = {name_key(word): stat.key for stat in game.stats for word in (stat.label, stat.name)}
    elsewhere = "put it under `values` to print it with its label"
    if "values" not in keys:
        elsewhere = f"the stats are {listed(stat_keys)}"
        if not stat_keys:
            return "there is no game to give stats, so change the cell in the unit's own table"
    elif key in _OTHER_WORDS and key not in aliases:
        return f'did you mean "{_OTHER_WORDS[key]}"?'
    elif key in _PRICES and key not in aliases:
        return f"write `points` for what it costs, or {elsewhere}"
    elif stat_keys:
        elsewhere = f"the stats are {listed(stat_keys)}; for any other figure, {elsewhere}"
    return suggestion(
        aliases.get(key, key), [*stat_keys, *(k.replace("-", "_") for k in keys)], elsewhere
    )


def stat_changes(node: Mapping, game: Game, problems: Problems) -> Typed:
    """Reads the `stats` of an upgrade."""
    return split_stats(node, Model, game, problems)[1]


def upgraded_stats(
    stats: Stats, upgrades: Iterable[Mapping], game: Game, problems: Problems
) -> Stats:
    """Applies the `stats` of upgrades in turn. A figure with a sign is added; any other is set."""
    stats = Stats(stats.numbers.copy(), stats.printed.copy())
    by_key = {stat.key: stat for stat in game.stats}
    for upgrade in upgrades:
        for key, node in stat_changes(upgrade, game, problems).items():
            old, number = stats.printed.get(key, ""), stats.numbers.pop(key, None)
            if isinstance(node, Scalar) and _SIGNED.fullmatch(node.text):
                if number is None:
                    message = f"{key} is {quoted(old)}, so nothing can be added; give its new value"
                    problems.error(node.place, message)
                    continue
                total = number + read_whole_number(node.text)
                figure = f"{total:+}" if old.startswith("+") else str(total)
                node = Scalar(figure + old[len(old.rstrip(_MARKS)) :], node.place)
            read_stat(by_key[key], node, game, False, stats, problems)
    return stats


def read_stat_lines(nodes: Iterable[Mapping], game: Game, problems: Problems) -> list[StatLine]:
    lines = []
    for node in nodes:
        own, typed = split_stats(node, StatLineModel, game, problems)
        if model := read(StatLineModel, own, problems):
            lines.append(StatLine(model.name, model.count, typed, node.place))
    return lines


def stat_table(lines: Iterable[tuple[StatLine, Stats]], game: Game) -> Profile:
    rows = tuple(
        Row(
            line.name,
            line.models,
            tuple(stats.printed.get(stat.key, "–") for stat in game.stats),
            game.tracks(stats.numbers),
        )
        for line, stats in lines
    )
    return Profile(say("Model"), tuple(stat.label for stat in game.stats), rows, is_stats=True)


def read_stats(
    typed: Typed, game: Game, is_standard: bool, place: Place, problems: Problems
) -> Stats:
    """Reads all of a game's stats, taking its defaults for those that are not `typed`."""
    defaults = {stat.key: Scalar(stat.default, place) for stat in game.stats if stat.default}
    nodes, stats = defaults | typed, Stats({}, {})
    missing = [stat.key for stat in game.stats if stat.key not in nodes and not stat.formula]
    if missing and not game.is_rpg:
        problems.error(place, f"this unit has no {listed(missing, 'or')}; give it every stat")
    for stat in (stat for stat in game.stats if stat.key in nodes):
        read_stat(stat, nodes[stat.key], game, is_standard and stat.key in typed, stats, problems)
    return stats


def with_formulas(
    stats: Stats,
    stated: Collection[str],
    formulas: dict[str, Sum],
    gear: dict[str, Fraction],
    game: Game,
    problems: Problems,
) -> Stats:
    """Works out each stat that has a formula and is not `stated`, if it has the figures for it."""
    stats = Stats(stats.numbers.copy(), stats.printed.copy())
    by_key = {stat.key: stat for stat in game.stats}

    def number_of(name: str) -> int | Fraction:
        if name not in stats.numbers and name not in gear:
            raise NoNumber
        return stats.numbers[name] if name in stats.numbers else gear[name]

    for key in (key for key in formulas if key not in stated):
        with suppress(NoNumber):
            text = within_range(by_key[key], formula_text(formulas[key], number_of, problems))
            read_stat(by_key[key], Scalar(text, formulas[key].place), game, False, stats, problems)
    return stats


def within_range(stat: Stat, text: str) -> str:
    """Holds a figure that was rolled or worked out to the stat's `min` and `max`."""
    try:
        number = read_whole_number(text)
    except ValueError:
        return text
    least = 0 if stat.min is None and stat.track else stat.min
    if least is not None and number < least:
        return str(least)
    return str(stat.max) if stat.max is not None and number > stat.max else text


def read_stat(
    stat: Stat, node: Node, game: Game, is_standard: bool, into: Stats, problems: Problems
) -> None:
    text = read(str, node, problems, stat.key)
    if text is None:
        return
    figure = text.rstrip(_MARKS)
    try:
        number = into.numbers[stat.key] = read_whole_number(figure)
    except ValueError as error:
        if must_be_number(stat, game) and not (game.is_rpg and is_dice(text)):
            problems.error(node.place, f"{stat.key}: {error}")
        elif len(text) > limits.STAT_LETTERS:
            problems.error(node.place, f"{stat.key} is too long for a stat; use `values`")
        into.printed[stat.key] = text
        return
    sign = "+" if text.startswith("+") or (stat.signed and number >= 0) else ""
    into.printed[stat.key] = sign + spoken().number(number) + text[len(figure) :][:1]
    least = 0 if stat.track else -MOST_POINTS
    most = MOST_BOXES if stat.track and not game.is_rpg else MOST_POINTS
    if stat.min is not None and stat.min >= 0:
        least = 0
    if not least <= number <= most:
        problems.error(node.place, f"{stat.key} must be from {least:,} to {most:,}, not {number:,}")
    elif is_standard and not is_bundled(node.place):
        _check_range(stat, number, game, node.place, problems)


def is_dice(text: str) -> bool:
    try:
        return bool(Dice.parse(text).pools)
    except ValueError:
        return False


def must_be_number(stat: Stat, game: Game) -> bool:
    """Whether a stat has to be a number, for a formula, a track or a bound."""
    in_formula = game.formula is not None and stat.key in game.formula.names
    return in_formula or stat.track or stat.min is not None or stat.max is not None


def _check_range(stat: Stat, value: int, game: Game, place: Place, problems: Problems) -> None:
    holder = "the game allows" if game.is_rpg else "a standard unit has"
    if stat.min is not None and value < stat.min:
        fault = f"under the {stat.min} that {holder} at least"
    elif stat.max is not None and value > stat.max:
        fault = f"over the {stat.max} that {holder} at most"
    else:
        return
    if game.is_bundled_wargame and place.file.suffix.lower() not in YAML_ENDINGS:
        # A sheet is taken for a bundled game's by its headings alone.
        fault += (
            f" in {game.id}; for plain cards of another game, build a YAML file that says "
            f"`kind: cards`, `game: none` and `units: {place.file.name}`"
        )
    problems.warn(place, f"{stat.key} {value} is {fault}")
