"""The game's figures that every sheet prints, whoever it belongs to."""

from generator.engine.numbers import counted, factor_text, number_text, share_text
from generator.games.itdr.adventuring import (
    DamageRules,
    MadnessRules,
    MagicRules,
    OptionalRules,
    SaveRules,
    SwimmingRules,
)
from generator.games.itdr.character_rules import AdvancementRules, EquipmentRules
from generator.games.itdr.money import MoneyRules
from generator.games.itdr.reference import usual_move
from generator.games.itdr.supplies import LoadRules, ResourceRules
from generator.kinds.kind import Context
from generator.plain_data import Data


def legend_data(context: Context) -> Data:
    """Gives the rules that every sheet prints. An optional rule that is off is None or false."""
    optional, loads = context.figures(OptionalRules), context.figures(LoadRules)
    damage, resources = context.figures(DamageRules), context.figures(ResourceRules)
    advancement, coins = context.figures(AdvancementRules), context.figures(MoneyRules)
    tracks = {"die": f"d{resources.die}", "most": resources.most, "usual": resources.usual_amount}
    return {
        "levels": advancement.levels,
        "save": f"d{context.figures(SaveRules).die}",
        "impaired": str(damage.impaired),
        "enhanced": str(damage.enhanced),
        "exchange": f"{coins.pennies_in_a_shilling}p = 1s, {coins.shillings_in_a_guilder}s = 1g",
        "carry": share_text(loads.carry_share / loads.lift_share, "Lift"),
        "lift": share_text(loads.lift_share, "STR×STR"),
        "drag": share_text(loads.drag_share / loads.lift_share, "Lift"),
        "breath": f"STR÷{context.figures(SwimmingRules).strength_per_turn}",
        "bulky_items": loads.bulky_items,
        "slowed_speed": number_text(loads.slowed_speed),
        "pet_adventures": advancement.pet_adventures,
        "injuries": optional.with_injuries,
        "madness_over_level": (
            context.figures(MadnessRules).over_level if optional.madness else None
        ),
        "resources": tracks if optional.resources else None,
        "rules": _rules_of_play(context),
    }


def _rules_of_play(context: Context) -> Data:
    """Gives the figures in the sentences of "How to play"."""
    optional, damage = context.figures(OptionalRules), context.figures(DamageRules)
    madness = context.figures(MadnessRules)
    return {
        "sure_rolls": _sure_rolls(context.figures(SaveRules)),
        "move": f"{number_text(usual_move(context.figures))} ft",
        "slowed": factor_text(context.figures(LoadRules).slowed_speed, "speed"),
        "drowning": str(context.figures(SwimmingRules).drowning_damage),
        "most_armour": context.figures(EquipmentRules).most_armour,
        "extra_attacker": damage.extra_attacker,
        "most_from_attackers": damage.most_from_attackers,
        "untended": counted(damage.hours_untended, "hour"),
        "bleeding": str(damage.bleeding) if optional.hardcore else None,
        "madness_gained": madness.gained,
        "madness_slept_off": madness.slept_off,
        "mishaps": optional.with_mishaps,
        "persistent_spells": context.figures(MagicRules).persistent_spells,
    }


def _sure_rolls(saves: SaveRules) -> str:
    """Says which rolls of a Save pass or fail at any score."""
    low, high = saves.always_passes, saves.always_fails
    passes = [f"{low}{' or less' * (low > 1)} always passes"] * (low > 0)
    fails = [f"{high}{' or more' * (high < saves.die)} always fails"] * (high <= saves.die)
    return f"A roll of {', and '.join(passes + fails)}." if passes or fails else ""
