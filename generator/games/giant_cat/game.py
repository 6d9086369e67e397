"""Declares the wargame to the rest of the program: its topics, and its sections' placeholders."""

from generator.games.giant_cat import reference
from generator.games.giant_cat.rules import (
    CardPlayRules,
    CombatRules,
    ExtraRules,
    MovementRules,
    SetupRules,
)
from generator.games.registry import BundledGame

GAME = BundledGame(
    topics=(CombatRules, ExtraRules, MovementRules, CardPlayRules, SetupRules),
    placeholders={
        "wargame.abilities": reference.abilities,
        "wargame.dug_in": reference.dug_in,
        "wargame.formula": reference.formula,
        "wargame.full_move": reference.full_move,
        "wargame.limit": reference.limit,
        "wargame.necromancy": reference.necromancy,
        "wargame.odds": reference.odds,
        "wargame.units": reference.units,
        "wargame.usual": reference.usual_stats,
        "wargame.usual_odds": reference.usual_odds,
    },
)
