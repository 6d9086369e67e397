"""A unit's gear, and the upgrades that change it and its cost, abilities, models and stats."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple

from annotated_types import Interval

from generator.names import name_key, nearest, quoted
from generator.problems import Place, Problems
from generator.sources.models import Model
from generator.sources.nodes import Mapping, overlaid
from generator.sources.reader import read
from generator.sources.registry import spelled
from generator.units.abilities import AbilityModel, KnownAbilities, split_rating
from generator.units.profiles import Armoury, split_count
from generator.units.unit import MOST_MODELS_IN_A_UNIT, MOST_POINTS, Ability, Upgrade

_MOST_TIMES = 1_000


class UpgradeModel(Model):
    SHORTHAND = "name"

    name: Annotated[str, "What it is called. A name alone takes a known upgrade."]
    count: Annotated[int, "How many times it is taken.", Interval(ge=0, le=_MOST_TIMES)] = 1
    cost: Annotated[
        int | None, "What it adds to the cost each time.", Interval(ge=-MOST_POINTS, le=MOST_POINTS)
    ] = None
    gear: Annotated[tuple[str, ...], "The gear that it adds."] = ()
    replaces: Annotated[tuple[str, ...], "The gear or abilities that it takes away."] = ()
    abilities: Annotated[tuple[AbilityModel, ...], "The abilities that it adds."] = ()
    keywords: Annotated[tuple[str, ...], "The keywords that it adds."] = ()
    models: Annotated[int, "The models that it adds.", Interval(ge=0, le=MOST_MODELS_IN_A_UNIT)] = 0
    stats: Annotated[Mapping | None, "The stats that it changes: `{save: 3+, move: +1}`."] = None

    @property
    def is_only_named(self) -> bool:
        return all(name_key(key.text) in ("name", "count", "cost") for key, _ in self.node.entries)


class Definitions(NamedTuple):
    """What a unit may take by name."""

    abilities: KnownAbilities
    rules: KnownAbilities  # those of them that a game lists, which a row's cells may name
    armoury: Armoury
    upgrades: dict[str, Mapping]  # by `name_key`


class Effects(NamedTuple):
    """What taking an upgrade once does."""

    name: str
    cost: int
    gear: Counter[str]
    replaces: Counter[str]
    abilities: list[Ability]
    model: UpgradeModel  # for its other keys


@dataclass
class Loadout:
    """A unit's gear and abilities, and all else that its upgrades add."""

    gear: Counter[str]
    abilities: list[Ability]
    upgrades: list[Upgrade] = field(default_factory=list)
    keywords: list[str] = field(default_factory=list)
    models: int = 0
    stats: list[Mapping] = field(default_factory=list)


def read_gear(holder: Model, key: str, armoury: Armoury, problems: Problems) -> Counter[str]:
    """Counts the gear that a model lists under `key`."""
    gear: Counter[str] = Counter()
    for index, text in enumerate(getattr(holder, key)):
        name, count = armoury.item(text)
        armoury.check_spelling(name, holder.at(key, index), problems)
        gear[spelled(name, gear) or name] += count
    return +gear


def effects_of(model: UpgradeModel, known: Definitions, problems: Problems) -> Effects:
    """Works out a defined upgrade. With only a cost, it gives the gear or ability of its name."""
    gear = read_gear(model, "gear", known.armoury, problems)
    abilities = [known.abilities.take(ability) for ability in model.abilities]
    if model.name in known.armoury and not model.states("gear"):
        gear[known.armoury.item(model.name)[0]] += 1
    elif model.is_only_named and known.abilities.find(model.name):
        abilities = [known.abilities.take(AbilityModel(name=model.name))]
    cost = sum(ability.cost for ability in abilities) if model.cost is None else model.cost
    replaces = read_gear(model, "replaces", known.armoury, problems)
    return Effects(model.name, cost, gear, replaces, abilities, model)


def upgraded(
    base: Loadout,
    upgrades: tuple[UpgradeModel, ...],
    each: int,
    known: Definitions,
    problems: Problems,
) -> Loadout:
    """Applies upgrades in the order typed, so a later one may replace what an earlier one gave.

    The gear and the upgrades are for `each` of so many models.
    """
    gear = Counter({name: count * each for name, count in base.gear.items()})
    loadout = Loadout(gear, base.abilities.copy())
    times_taken: Counter[tuple[str, int]] = Counter()
    for typed in upgrades:
        effects, times = _taken(typed, known, problems)
        if effects is None or not times:
            continue
        loadout.stats += [effects.model.stats] * times if effects.model.stats else []
        if effects.model.models and each > 1:
            problems.error(typed.at(), "with `per_model`, set `models` in place of this upgrade")
        times *= each
        times_taken[effects.name, effects.cost] += times
        _take_away(effects, times, loadout, typed.at(), problems)
        for name, count in effects.gear.items():
            loadout.gear[spelled(name, loadout.gear) or name] += count * times
        loadout.abilities += [it for it in effects.abilities if it not in loadout.abilities]
        loadout.keywords += effects.model.keywords
        loadout.models += effects.model.models * times
    loadout.gear = +loadout.gear
    loadout.upgrades = [Upgrade(name, times, cost) for (name, cost), times in times_taken.items()]
    return loadout


def _taken(
    typed: UpgradeModel, known: Definitions, problems: Problems
) -> tuple[Effects | None, int]:
    """Finds what an item of a unit's `upgrades` does, and how many times."""
    is_whole_name = name_key(typed.name) in known.upgrades
    name, times = (typed.name, 1) if is_whole_name else split_count(typed.name)
    times *= typed.count
    node = known.upgrades.get(name_key(name))
    if node:
        changes = [it for it in typed.node.entries if name_key(it.key.text) != "name"]
        model = read(UpgradeModel, overlaid(node, Mapping(changes, typed.at())), problems)
        return (effects_of(model, known, problems), times) if model else (None, 0)
    if typed.is_only_named and typed.cost is None and not known.abilities.find(name):
        advice = "define it under the game's `upgrades`, or give it a `cost` here"
        names = [each.text("name") for each in known.upgrades.values()]
        if meant := nearest(name, names):
            advice = f"did you mean {quoted(meant)}?"
        problems.error(typed.at(), f"there is no upgrade {quoted(name)}; {advice}")
        return None, 0
    return effects_of(replace(typed, name=name), known, problems), times


def _spellings(ability: Ability) -> set[str]:
    return {name_key(ability.name), name_key(split_rating(ability.name)[0])}


def _take_away(
    effects: Effects, times: int, loadout: Loadout, place: Place, problems: Problems
) -> None:
    gear = loadout.gear
    for name, count in effects.replaces.items():
        held = spelled(name, gear) or name
        others = [it for it in loadout.abilities if name_key(name) not in _spellings(it)]
        if others != loadout.abilities and not gear[held]:
            loadout.abilities = others
        elif gear[held] < count * times:
            wanted = f"{count * times}× {name}"
            advice = f"give it more, like `{wanted}`, or drop the upgrade"
            if not gear[held]:
                advice = f"add `{wanted}` there, or if that is a row of its own, change the row"
            problems.error(
                place,
                f"{quoted(effects.name)} replaces {count * times}× {quoted(name)}, and this unit "
                f"has {gear[held] or 'none'} under `gear`; {advice}",
            )
        gear[held] = max(gear[held] - count * times, 0)
