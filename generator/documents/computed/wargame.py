"""What the wargame's rules reference works out."""

from generator.documents.context import Context
from generator.documents.games import units_of_game
from generator.documents.units.data import game_data
from generator.documents.units.shelf import UnitShelf
from generator.rules.numbers import percent_text
from generator.rules.wargame import combat
from generator.sources.source import Source

_MOST_DICE_SHOWN = 10


def _shelf(context: Context) -> UnitShelf:
    """The game as published, whatever games and units the handout's own files bring."""
    context.figures(combat.Figures)  # for the credit
    return units_of_game(Context(Source(None, None, context.problems), context.seed, context.paper))


def limit(context: Context) -> int | None:
    return _shelf(context).game.limit


def formula(context: Context) -> object:
    return game_data(_shelf(context).game)["formula"]


def usual(context: Context) -> dict[str, str]:
    """Each stat's range for a standard unit."""
    return {stat.key: f"{stat.min}–{stat.max}" for stat in _shelf(context).game.stats}


def units(context: Context) -> list[list[object]]:
    shelf = _shelf(context)
    rows: list[list[object]] = [["Unit", *(stat.label for stat in shelf.game.stats), "Pts"]]
    for unit in shelf.all():
        name = f"{unit.name}, {unit.hp} HP" if unit.hp else unit.name
        rows.append([name, *(unit.stats[stat.key] for stat in shelf.game.stats), unit.points])
    return rows


def abilities(context: Context) -> str:
    return "\n\n".join(
        f"**{ability.name}** ({unit.name}). {ability.text}"
        for unit in _shelf(context).all()
        for ability in unit.abilities
    )


def dug_in(context: Context) -> int:
    rules = context.figures(combat.Figures)
    return rules.full_defense + rules.standing_still


def odds(context: Context) -> list[list[object]]:
    """Every Atk that a bundled unit can roll, against every Def that it can meet."""
    rules = context.figures(combat.Figures)
    most = _highest(context, "def") + rules.best_cover + dug_in(context)
    published = {unit.stats["atk"] for unit in _shelf(context).all()}
    attacks = sorted(published.union(range(1, _highest(context, "atk") + 1)))
    return _grid(rules, attacks, min(most, _MOST_DICE_SHOWN))


def usual_odds(context: Context) -> list[list[object]]:
    attacks = list(range(1, _highest(context, "atk") + 1))
    return _grid(context.figures(combat.Figures), attacks, _highest(context, "def"))


def _highest(context: Context, key: str) -> int:
    return next(stat.max for stat in _shelf(context).game.stats if stat.key == key) or 1


def _grid(rules: combat.Figures, attacks: list[int], most_defense: int) -> list[list[object]]:
    defenses = range(1, most_defense + 1)
    rows: list[list[object]] = [["Def", *defenses]]
    for attack in attacks:
        chances = (percent_text(rules.hit(attack, defense), places=0) for defense in defenses)
        rows.append([f"**Atk\u00a0{attack}**", *chances])
    return rows
