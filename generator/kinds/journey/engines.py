"""The siege engines that go on a journey: hauled by land, and mounted or stowed aboard."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from generator.engine.numbers import counted
from generator.games.itdr.downtime import ConstructionRules
from generator.games.itdr.legs import Means, TripRules
from generator.games.itdr.money import MoneyRules
from generator.games.itdr.travel import Craft, Flyer, Mount, Vessel
from generator.kinds.amounts import counted_term
from generator.kinds.journey.model import JourneyModel, LegModel
from generator.kinds.kind import Context
from generator.language import joined
from generator.names import quoted
from generator.plain_data import Data
from generator.sources.nodes import Mapping
from generator.sources.registry import look_up


class SiegeTrain(NamedTuple):
    """The engines that travel on one leg, by name."""

    counts: Counter[str]
    new: Counter[str]  # those that were not on the leg before


@dataclass(frozen=True)
class EngineTransport:
    """How a leg moves its engines."""

    train: SiegeTrain
    draught: tuple[str, Mount, int] | None = None  # by land: the animal, and how many of it
    mounted: int = 0
    pounds_aboard: Fraction = Fraction(0)


def siege_trains(model: JourneyModel, context: Context) -> list[SiegeTrain]:
    """Gives each leg's engines. They go on from leg to leg, until one lists others."""
    trains, before, counts = [], Counter[str](), _listed_engines(model, context)
    for leg in model.legs:
        counts = counts if leg.engines is None else _listed_engines(leg, context)
        trains.append(SiegeTrain(counts, counts - before))
        before = counts
    return trains


def _listed_engines(model: JourneyModel | LegModel, context: Context) -> Counter[str]:
    counts, node = Counter[str](), model.node.get("engines")
    for typed, number in (model.engines or {}).items():
        entry = node.entry(typed) if isinstance(node, Mapping) else None
        place = entry.key.place if entry else model.at("engines")
        known = context.figures(ConstructionRules).engines
        if name := look_up("siege engine", typed, known, place, context.problems):
            counts[name] += number
    return +counts


def transport_of(
    train: SiegeTrain,
    leg: LegModel,
    name: str,
    means: Means,
    count: int,
    rules: TripRules,
    context: Context,
) -> EngineTransport | None:
    """Works out how `count` of `means` move the engines, and reports it if they cannot."""
    total, problems = train.counts.total(), context.problems
    if not total:
        return None
    if not isinstance(means, Vessel | Craft | Flyer):
        land = rules.land
        animal = look_up("draught animal", land.draught_animal, land.mounts, leg.at(), problems)
        if animal is None:
            return None
        return EngineTransport(train, (animal, land.mounts[animal], total * land.draught_animals))

    tons = context.figures(ConstructionRules).engine_tons
    each_takes = 0 if isinstance(means, Flyer) else means.tons // tons
    if not each_takes:
        problems.error(
            leg.at("engines" if leg.engines else "by"),
            f"the leg to {quoted(leg.to)} goes by {name}, which cannot carry a siege engine of "
            f"{counted(tons, 'ton')}; change `by`, or leave the engines with `engines: {{}}`",
        )
    elif total > count * each_takes:
        problems.error(
            leg.at("count" if leg.count else "engines" if leg.engines else "by"),
            f"{counted(total, 'siege engine')} weigh {counted(total * tons, 'ton')}, and each "
            f"{name} takes {each_takes:,} of them; give the leg to {quoted(leg.to)} a `count` of "
            f"at least {ceil(total / each_takes):,}, or take fewer",
        )
    return EngineTransport(
        train,
        mounted=min(total, count * means.engines) if isinstance(means, Vessel) else 0,
        pounds_aboard=rules.travel.pounds(total * tons),
    )


def transport_data(transport: EngineTransport, context: Context) -> Data:
    counts = transport.train.counts
    animal, _, animals = transport.draught or ("", None, 0)
    return {
        "text": joined(counted_term(number, name, "engine") for name, number in counts.items()),
        "count": counts.total(),
        "crew": counts.total() * context.figures(ConstructionRules).engine_crew,
        "hauled_by": counted_term(animals, animal, "means") if animals else None,
        "mounted": transport.mounted,
        "stowed": 0 if animals else counts.total() - transport.mounted,
    }


def engines_data(
    transports: Sequence[EngineTransport], rules: TripRules, context: Context
) -> list[Data]:
    """Gives the figures of each sort of engine that goes on any leg."""
    names = dict.fromkeys(name for transport in transports for name in transport.train.counts)
    if not names:
        return []
    figures, coins = context.figures(ConstructionRules), context.figures(MoneyRules)
    return [
        {
            "name": name,
            "pounds": rules.travel.pounds(figures.engine_tons),
            "crew": figures.engine_crew,
            "price": coins.printed(coins.pennies(figures.engines[name].price)),
            "ammo": [
                {"name": ammo, **shot.data(coins)}
                for ammo, shot in figures.engines[name].ammo.items()
            ],
        }
        for name in names
    ]
