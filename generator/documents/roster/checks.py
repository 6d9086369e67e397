"""What makes an army illegal, or only unusual."""

from generator.documents.context import Context
from generator.documents.roster.model import Roster
from generator.documents.units.shelf import Listed
from generator.names import name_key, quoted, suggestion
from generator.rules.numbers import number_text
from generator.rules.wargame import extras
from generator.rules.wargame.armies import Squad, drivers, models, total_points


def check_points(model: Roster, army: list[Squad], limit: int | None, context: Context) -> None:
    points = total_points(army)
    if limit is not None and points > limit:
        over = points - limit
        key = "handicap" if model.players else "limit"
        context.problems.error(
            model.at("units"),
            f"this army costs {number_text(points)} points, {number_text(over)} over the limit of "
            f"{number_text(limit)}; drop a unit, or raise `{key}`",
        )


def check_drivers(army: list[Squad], listed: list[Listed], context: Context) -> None:
    standard = [squad.unit.name for squad in army if squad.unit.type == "standard"]
    for squad, seated in zip(army, drivers(army), strict=True):
        unit, short = squad.unit, squad.count - len(seated)
        place = next((entry.place for entry in listed if entry.unit == unit), None)
        if unit.type != "vehicle" or not short or not place:
            continue
        advice = "add a standard unit to the roster for each vehicle"
        if unit.driver and name_key(unit.driver) in map(name_key, standard):
            advice = f"add {short} more {quoted(unit.driver)}"
        elif unit.driver:
            advice = f"{quoted(unit.driver)} is not a standard unit of this roster; add it"
            advice += (
                f", or {suggestion(unit.driver, standard, 'name another')}" if standard else ""
            )
        which = f" for {short} of its {squad.count} models" if seated else ""
        context.problems.error(
            place, f"the vehicle {quoted(unit.name)} has no driver{which}; {advice}"
        )


def check_mega_units(model: Roster, army: list[Squad], context: Context) -> None:
    most = context.figures(extras.Figures).most_mega_units
    if (count := models(army, "mega")) > most:
        context.problems.warn(
            model.at("units"),
            f"a game master fields {most} mega-units at most, not {count}; if your table allows "
            f"more, add `rules: {{extras: {{most_mega_units: {count}}}}}`",
        )
