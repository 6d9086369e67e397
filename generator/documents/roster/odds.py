"""An army's exact odds, as plain data."""

import re
from dataclasses import asdict
from fractions import Fraction

from generator.documents.common import Data
from generator.documents.context import Context
from generator.documents.games import DEFAULT_GAME
from generator.documents.roster.model import Roster
from generator.documents.roster.muster import Muster
from generator.names import quoted
from generator.rules.numbers import percent_text
from generator.rules.wargame import combat
from generator.rules.wargame.duels import duel
from generator.rules.wargame.units import Game, Unit

_ATTACK, _DEFENSE = "atk", "def"
_NAMED_ATTACK = re.compile(r"\bAtk:? ?([1-9][0-9]?)\b")
_MOST_PAIRS = 900
_MOST_EFFORT = 5_000_000_000  # about a second


def wants_odds(model: Roster, game: Game, context: Context) -> bool:
    """Another game may borrow the wargame's dice, if it has the stats for them."""
    if model.odds and not {_ATTACK, _DEFENSE} <= {stat.key for stat in game.stats}:
        context.problems.error(
            model.at("odds"),
            f"odds need the stats {_ATTACK} and {_DEFENSE}, which the game {quoted(game.id)} "
            "lacks; remove `odds`",
        )
        return False
    return game.id == DEFAULT_GAME if model.odds is None else model.odds


def attack_odds(
    model: Roster, own: Muster, opponent: Muster | None, context: Context
) -> Data | None:
    """Against every usual Def and the opponent's, and all that cover and Full Defense add."""
    rules = context.figures(combat.Figures)
    fighters = _fighters(own)
    for squad in own.army:
        if squad.unit.stats and squad.unit not in fighters:
            context.problems.warn(
                model.at("units"),
                f"{quoted(squad.unit.name)} has no odds, which need an Atk and a Def from 0 to "
                f"{combat.MOST_DICE}; change them, or add `odds: false`",
            )
    usual = next(stat.max for stat in own.game.stats if stat.key == _DEFENSE) or 1
    met = {unit.stats[_DEFENSE] for unit in _fighters(opponent or own)}
    most_added = rules.best_cover + rules.full_defense + rules.standing_still
    bases = met.union(range(1, min(usual, combat.MOST_DICE) + 1))
    defenses = sorted({base + added for base in bases for added in range(most_added + 1)})
    special = _special_attacks(fighters)
    attacks = []
    for attack in sorted({*special, *(unit.stats[_ATTACK] for unit in fighters)}, reverse=True):
        units = [unit.name for unit in fighters if unit.stats[_ATTACK] == attack]
        full = [_chance(rules.full_attack_hit(attack, defense)) for defense in defenses]
        aimed = [_chance(rules.called_shot(attack, defense)) for defense in defenses]
        attacks.append(
            {
                "atk": attack,
                "units": units,
                "abilities": special.get(attack, []),
                "attack": [_chance(rules.hit(attack, defense)) for defense in defenses],
                "full_attack": full if units and full[0] else None,
                "called_shot": aimed if units else None,
            }
        )
    figures = {**asdict(rules), "aimed_die": rules.aimed_die}
    return {"defenses": defenses, "attacks": attacks, "rules": figures} if attacks else None


def match_ups(model: Roster, own: Muster, opponent: Muster, context: Context) -> Data | None:
    rules = context.figures(combat.Figures)
    ours, theirs = _fighters(own), _fighters(opponent)
    effort = sum(_effort(unit, foe) for unit in ours for foe in theirs)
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
        return {"win": _chance(win), "hit": _chance(hit), "hit_back": _chance(hit_back)}

    rows = [
        {"name": unit.name, "against": [match_up(unit, foe) for foe in theirs]} for unit in ours
    ]
    return {"foes": [foe.name for foe in theirs], "units": rows} if ours and theirs else None


def _effort(unit: Unit, foe: Unit) -> int:
    """A duel takes a step for each pair of healths, on numbers that grow with health and dice."""
    health, theirs = unit.hp or 1, foe.hp or 1
    dice = sum(each.stats[key] for each in (unit, foe) for key in (_ATTACK, _DEFENSE))
    return health * theirs * (health + theirs) * max(dice, 4) ** 2


def _fighters(muster: Muster) -> list[Unit]:
    return [
        squad.unit
        for squad in muster.army
        if all(
            0 <= squad.unit.stats.get(key, -1) <= combat.MOST_DICE for key in (_ATTACK, _DEFENSE)
        )
    ]


def _special_attacks(units: list[Unit]) -> dict[int, list[str]]:
    """The abilities whose rules name an Atk other than their unit's own, by that Atk."""
    found: dict[int, dict[str, None]] = {}
    for unit in units:
        for ability in unit.abilities:
            for attack in map(int, _NAMED_ATTACK.findall(ability.text)):
                if attack != unit.stats[_ATTACK] and attack <= combat.MOST_DICE:
                    found.setdefault(attack, {})[ability.name] = None
    return {attack: list(names) for attack, names in found.items()}


def _chance(chance: Fraction | None) -> Data | None:
    return None if chance is None else {"chance": chance, "text": percent_text(chance, places=0)}
