"""Features, Gifts, Backgrounds and spells, as the bundled data and a user's file define them."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from annotated_types import Interval

from generator.rules.dice import Dice
from generator.rules.rpg.creation import Score

Grant = Literal["gifts", "fields", "pets", "cantrips", "spells", "signatures"]
Grants = dict[Grant, Annotated[int, Interval(ge=0, le=20)]]
Name = Annotated[str, "Its name."]
FreeGear = Annotated[tuple[str, ...], "Free items, each by name or sort, like `martial weapon`."]


@dataclass(frozen=True, eq=False)
class Feature:
    name: Name
    text: Annotated[str, "Its effect. {die}, {level}, {armour} and {pets} are filled in."]
    favours: Annotated[Score | None, "The score that a swap tries to raise."] = None
    hardy: Annotated[bool, "Taking it gives the better of two HP rolls."] = False
    repeatable: Annotated[bool, "It can be taken more than once."] = False
    die: Annotated[Dice | None, "A bonus die for `attacks`; a step up for each repeat."] = None
    attacks: Annotated[str, "The attacks that it changes, like `melee` or `unarmed`."] = ""
    reminder: Annotated[str, "Printed by those attacks; {damage} and {step_up} are dice."] = ""
    armour: Annotated[int, "Its Armour when none is worn.", Interval(ge=0, le=100)] = 0
    armour_trained: Annotated[bool, "Full armour has no drawbacks."] = False
    grants: Annotated[Grants, "How many of each it gives."] = field(default_factory=dict)
    repeat_grants: Annotated[Grants | None, "What a repeat gives, if not the same again."] = None
    fields: Annotated[tuple[str, ...], "The fields of skill to choose among."] = ()
    gear: FreeGear = ()
    needs: Annotated[tuple[str, ...], "What it is useless without; always bought."] = ()
    buys: Annotated[tuple[str, ...], "What is bought next, if the purse allows."] = ()
    shuns: Annotated[tuple[str, ...], "What is never bought."] = ()

    def granted(self, grant: Grant, times: int) -> int:
        repeat = self.grants if self.repeat_grants is None else self.repeat_grants
        return self.grants.get(grant, 0) + (times - 1) * repeat.get(grant, 0)

    def clashes_with(self, other: "Feature") -> bool:
        return any(
            want in one.shuns
            for one, two in ((self, other), (other, self))
            for want in two.needs + two.buys
        )


def granted(features: list[Feature], grant: Grant) -> int:
    """`features` holds a repeated one as many times as it was taken."""
    return sum(feature.granted(grant, features.count(feature)) for feature in set(features))


@dataclass(frozen=True, eq=False)
class Gift:
    name: Name
    text: Annotated[str, "Its effect, where P is the Power rolled."]


@dataclass(frozen=True, eq=False)
class Background:
    name: Name
    text: Annotated[str, "What it gives besides gear. {detail} is one of `details`."] = ""
    details: Annotated[tuple[str, ...], "Phrases, one of which is rolled."] = ()
    gear: FreeGear = ()
    purse_times: Annotated[int, "It multiplies the purse.", Interval(ge=0, le=100)] = 1
    extra_shillings: Annotated[Dice | None, "It adds this to the purse."] = None


@dataclass(frozen=True, eq=False)
class Spell:
    SHORTHAND: ClassVar[str] = "name"

    name: Name
    circle: Annotated[int, "Its circle; 0 is a cantrip.", Interval(ge=0, le=9)] = 1
    text: Annotated[str, "Its effect."] = ""
