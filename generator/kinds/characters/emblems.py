"""Chooses the drawing that stands in for a portrait, from parts/characters/emblems.html."""

from generator.games.itdr.character_rules import Feature
from generator.names import name_key

# Each drawing, with the words in a user's own Feature that suggest it. The first match is taken.
_SUGGESTED_BY = {
    "mystic": ("spells", "cantrips"),
    "thaumaturge": ("gifts",),
    "beastmaster": ("pets", "pet"),
    "skilled": ("fields", "tool"),
    "gunslinger": ("firearm",),
    "sharpshooter": ("ranged",),
    "brawler": ("unarmed",),
    "ironclad": ("armour",),
    "berserker": ("two-handed",),
    "duellist": ("one-handed",),
    "warrior": ("melee", "weapon", "shield"),
    "assassin": (),
    "commander": (),
    "healer": (),
    "swashbuckler": (),
    "tactician": (),
}


def emblem_for(features: list[Feature]) -> str:
    """Names the emblem of the first Feature: its own, or that of one which does the like."""
    if not features:
        return "lantern"
    first = features[0]
    if name_key(first.name) in _SUGGESTED_BY:
        return name_key(first.name)
    wants = " ".join((first.attacks, *first.needs)).casefold().split()
    words = {*first.grants, *wants, *["armour"] * first.armour_trained}
    return next((name for name, signs in _SUGGESTED_BY.items() if words & set(signs)), "star")
