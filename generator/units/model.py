"""Reads a unit as a source writes it, and checks it against its game's stats."""

import re
from dataclasses import replace
from typing import Annotated

from annotated_types import Interval

from generator import limits
from generator.engine.numbers import listed, number_text
from generator.names import british, name_key, quoted, suggestion
from generator.problems import Place, Problems
from generator.sources.files import is_bundled
from generator.sources.models import Model, keys_of
from generator.sources.nodes import Entry, Mapping, is_blank
from generator.sources.reader import read, unique_entries
from generator.sources.scalars import Colour, read_whole_number
from generator.sources.source import Source
from generator.units.unit import Ability, Cost, Footprint, Game, Stat, Unit

MOST_POINTS = 1_000_000
MOST_BOXES = 100

_TYPES = ("standard", "vehicle", "mega")
_PICTURE = re.compile(r".+\.(png|jpe?g|gif|webp|svg)", re.IGNORECASE)
_LONGEST_SYMBOL = 12  # one emoji can be many characters

_MARKS = "+\"”″'’′%"  # as in a save of 4+ or a move of 6"
_LONGEST_WORD = 12


class AbilityModel(Model):
    SHORTHAND = "name"

    name: Annotated[str, "What the ability is called."]
    text: Annotated[str, "Its full rules; leave them out to take a known ability's."] = ""
    cost: Annotated[
        int, "Points added to the formula's.", Interval(ge=-MOST_POINTS, le=MOST_POINTS)
    ] = 0


class UnitModel(Model):
    SHORTHAND = "unit"

    unit: Annotated[str, "A known unit to take; other keys here change it."] = ""
    name: Annotated[str, "The name of a new unit or card."] = ""
    count: Annotated[int, "How many.", Interval(ge=0, le=limits.CARDS)] = 1
    type: Annotated[str, "standard, vehicle or mega; with no stats, any word."] = ""
    points: Annotated[
        int | None, "Its cost, which wins over the formula.", Interval(ge=0, le=MOST_POINTS)
    ] = None
    abilities: Annotated[tuple[AbilityModel, ...], "Its special rules."] = ()
    flavour: Annotated[str, "A line of colour, in italics."] = ""
    text: Annotated[str, "Any other text, in Markdown."] = ""
    values: Annotated[dict[str, str] | None, "Labelled values, such as `Range: 30 ft`."] = None
    symbol: Annotated[str, "An emoji, a sign or a few letters, as its emblem."] = ""
    picture: Annotated[str, "A picture file, in place of a symbol."] = ""
    faction: Annotated[str, "The side that it belongs to."] = ""
    colour: Annotated[Colour | None, 'Its colour, such as navy or "#2f5d3a".'] = None
    hp: Annotated[int | None, "A mega-unit's health.", Interval(ge=1, le=MOST_BOXES)] = None
    size: Annotated[Footprint | None, "The spaces that it covers, such as 3x4."] = None
    carries: Annotated[
        int | None, "How many units a vehicle carries.", Interval(ge=0, le=MOST_BOXES)
    ] = None
    driver: Annotated[str, "The unit that drives this vehicle."] = ""
    back: Annotated[str, "This card's own back: text, or a picture file."] = ""
    secret: Annotated[bool, "Leave this out of the players' copy."] = False


def read_unit(
    node: Mapping, game: Game, known: dict[str, Mapping], source: Source
) -> tuple[Unit, int] | None:
    """Returns the unit and its count, or reports its faults and returns None.

    `known` holds the abilities that it may take by name.
    """
    problems = source.problems
    errors = problems.error_count
    own, stat_entries = _split_stats(node, game, problems)
    model = read(UnitModel, own, problems)
    if model is None:
        return None
    _check_texts(model, problems)
    type_ = _read_type(model, game, problems) if stat_entries else model.type
    stats, printed = _read_stats(stat_entries, game, type_ == "standard", model.at(), problems)
    abilities = tuple(read_ability(ability, known, problems) for ability in model.abilities)
    picture = source.picture(model.picture, model.at("picture")) if model.picture else None
    back_text, back_picture = read_back(model.back, model.at("back"), source)
    if problems.error_count > errors:
        return None
    cost = Cost(model.points, None, "", abilities)
    if printed and type_ == "standard":
        cost = _priced_by_formula(cost, game, stats, model, problems)
    if printed and game.credit:
        source.credits.add(game.credit)
    unit = Unit(
        name=model.name,
        type=type_,
        stats=stats,
        printed_stats=printed,
        cost=cost,
        abilities=abilities,
        values={label: value for label, value in (model.values or {}).items() if value},
        flavour=model.flavour,
        text=model.text,
        symbol=model.symbol,
        picture=picture,
        faction=model.faction,
        colour=model.colour.code if model.colour else None,
        hp=model.hp,
        size=model.size,
        carries=model.carries,
        driver=model.driver,
        back_text=back_text,
        back_picture=back_picture,
        is_secret=model.secret
        if model.states("secret")
        else any(source.is_secret(entry.value.place) for entry in node.entries),
    )
    return unit, model.count


