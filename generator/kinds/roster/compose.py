"""Turns an army list into plain data, with all that is needed to play it."""

from collections import Counter
from dataclasses import replace

from generator.kinds.cards import DeckSettings, check_settings, deck_data
from generator.kinds.kind import Context, Copies
from generator.kinds.roster.army import read_army, read_other_army, with_lists_settings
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
from generator.units.abilities import as_one_rule, has_figure_for_x, rule_key
from generator.units.registry import Listed
from generator.units.unit import Ability, game_data, unit_data

_MOST_BOXES = 5_000


def compose(model: Roster, context: Context) -> Copies:
    model = with_lists_settings(model, context.source)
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
    return {
        "title": model.title,
        "subtitle": model.subtitle,
        **_army_data(own, model, context),
        "game": game_data(own.game),
        "limit": own.limit,
        "handicap": model.handicap,
        "players": [{"title": p.title, "points": total_points(p.squads)} for p in own.players],
        "abilities": _abilities(own, opponent),
        "odds": attack_odds(model, own, opponent, context) if has_odds else None,
        "opponent": opponent and _opponent_data(opponent, model, context),
        "match_ups": match_ups(model, own, opponent, context) if opponent and has_odds else None,
        "tracks": list(dict.fromkeys(model.tracks)),
        "necromancy_divisor": necromancy_divisor(model, context),
        "counters": model.counters,
        "working": model.working,
        "colour": model.colour and model.colour.code,
        "deck": _deck_data(own, model, context) if model.cards else None,
    }


def _deck_data(army: Army, model: Roster, context: Context) -> Data | None:
    """Gives a card to each unit that has models. The roster's colour and working carry over."""
    squads = [squad for squad in army.squads if squad.unit.models]
    listed = [Listed(squad.unit, squad.count, model.at("units")) for squad in squads]
    settings = DeckSettings()
    if isinstance(model.cards, DeckSettings):
        settings = model.cards
        check_settings(settings, listed, context)
    working = settings.working if settings.states("working") else model.working
    settings = replace(settings, colour=settings.colour or model.colour, working=working)
    return deck_data(listed, army.game, context, settings, has_roster=True)


def _opponent_data(army: Army, model: Roster, context: Context) -> Data:
    currency = army.game.currency or None
    return {"title": army.title, "currency": currency, **_army_data(army, model, context)}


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
    return {
        "points": total_points(army.squads),
        "models": model_count(army.squads),
        "units": units,
        "army_rules": [unit_data(rule, 1, army.game) for rule in army.rules],
    }


def _abilities(own: Army, opponent: Army | None) -> list[Data]:
    """Lists each ability once, with the units and foes that have it. The army's own come first."""
    sides = {
        "units": [*(squad.unit for squad in own.squads), *own.rules],
        "foes": [*(squad.unit for squad in opponent.squads), *opponent.rules] if opponent else [],
    }
    ratings: dict[tuple[str, str], list[Ability]] = {}
    holders: dict[tuple[str, str], dict[str, list[str]]] = {}
    for side, unit in ((side, unit) for side, units in sides.items() for unit in units):
        for ability in (*unit.abilities, *unit.gear_abilities):
            key = rule_key(ability) if has_figure_for_x(ability) else (ability.name, ability.text)
            ratings.setdefault(key, []).append(ability)
            names = holders.setdefault(key, {"units": [], "foes": []})[side]
            names += [] if unit.name in names else [unit.name]
    rules = {key: as_one_rule(abilities) for key, abilities in ratings.items()}
    return [{"name": rule.name, "text": rule.text, **holders[key]} for key, rule in rules.items()]


def _check_boxes(model: Roster, units: list[Data], context: Context) -> None:
    boxes = sum(
        unit["count"] * member["count"] * track["boxes"]
        for unit in units
        for member in unit["members"]
        for track in member["tracks"]
    )
    if boxes > _MOST_BOXES:
        context.problems.error(
            model.at("units"),
            f"this army needs {boxes:,} boxes to tick, and a roster holds {_MOST_BOXES:,}; "
            "split it into several",
        )
