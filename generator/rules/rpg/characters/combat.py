"""What gear and Features come to in a fight."""

from dataclasses import dataclass

from generator.rules.dice import Dice
from generator.rules.rpg import equipment
from generator.rules.rpg.characters.items import Item, has
from generator.rules.rpg.characters.options import Feature


@dataclass(frozen=True)
class Attack:
    """All the dice are rolled, and the highest counts. `features` are those that change it."""

    item: Item
    dice: list[Dice]
    features: list[Feature]


def feature_die(feature: Feature, features: list[Feature], rules: equipment.Figures) -> Dice | None:
    return feature.die and rules.stepped_up(feature.die, features.count(feature) - 1)


def attacks(items: list[Item], features: list[Feature], rules: equipment.Figures) -> list[Attack]:
    unarmed = Item("Unarmed", frozenset({"unarmed", "melee"}), damage=rules.unarmed)
    found = []
    for item in (*items, unarmed):
        if item.damage:
            changing = [each for each in dict.fromkeys(features) if item.answers(each.attacks)]
            bonus = [die for each in changing if (die := feature_die(each, features, rules))]
            found.append(Attack(item, [item.damage, *bonus], changing))
    return found


def is_trained(features: list[Feature]) -> bool:
    return any(feature.armour_trained for feature in features)


def shield_is_useless(items: list[Item], features: list[Feature]) -> bool:
    no_hand_free = has(items, "two-handed") and not has(items, "one-handed")
    return no_hand_free or (has(items, "full armour") and not is_trained(features))


def armour_parts(items: list[Item], features: list[Feature]) -> list[tuple[str, int]]:
    """What adds to Armour, by name, before the limit."""

    def best(sort: str) -> list[tuple[str, int]]:
        parts = [(item.name, item.armour) for item in items if sort in item.sorts]
        return sorted(parts, key=lambda part: -part[1])[:1]

    bare = sorted(((each.name, each.armour) for each in features), key=lambda part: -part[1])
    shield = [] if shield_is_useless(items, features) else best("shield")
    others = [(each.name, each.armour) for each in items if not each.sorts & {"armour", "shield"}]
    return [part for part in (best("armour") or bare[:1]) + shield + others if part[1]]


def bulky_items(items: list[Item], features: list[Feature]) -> list[Item]:
    trained = is_trained(features)
    return [item for item in items if item.bulky and not (trained and item.answers("full armour"))]
