"""Picks the Features that a source leaves open, and what they give."""

from collections import Counter
from dataclasses import dataclass

from generator.names import name_key
from generator.rules.rpg.characters.items import has
from generator.rules.rpg.characters.options import Feature, Gift, Grant, Spell, granted
from generator.rules.rpg.characters.rulebook import Rulebook, by_lot, lot
from generator.rules.rpg.characters.wishes import Wishes
from generator.rules.streams import Stream


def choose_features(
    wishes: Wishes, book: Rulebook, taken: Counter[Feature], stream: Stream
) -> list[Feature]:
    """One for each level. `taken` counts those that the party has already."""
    features = list(wishes.features)

    def objections(feature: Feature) -> tuple[int, ...]:
        return (
            not any(feature.grants.get(grant) for grant in lacking(wishes, features, book)),
            any(has(wishes.gear, want) for want in feature.shuns),
            taken[feature] + features.count(feature),
            not wishes.fortune and any(map(feature.clashes_with, features)),
        )

    for level in range(len(features) + 1, wishes.level + 1):
        options = [each for each in book.features if each.repeatable or each not in features]
        features += sorted(by_lot(options, stream.branch(level)), key=objections)[:1]
    return features


def lacking(wishes: Wishes, features: list[Feature], book: Rulebook) -> list[Grant]:
    """What is stated in a greater number than these Features allow."""
    stated: dict[Grant, int] = {
        "gifts": len(wishes.gifts),
        "fields": len(wishes.fields),
        "pets": len(wishes.pets) - book.creation.most_pets,
        "spells": min(len(wishes.spells), 1),  # a tome can take in any number more
    }
    return [grant for grant, count in stated.items() if count > granted(features, grant)]


def choose_gifts(
    wishes: Wishes, features: list[Feature], book: Rulebook, stream: Stream
) -> list[Gift]:
    room = max(granted(features, "gifts") - len(wishes.gifts), 0)
    others = [gift for gift in book.gifts if room and gift not in wishes.gifts]
    return wishes.gifts + by_lot(others, stream)[:room]


def choose_fields(wishes: Wishes, features: list[Feature], stream: Stream) -> list[str]:
    room = max(granted(features, "fields") - len(wishes.fields), 0)
    stated = set(map(name_key, wishes.fields))
    others = {name for each in features for name in each.fields if name_key(name) not in stated}
    return wishes.fields + sorted(others, key=lambda name: (lot(name, stream), name))[:room]


@dataclass(frozen=True)
class Tome:
    """None is a line for the player to fill in."""

    cantrips: list[Spell | None]
    spells: list[Spell | None]
    signatures: int


def choose_tome(
    wishes: Wishes, features: list[Feature], book: Rulebook, stream: Stream
) -> Tome | None:
    def filled(stated: list[Spell], circle: int, grant: Grant) -> list[Spell | None]:
        room = max(granted(features, grant) - len(stated), 0)
        others = [each for each in book.spells if each.circle == circle and each not in stated]
        rolled = by_lot(others, stream)[:room] if room else []
        return [*stated, *rolled, *[None] * (room - len(rolled))]

    cantrips = filled([spell for spell in wishes.spells if not spell.circle], 0, "cantrips")
    spells = filled([spell for spell in wishes.spells if spell.circle], 1, "spells")
    return Tome(cantrips, spells, granted(features, "signatures")) if cantrips or spells else None
