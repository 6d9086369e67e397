"""The tables and figures that the wargame's rules reference works out."""

from fractions import Fraction

from generator.engine.numbers import percent_text, share_text
from generator.games.figures import Figures, Rows
from generator.games.giant_cat import GAME_ID
from generator.games.giant_cat.rules import CombatRules, ExtraRules, MovementRules
from generator.sources.source import Source
from generator.units.games import units_of_game
from generator.units.registry import UnitRegistry
from generator.units.unit import game_data

_MOST_DICE_SHOWN = 10


def limit(figures: Figures) -> int | None:
    return _published_units(figures).game.limit


def formula(figures: Figures) -> object:
    return game_data(_published_units(figures).game)["formula"]


def usual_stats(figures: Figures) -> dict[str, str]:
    """Each stat's range for a standard unit."""
    return {stat.key: f"{stat.min}–{stat.max}" for stat in _published_units(figures).game.stats}


def units(figures: Figures) -> Rows:
    registry = _published_units(figures)
    rows: Rows = [["Unit", *(stat.label for stat in registry.game.stats), "Points"]]
    for unit in registry.all():
        name = f"{unit.name}, {unit.hp} HP" if unit.hp else unit.name
        rows.append([name, *(unit.stats[stat.key] for stat in registry.game.stats), unit.points])
    return rows


def abilities(figures: Figures) -> str:
    return "\n\n".join(
        f"**{ability.name}** ({unit.name}). {ability.text}"
        for unit in _published_units(figures).all()
        for ability in unit.abilities
    )


def dug_in(figures: Figures) -> int:
    """The Def gained by a Full Defense while standing still."""
    rules = figures(CombatRules)
    return rules.full_defense + rules.standing_still


def full_move(figures: Figures) -> str:
    return share_text(figures(MovementRules).full_move, "its Spd")


def necromancy(figures: Figures) -> str:
    return share_text(Fraction(1, figures(ExtraRules).necromancy_divisor), "its points")


def odds(figures: Figures) -> Rows:
    """The chance to hit, for every Atk that a bundled unit has and every Def that it can meet."""
    rules = figures(CombatRules)
    most = _highest_usual(figures, "def") + rules.best_cover + dug_in(figures)
    published = {unit.stats["atk"] for unit in _published_units(figures).all()}
    attacks = sorted(published.union(range(1, _highest_usual(figures, "atk") + 1)))
    return _odds_table(rules, attacks, min(most, _MOST_DICE_SHOWN))


def usual_odds(figures: Figures) -> Rows:
    """The chance to hit, for the Atk and Def of standard units only."""
    attacks = list(range(1, _highest_usual(figures, "atk") + 1))
    return _odds_table(figures(CombatRules), attacks, _highest_usual(figures, "def"))


def _highest_usual(figures: Figures, key: str) -> int:
    return next(stat.max for stat in _published_units(figures).game.stats if stat.key == key) or 1


def _odds_table(rules: CombatRules, attacks: list[int], most_defense: int) -> Rows:
    defenses = range(1, most_defense + 1)
    rows: Rows = [["Def", *defenses]]
    for attack in attacks:
        chances = (percent_text(rules.hit(attack, defense), places=0) for defense in defenses)
        rows.append([f"**Atk\u00a0{attack}**", *chances])
    return rows


def _published_units(figures: Figures) -> UnitRegistry:
    """The game's bundled units, ignoring any games and units in the handout's own files."""
    figures(CombatRules)  # for the credit
    return units_of_game(Source(None, None, figures.source.problems), GAME_ID)
