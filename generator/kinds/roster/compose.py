"""Turns an army list into plain data, with all that is needed to play it."""

from collections import Counter

from generator.kinds.cards import Cards, deck_data
from generator.kinds.kind import Context, Copies
from generator.kinds.roster.army import read_army, read_other_army
from generator.kinds.roster.giant_cat import (
    attack_odds,
    match_ups,
    necromancy_divisor,
    necromancy_points,
    wants_odds,
)
from generator.kinds.roster.model import Roster
from generator.kinds.roster.squads import Army, model_count, total_points
from generator.plain_data import Data
from generator.units.registry import Listed
from generator.units.unit import game_data, unit_data

_MOST_BOXES = 5_000


def compose(model: Roster, context: Context) -> Copies:
    own = read_army(model, context)
    opponent = None
    if model.opponent:
        opponent = read_other_army(model.opponent, model.at("opponent"), own.game, context)
    referee = _copy_data(own, opponent, model, context)
    _check_boxes(model, referee["units"], context)
    shown = own.without_secrets()
    foe = opponent.without_secrets() if opponent and not opponent.is_secret else None
    if (shown, foe) == (own, opponent):
        return Copies(referee)
    foe = foe if foe and foe.squads else None
    return Copies(referee, _copy_data(shown, foe, model, context) if shown.squads else {})


def _copy_data(own: Army, opponent: Army | None, model: Roster, context: Context) -> Data:
    has_odds = wants_odds(model, own.game, context)
    listed = [Listed(squad.unit, squad.count, model.at("units")) for squad in own.squads]
    deck = Cards(kind="cards", colour=model.colour, working=model.working)
    return {
        **_army_data(own, model, context),
        "game": game_data(own.game),
        "limit": own.limit,
        "handicap": model.handicap,
        "players": [{"title": p.title, "points": total_points(p.squads)} for p in own.players],
        "abilities": _abilities(own, opponent),
        "odds": attack_odds(model, own, opponent, context) if has_odds else None,
        "opponent": opponent and {"title": opponent.title, **_army_data(opponent, model, context)},
        "match_ups": match_ups(model, own, opponent, context) if opponent and has_odds else None,
        "tracks": list(dict.fromkeys(model.tracks)),
        "necromancy_divisor": necromancy_divisor(model, context),
        "counters": model.counters,
        "working": model.working,
        "colour": model.colour and model.colour.code,
        "deck": deck_data(listed, own.game, context, deck) if model.cards else None,
    }


def _army_data(army: Army, model: Roster, context: Context) -> Data:
    units = [
        {
            **unit_data(squad.unit, squad.count, army.game),
            "total": squad.unit.points * squad.count,
            "rolled": squad.rolled,
            "drivers": [
                {"name": name, "count": count}
                for name, count in Counter(driver.name for driver in squad.drivers).items()
            ],
            "necromancy": necromancy_points(squad.unit, model, context),
        }
        for squad in army.squads
    ]
    return {"points": total_points(army.squads), "models": model_count(army.squads), "units": units}


def _abilities(own: Army, opponent: Army | None) -> list[Data]:
    """Lists each ability once, with the units and foes that have it. The army's own come first."""
    found: dict[tuple[str, str], Data] = {}
    for key, army in (("units", own.squads), ("foes", opponent.squads if opponent else [])):
        for unit in (squad.unit for squad in army):
            for ability in unit.abilities:
                blank = {"name": ability.name, "text": ability.text, "units": [], "foes": []}
                holders = found.setdefault((ability.name, ability.text), blank)[key]
                if unit.name not in holders:
                    holders.append(unit.name)
    return list(found.values())


def _check_boxes(model: Roster, units: list[Data], context: Context) -> None:
    boxes = sum(unit["count"] * track["boxes"] for unit in units for track in unit["tracks"])
    if boxes > _MOST_BOXES:
        context.problems.error(
            model.at("units"),
            f"this army needs {boxes:,} boxes to tick, and a roster holds {_MOST_BOXES:,}; "
            "split it into several",
        )
