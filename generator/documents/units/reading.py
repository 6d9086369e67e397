"""One unit's keys, checked against its game."""

import re
from dataclasses import replace

from generator.documents.context import Context
from generator.documents.units.model import MOST_POINTS, AbilityModel, UnitModel
from generator.documents.units.stats import read_stats, split_stats
from generator.names import name_key, quoted, suggestion
from generator.problems import Place, Problems
from generator.rules.wargame.units import Ability, Cost, Game, Unit
from generator.sources.nodes import Mapping
from generator.sources.reader import read

_TYPES = ("standard", "vehicle", "mega")
_PICTURE = re.compile(r".+\.(png|jpe?g|gif|webp|svg)", re.IGNORECASE)
_LONGEST_SYMBOL = 12  # one emoji can be many characters


def read_unit(
    node: Mapping, game: Game, known: dict[str, Mapping], context: Context
) -> tuple[Unit, int] | None:
    """The unit and its count; None, reported, if it is faulty. `known` holds abilities."""
    problems = context.problems
    errors = problems.error_count
    own, stat_entries = split_stats(node, game, problems)
    model = read(UnitModel, own, problems)
    if model is None:
        return None
    _check_words(model, problems)
    type_ = _type(model, game, problems) if stat_entries else model.type
    stats, printed = read_stats(stat_entries, game, type_ == "standard", model.at(), problems)
    abilities = tuple(read_ability(ability, known, problems) for ability in model.abilities)
    picture = context.picture(model.picture, model.at("picture")) if model.picture else None
    back_text, back_picture = read_back(model.back, model.at("back"), context)
    if problems.error_count > errors:
        return None
    cost = Cost(model.points, None, "", abilities)
    if printed and type_ == "standard":
        cost = _by_formula(cost, game, stats, model, problems)
    if printed and game.credit and game.credit not in context.credits:
        context.credits.append(game.credit)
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
    )
    return unit, model.count


def read_back(back: str, place: Place, context: Context) -> tuple[str, str | None]:
    """A card's back is its text, or else its picture."""
    return ("", context.picture(back, place)) if _PICTURE.fullmatch(back) else (back, None)


def _check_words(model: UnitModel, problems: Problems) -> None:
    if "![" in model.text:
        problems.warn(model.at("text"), "a card's text cannot show a picture; use `picture`")
    if not model.states("name"):
        problems.error(model.at(), "this has no name; add `name`, or `unit` to take a known one")
    if _PICTURE.fullmatch(model.symbol):
        problems.error(model.at("symbol"), "a picture file goes under `picture`, not `symbol`")
    elif len(model.symbol) > _LONGEST_SYMBOL:
        problems.error(model.at("symbol"), "symbol is too long; use one emoji or a few letters")


def _type(model: UnitModel, game: Game, problems: Problems) -> str:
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


def _by_formula(
    cost: Cost, game: Game, stats: dict[str, int], model: UnitModel, problems: Problems
) -> Cost:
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