def read_back(back: str, place: Place, source: Source) -> tuple[str, str | None]:
    """Reads a card's `back` as (text, picture), of which at most one is set."""
    return ("", source.picture(back, place)) if _PICTURE.fullmatch(back) else (back, None)


def _check_texts(model: UnitModel, problems: Problems) -> None:
    if "![" in model.text:
        problems.warn(model.at("text"), "a card's text cannot show a picture; use `picture`")
    if not model.states("name"):
        problems.error(model.at(), "this has no name; add `name`, or `unit` to take a known one")
    if _PICTURE.fullmatch(model.symbol):
        problems.error(model.at("symbol"), "a picture file goes under `picture`, not `symbol`")
    elif len(model.symbol) > _LONGEST_SYMBOL:
        problems.error(model.at("symbol"), "symbol is too long; use one emoji or a few letters")


def _read_type(model: UnitModel, game: Game, problems: Problems) -> str:
    has_track = any(stat.track or stat.key == "hp" for stat in game.stats)
    type_ = name_key(model.type).removesuffix("-unit") or "standard"
    if type_ not in _TYPES:
        advice = suggestion(model.type, _TYPES)
        problems.error(model.at("type"), f"type: {quoted(model.type)} is not known; {advice}")
        return type_
    if type_ != "standard" and not model.states("points"):
        noun = "vehicle" if type_ == "vehicle" else "mega-unit"
        problems.error(model.at(), f"no formula prices a {noun}; add `points`")
    if type_ == "mega" and not model.states("hp") and not has_track:
        problems.error(model.at(), "a mega-unit has health; add `hp`")
    for key in ("carries", "driver"):
        if type_ != "vehicle" and model.states(key):
            problems.warn(model.at(key), f"only a vehicle has `{key}`; add `type: vehicle`")
    return type_


def read_ability(model: AbilityModel, known: dict[str, Mapping], problems: Problems) -> Ability:
    """Makes an ability. One without a text takes its rules from the `known` one of that name."""
    if model.text:
        return Ability(model.name, model.text, model.cost)
    node = known.get(name_key(model.name))
    found = read(AbilityModel, node, problems) if node else None
    if found is None:
        advice = "give it a `name` and a `text`"
        nearest = suggestion(model.name, (each.text("name") for each in known.values()), advice)
        advice = nearest if nearest.startswith("did you") else advice
        problems.error(model.at(), f"the ability {quoted(model.name)} has no rules; {advice}")
        return Ability(model.name, "", 0)
    return Ability(found.name, found.text, model.cost if model.states("cost") else found.cost)


def _priced_by_formula(
    cost: Cost, game: Game, stats: dict[str, int], model: UnitModel, problems: Problems
) -> Cost:
    """Adds the formula's result to `cost`. A bad result is an error unless points are stated."""
    if game.formula is None:
        return cost
    working = game.formula.working(stats)
    try:
        priced = replace(cost, exact=game.formula.value(stats), sum=working)
        if 0 <= (priced.worked_out or 0) <= MOST_POINTS:
            return priced
        fault = "comes to less than 0" if (priced.worked_out or 0) < 0 else "is over a million"
    except ZeroDivisionError:
        fault = "divides by 0"
    if cost.stated is None:
        problems.error(
            model.at(),
            f"the cost of {quoted(model.name)}, {quoted(working)}, {fault}; "
            "add `points`, or change the formula",
        )
    return cost


def _split_stats(node: Mapping, game: Game, problems: Problems) -> tuple[Mapping, dict[str, Entry]]:
    """Splits a unit's entries into the common keys and its game's stats, reporting any others."""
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


def _read_stats(
    entries: dict[str, Entry], game: Game, is_standard: bool, place: Place, problems: Problems
) -> tuple[dict[str, int], dict[str, str]]:
    """Returns the stats that are numbers, and all stats as printed. A card has all or none."""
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
            if _must_be_number(stat, game):
                problems.error(node.place, f"{stat.key}: {error}")
            elif len(text) > _LONGEST_WORD:
                problems.error(node.place, f"{stat.key} is too long for a stat; use `values`")
            printed[stat.key] = text
            continue
        sign = "+" if text.startswith("+") else ""
        printed[stat.key] = sign + number_text(numbers[stat.key]) + text[len(figure) :][:1]
        _check_range(stat, numbers[stat.key], is_standard, node.place, problems)
    return numbers, printed


def _must_be_number(stat: Stat, game: Game) -> bool:
    """Whether a stat has to be a number, for a formula, a track or a bound."""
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
