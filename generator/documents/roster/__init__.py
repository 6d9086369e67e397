"""An army list, checked against its limit, with all that is needed to play it."""

from collections import Counter

from generator.documents.cards.deck import deck_data
from generator.documents.cards.model import Cards
from generator.documents.common import Copies, Data
from generator.documents.context import Context
from generator.documents.roster.model import Roster
from generator.documents.roster.muster import Muster, muster, other_roster
from generator.documents.roster.odds import attack_odds, match_ups, wants_odds
from generator.documents.units.data import game_data, unit_data
from generator.documents.units.shelf import Listed
from generator.rules.wargame import extras
from generator.rules.wargame.armies import drivers, models, total_points

MODEL = Roster
_MOST_BOXES = 5_000


def compose(model: Roster, context: Context) -> Copies:
    own = muster(model, context)
    opponent = None
    if model.opponent:
        opponent = other_roster(model.opponent, model.at("opponent"), own.game, context)
    has_odds = wants_odds(model, own.game, context)
    necromancy = context.figures(extras.Figures) if "necromancy" in model.tracks else None
    army = _army_data(own, necromancy)
    _check_boxes(model, army["units"], context)
    listed = [Listed(squad.unit, squad.count, model.at("units")) for squad in own.army]
    deck = Cards(kind="cards", colour=model.colour)
    return Copies(
        {
            **army,
            "game": game_data(own.game),
            "limit": own.limit,
            "handicap": model.handicap,
            "players": [{"title": p.title, "points": total_points(p.army)} for p in own.players],
            "abilities": _abilities(own, opponent),
            "odds": attack_odds(model, own, opponent, context) if has_odds else None,
            "opponent": opponent and {"title": opponent.title, **_army_data(opponent, necromancy)},
            "match_ups": match_ups(model, own, opponent, context)
            if opponent and has_odds
            else None,
            "tracks": list(dict.fromkeys(model.tracks)),
            "necromancy_divisor": necromancy and necromancy.necromancy_divisor,
            "counters": model.counters,
            "colour": model.colour and model.colour.code,
            "deck": deck_data(listed, own.game, context, deck) if model.cards else None,
        }
    )


def _army_data(army: Muster, necromancy: extras.Figures | None) -> Data:
    units = [
        {
            **unit_data(squad.unit, squad.count, army.game),
            "total": squad.unit.points * squad.count,
            "rolled": squad.rolled,
            "drivers": [
                {"name": name, "count": count}
                for name, count in Counter(driver.name for driver in seated).items()
            ],
            "necromancy": necromancy and necromancy.necromancy(squad.unit.points),
        }
        for squad, seated in zip(army.army, drivers(army.army), strict=True)
    ]
    return {"points": total_points(army.army), "models": models(army.army), "units": units}


def _abilities(own: Muster, opponent: Muster | None) -> list[Data]:
    """The rules of every ability that the page names, once each; the army's own come first."""
    found: dict[tuple[str, str], Data] = {}
    for key, army in (("units", own.army), ("foes", opponent.army if opponent else [])):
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
