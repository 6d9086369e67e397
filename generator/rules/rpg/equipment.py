"""What weapons, armour, gear and pets cost and do."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from generator.rules.dice import Dice
from generator.rules.rpg.money import Price

PetScore = Annotated[
    int | None, "Its score, where that is not the usual one.", Interval(ge=1, le=100)
]


@dataclass(frozen=True)
class Grade:
    price: Annotated[Price, "What a weapon of this grade costs."]
    two_hands: Annotated[Dice, "The damage of a melee weapon in both hands."]
    ranged: Annotated[Dice, "The damage of a ranged weapon."]
    one_hand: Annotated[Dice | None, "The damage in one hand, if the grade allows that."] = None


@dataclass(frozen=True)
class Protection:
    price: Annotated[Price, "What it costs."]
    armour: Annotated[int, "The Armour that it gives.", Interval(ge=0, le=100)]
    note: Annotated[str, "Its drawbacks."] = ""


@dataclass(frozen=True)
class Animal:
    hp: Annotated[int, "Its HP.", Interval(ge=1, le=1000)]
    price: Annotated[Price | None, "What it costs; without a price nobody buys it."] = None
    damage: Annotated[Dice | None, "Its attack."] = None
    eats: Annotated[str, "Our default. Whose daily ration it eats; small pets live on scraps."] = ""
    str_: PetScore = None
    dex: PetScore = None
    wil: PetScore = None


@dataclass(frozen=True)
class Figures:
    weapons: Annotated[dict[str, Grade], "The grades of weapon, by name."]
    unarmed: Annotated[Dice, "The damage without a weapon."]
    steps: Annotated[tuple[Dice, ...], "The dice that a step up passes through."]
    firearms: Annotated[str, "What is printed beside a firearm."]
    light_armour: Annotated[Protection, "Light armour."]
    full_armour: Annotated[Protection, "Full armour."]
    shield: Annotated[Protection, "A shield."]
    most_armour: Annotated[int, "Armour is never higher.", Interval(ge=0, le=100)]
    gear: Annotated[Price, "The price of everyday gear, such as rope."]
    tool: Annotated[Price, "The price of a tool, such as a crowbar."]
    fancy: Annotated[Price, "The price of a fancy item, such as a spyglass."]
    pets: Annotated[dict[str, Animal], "The animals that can be pets, by name."]

    def stepped_up(self, die: Dice, steps: int) -> Dice:
        """It stops at the largest die, and a die that is not among the steps stays as it is."""
        if die not in self.steps:
            return die
        return self.steps[min(self.steps.index(die) + steps, len(self.steps) - 1)]
