"""What a roster takes from the bundled wargame: its exact odds and its optional rules."""

import re
from dataclasses import asdict
from fractions import Fraction

from generator.games.figures import unchanged
from generator.games.giant_cat import GAME_ID
from generator.games.giant_cat.rules import MOST_DICE, CombatRules, ExtraRules, duel
from generator.kinds.kind import Context
from generator.kinds.roster.model import Roster
from generator.kinds.roster.squads import MOST_UNITS, Army, Squad, unit_count
from generator.language import percent
from generator.names import name_key, quoted
from generator.plain_data import Data
from generator.units.unit import Game, Unit

_ATTACK, _DEFENSE = "atk", "def"
_NAMED_ATTACK = re.compile(r"\bAtk:? ?([1-9][0-9]?)\b")
_DEFAULTS = ("die", "ties", "cover_adds_up", "full_attack.needs")
_MOST_PAIRS = 900
_MOST_EFFORT = 5_000_000_000  # about a second


def wants_odds(model: Roster, game: Game, context: Context) -> bool:
    """Whether to print odds. Another game may ask for them if it has the stats that they need."""
    if model.odds and not {_ATTACK, _DEFENSE} <= {stat.key for stat in game.stats}:
        context.problems.error(
            model.at("odds"),
            f"odds need the stats {_ATTACK} and {_DEFENSE}, which the game {quoted(game.id)} "
            "lacks; remove `odds`",
        )
        return False
    return game.id == GAME_ID if model.odds is None else model.odds


def attack_odds(model: Roster, own: Army, opponent: Army | None, context: Context) -> Data | None:
    """Gives the chance to hit for each Atk in the army, or None if no unit has odds.

    It covers every usual Def and the opponent's, with all that cover and Full Defense can add.
    """
    rules = context.figures(CombatRules)
    fighters = _units_with_odds(own)
    for squad in own.squads:
        if squad.unit.stats and squad.unit not in fighters:
            context.problems.warn(
                model.at("units"),
                f"{quoted(squad.unit.name)} has no odds, which need an Atk and a Def from 0 to "
                f"{MOST_DICE}; change them, or add `odds: false`",
            )
    highest_usual = next(stat.max for stat in own.game.stats if stat.key == _DEFENSE) or 1
    defenses_met = {unit.stats[_DEFENSE] for unit in _units_with_odds(opponent or own)}
    most_added = rules.best_cover + rules.full_defense + rules.standing_still
    bases = defenses_met.union(range(1, min(highest_usual, MOST_DICE) + 1))
    defenses = sorted({base + added for base in bases for added in range(most_added + 1)})
    special = _special_attacks(fighters)
    attacks = []
    for attack in sorted({*special, *(unit.stats[_ATTACK] for unit in fighters)}, reverse=True):
        units = [unit.name for unit in fighters if unit.stats[_ATTACK] == attack]
        full = [_chance_data(rules.full_attack_hit(attack, defense)) for defense in defenses]
        aimed = [_chance_data(rules.called_shot(attack, defense)) for defense in defenses]
        attacks.append(
            {
                "atk": attack,
                "units": units,
                "abilities": special.get(attack, []),
                "attack": [_chance_data(rules.hit(attack, defense)) for defense in defenses],
                "full_attack": full if units and full[0] else None,
                "called_shot": aimed if units else None,
            }
        )
    if not attacks:
        return None
    return {
        "defenses": defenses,
        "attacks": attacks,
        "rules": {**asdict(rules), "aimed_die": rules.aimed_die},
        "defaults": unchanged(context.figures, CombatRules, *_DEFAULTS),
    }


def match_ups(model: Roster, own: Army, opponent: Army, context: Context) -> Data | None:
    """Gives each unit's odds in a duel with each foe, or None if there are none or too many."""
    rules = context.figures(CombatRules)
    ours, theirs = _units_with_odds(own), _units_with_odds(opponent)
    effort = sum(_duel_effort(unit, foe) for unit in ours for foe in theirs)
    if len(ours) * len(theirs) > _MOST_PAIRS or effort > _MOST_EFFORT:
        context.problems.warn(
            model.at("opponent"),
            "these armies have too many different units, or too much HP, to work out who beats "
            "whom; that table is left out",
        )
        return None

    def match_up(unit: Unit, foe: Unit) -> Data:
        hit = rules.hit(unit.stats[_ATTACK], foe.stats[_DEFENSE])
        hit_back = rules.hit(foe.stats[_ATTACK], unit.stats[_DEFENSE])
        win = duel(hit, hit_back, unit.hp or 1, foe.hp or 1)
        return {
            "win": _chance_data(win),
            "hit": _chance_data(hit),
            "hit_back": _chance_data(hit_back),
        }

    rows = [
        {"name": unit.name, "against": [match_up(unit, foe) for foe in theirs]} for unit in ours
    ]
    return {"foes": [foe.name for foe in theirs], "units": rows} if ours and theirs else None


def _duel_effort(unit: Unit, foe: Unit) -> int:
    """Estimates the work of computing a duel.

    It takes a step for each pair of healths, on numbers that grow with health and dice.
    """
    health, theirs = unit.hp or 1, foe.hp or 1
    dice = sum(each.stats[key] for each in (unit, foe) for key in (_ATTACK, _DEFENSE))
    return health * theirs * (health + theirs) * max(dice, 4) ** 2


def _units_with_odds(army: Army) -> list[Unit]:
    return [
        squad.unit
        for squad in army.squads
        if all(0 <= squad.unit.stats.get(key, -1) <= MOST_DICE for key in (_ATTACK, _DEFENSE))
    ]


def _special_attacks(units: list[Unit]) -> dict[int, list[str]]:
    """Finds the abilities whose text names an Atk other than their unit's, listed by that Atk."""
    found: dict[int, dict[str, None]] = {}
    for unit in units:
        for ability in unit.abilities:
            for attack in map(int, _NAMED_ATTACK.findall(ability.text)):
                if attack != unit.stats[_ATTACK] and attack <= MOST_DICE:
                    found.setdefault(attack, {})[ability.name] = None
    return {attack: list(names) for attack, names in found.items()}


def _chance_data(chance: Fraction | None) -> Data | None:
    return None if chance is None else {"chance": chance, "text": percent(chance, places=0)}


def has_drivers(game: Game) -> bool:
    return game.id == GAME_ID


def fill_limits(game: Game, context: Context) -> tuple[int, set[str]]:
    """Gives a game master's limit on mega-units, and the names that chance never picks."""
    if game.id != GAME_ID:
        return MOST_UNITS, set()
    rules = context.figures(ExtraRules)
    return rules.most_mega_units, set(map(name_key, rules.never_picked))


def check_mega_units(model: Roster, army: list[Squad], game: Game, context: Context) -> None:
    if game.id != GAME_ID:
        return
    most = context.figures(ExtraRules).most_mega_units
    if (count := unit_count(army, "mega")) > most:
        context.problems.warn(
            model.at("units"),
            f"a game master fields {most} mega-units at most, not {count}; if your table allows "
            f"more, add `rules: {{extras: {{most_mega_units: {count}}}}}`",
        )


def necromancy_divisor(model: Roster, context: Context) -> int | None:
    return context.figures(ExtraRules).necromancy_divisor if "necromancy" in model.tracks else None


def necromancy_points(unit: Unit, model: Roster, context: Context) -> int | None:
    """Gives what downing `unit` adds to the pool, or None if necromancy is not tracked."""
    if "necromancy" not in model.tracks:
        return None
    return context.figures(ExtraRules).necromancy(unit.points)
