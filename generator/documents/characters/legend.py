"""The figures that every sheet prints, a blank one too."""

from fractions import Fraction

from generator.documents.common import Data
from generator.documents.context import Context
from generator.rules.numbers import number_text
from generator.rules.rpg import (
    advancement,
    damage,
    load,
    madness,
    money,
    options,
    resources,
    saves,
    swimming,
)


def legend_data(context: Context) -> Data:
    """An optional rule that is switched off is None, and its place on the sheet is given up."""
    chosen, loads = context.figures(options.Figures), context.figures(load.Figures)
    hits, supplies = context.figures(damage.Figures), context.figures(resources.Figures)
    levels, coins = context.figures(advancement.Figures), context.figures(money.Figures)
    tracks = {"die": f"d{supplies.die}", "most": supplies.most, "usual": supplies.usual_amount}
    return {
        "levels": levels.levels,
        "save": f"d{context.figures(saves.Figures).die}",
        "impaired": str(hits.impaired),
        "enhanced": str(hits.enhanced),
        "exchange": f"{coins.pennies_in_a_shilling}p = 1s, {coins.shillings_in_a_guilder}s = 1g",
        "carry": _of_strength(loads.carry_share),
        "lift": _of_strength(loads.lift_share),
        "drag": _of_strength(loads.drag_share),
        "breath": f"STR÷{context.figures(swimming.Figures).strength_per_turn}",
        "bulky_items": loads.bulky_items,
        "slowed_speed": number_text(loads.slowed_speed),
        "pet_adventures": levels.pet_adventures,
        "injuries": chosen.with_injuries,
        "madness_over_level": context.figures(madness.Figures).over_level
        if chosen.madness
        else None,
        "resources": tracks if chosen.resources else None,
    }


def _of_strength(share: Fraction) -> str:
    return "STR²" if share == 1 else f"STR²×{number_text(share)}"
