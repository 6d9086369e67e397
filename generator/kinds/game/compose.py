"""Turns a game into plain data: its stats, units and abilities, and a deck of its units."""

from generator.engine.tables import Table
from generator.kinds.cards import deck_data
from generator.kinds.kind import Context, Copies
from generator.plain_data import Data
from generator.sources.nodes import items_of
from generator.sources.reader import read
from generator.tables.data import inline_roll_text, table_data
from generator.tables.registry import table_name
from generator.units.abilities import rule_key
from generator.units.games import GameModel
from generator.units.parties import Party
from generator.units.procedure import lookup_heading, other_steps, stat_steps
from generator.units.profiles import merged, read_profile
from generator.units.registry import Listed, public_units
from generator.units.stats import stat_changes
from generator.units.unit import Game, game_data, profile_data, unit_data
from generator.units.upgrades import Effects, effects_of

_TRIAL_CHARACTERS = 20


def compose(model: GameModel, context: Context) -> Copies:
    game, listed = context.units.game, context.units.listed(model.node)
    if game.credit:
        context.source.credits.add(game.credit)
    public = public_units(listed)
    _ = context.units.formulas  # to report their faults, even if no unit has stats
    making, tables = _making_data(model, context) if game.is_rpg else (None, {})
    referee = _copy_data(listed, model, context) | {"making": making}
    referee["tables"] = [*tables.values()]
    if len(public) == len(listed) and not any(table.is_secret for table in tables):
        return Copies(referee)
    players = _copy_data(public, model, context) | {"making": making}
    players["tables"] = [data for table, data in tables.items() if not table.is_secret]
    return Copies(referee, players)


def _making_data(model: GameModel, context: Context) -> tuple[Data, dict[Table, Data]]:
    """Gives the steps of making a character, and the game's roll tables."""
    party = Party(context.units)
    party.samples(_TRIAL_CHARACTERS)  # some faults of a recipe show only when it is rolled
    recipe = party.recipe
    steps = stat_steps(recipe, inline_roll_text) + other_steps(recipe, inline_roll_text)
    names = filter(None, map(table_name, items_of(model.node.get("tables"))))
    tables = [table for name in names if (table := context.tables.find(name, None))]
    data = {it: table_data(it) | {"read_at": lookup_heading(it, recipe)} for it in tables}
    return {"steps": steps, "how_to_play": recipe.model.how_to_play}, data


def _copy_data(listed: list[Listed], model: GameModel, context: Context) -> Data:
    game, known = context.units.game, context.units.known
    upgrades = [effects_of(upgrade, known, context.problems) for upgrade in model.upgrades]
    abilities = [known.abilities.take(ability) for ability in model.abilities]
    defined = set(map(rule_key, abilities))
    taken = [ability for item in listed for ability in item.unit.abilities]
    taken += [ability for upgrade in upgrades for ability in upgrade.abilities]
    # `Pierce(2)` adds nothing to `Pierce(X)`, unless it has a cost of its own.
    costs = {ability.cost for ability in abilities}
    abilities += [it for it in taken if rule_key(it) not in defined or it.cost not in costs]
    profiles = merged(read_profile(profile, context.problems) for profile in model.profiles)
    return {
        "game": game_data(game),
        "units": [unit_data(item.unit, item.number, game) for item in listed],
        "abilities": [vars(ability).copy() for ability in dict.fromkeys(abilities)],
        "profiles": [*map(profile_data, profiles)],
        "upgrades": [_upgrade_data(upgrade, game, context) for upgrade in upgrades],
        "working": True,
        # Cards cannot be cut from the folded pages of a booklet.
        "deck": None if model.booklet else deck_data(listed, game, context),
    }


def _upgrade_data(upgrade: Effects, game: Game, context: Context) -> Data:
    changes = (
        stat_changes(upgrade.model.stats, game, context.problems) if upgrade.model.stats else {}
    )
    return {
        "name": upgrade.name,
        "cost": upgrade.cost,
        "gear": [{"name": name, "count": count} for name, count in upgrade.gear.items()],
        "replaces": [{"name": name, "count": count} for name, count in upgrade.replaces.items()],
        "abilities": [ability.name for ability in upgrade.abilities],
        "keywords": upgrade.model.keywords,
        "models": upgrade.model.models,
        "stats": [
            {"label": stat.label, "text": read(str, changes[stat.key], context.problems, stat.key)}
            for stat in game.stats
            if stat.key in changes
        ],
    }
