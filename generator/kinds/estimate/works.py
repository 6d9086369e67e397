"""Works out an estimate's building work: the prices, the wages and weeks, and the defences."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from math import ceil

from generator.engine.numbers import counted, listed
from generator.games.itdr.crews import Job, fastest_crews, hires, ready_weeks, total_work
from generator.games.itdr.downtime import ConstructionRules, Engine, Shot, Structure
from generator.games.itdr.money import MoneyRules
from generator.kinds.amounts import share_of
from generator.kinds.estimate.model import Estimate, Item
from generator.kinds.kind import Context
from generator.language import decimal, joined, number, say, term
from generator.names import quoted, suggestion
from generator.plain_data import Data
from generator.sources.nodes import items_of
from generator.sources.registry import look_up, spelled

_SORTS = ("structure", "engine", "ammo", "extra")
_MOST_ITEMS = 500
_MOST_BOXES = 120


@dataclass(frozen=True)
class Line:
    """One line of the bill: an item, with its price and its entry in the price list."""

    item: Item
    sort: str
    what: str  # as the price list spells it
    each: int  # in pennies
    material: str = ""
    entry: Structure | Engine | Shot | None = None

    @property
    def pennies(self) -> int:
        return ceil(self.each * self.item.count)


def works_data(model: Estimate, context: Context) -> Data:
    """Gives the bill and the schedule. Raises SourceError if any error has been reported."""
    rules, coins = context.figures(ConstructionRules), context.figures(MoneyRules)
    lines = _priced_lines(model, context)
    all_priced = len(lines) == len(items_of(model.node.get("items")))
    slots = _slots_data(lines, all_priced, context)
    _check_crews(model, lines if all_priced else None, context)
    context.problems.stop_if_errors()

    jobs = [_job(line, model, context) for line in lines]
    building = [job for job in jobs if job.work]
    ready = iter(ready_weeks(building, model.crews))
    items = [
        _item_data(line, job.work, context) | {"ready": next(ready) if job.work else None}
        for line, job in zip(lines, jobs, strict=True)
    ]
    structures = sum(line.pennies for line in lines if line.sort == "structure")
    adjustment = ceil(structures * model.price_factor) - structures
    goods = sum(line.pennies for line in lines) + adjustment
    plans = {
        crews: _plan_data(crews, building, goods, context)
        for crews in _crews_to_compare(model.crews, building, rules)
    }
    plan = plans[model.crews]
    return {
        **plan,
        "items": items,
        "work": _work_text(total_work(building)),
        "plans": list(plans.values()),
        "bottleneck": _bottleneck_data(jobs, model.crews, plan["weeks"]),
        **slots,
        "progress": _progress_data(plan["weeks"], items),
        "adjustment": _adjustment_data(structures, adjustment, model, coins),
        "terms": _terms_data(model, lines, context),
    }


def _priced_lines(model: Estimate, context: Context) -> list[Line]:
    stated = len(items_of(model.node.get("items")))
    if not stated and model.states("downtime"):
        return []
    if not 1 <= stated <= _MOST_ITEMS:
        context.problems.error(
            model.at("items"),
            f"list 1 to {_MOST_ITEMS} items under `items`, like `- structure: big keep`"
            + ("" if stated else ", or give a `downtime`"),
        )
        return []
    return [line for item in model.items if (line := _priced_line(item, context))]


def _priced_line(item: Item, context: Context) -> Line | None:
    """Prices an item. If it cannot be priced, reports why and gives None."""
    sorts = [sort for sort in _SORTS if item.states(sort)]
    if len(sorts) != 1:
        context.problems.error(
            item.at(),
            f"an item holds just one of {listed(list(_SORTS), 'or')}"
            + (f"; start a new one with a hyphen before `{sorts[1]}`" if sorts else ""),
        )
        return None
    sort = sorts[0]
    if not getattr(item, sort):  # unreadable, and already reported
        return None
    line = (
        _structure_line(item, context)
        if sort == "structure"
        else _purchase_line(item, sort, context)
    )
    is_divisible = line and isinstance(line.entry, Structure) and line.entry.divisible
    if line and item.count.denominator != 1 and not is_divisible:
        context.problems.error(
            item.at("count"), f"{quoted(line.what)} comes only whole; make count a whole number"
        )
    return line


def _structure_line(item: Item, context: Context) -> Line | None:
    rules, coins = context.figures(ConstructionRules), context.figures(MoneyRules)
    name = spelled(item.structure, rules.structures)
    if name is None and not item.states("price"):
        context.problems.error(
            item.at("structure"),
            f"there is no structure {quoted(item.structure)} (one of your own needs a `price`); "
            + suggestion(item.structure, rules.structures),
        )
        return None
    if item.material and item.terrain:
        context.problems.error(item.at("terrain"), "give material or terrain, not both")
    structure = rules.structures[name] if name else Structure({})
    name = name or item.structure
    if item.states("price"):
        material = item.material or item.terrain
        material = spelled(material, [*structure.prices, *rules.armour]) or material
        each = coins.pennies(item.price) if item.price else 0
        return Line(item, "structure", name, each, material, structure)
    if chosen := _listed_material(item, name, structure, context):
        each = coins.pennies(structure.prices[chosen])
        return Line(item, "structure", name, each, chosen, structure)
    return None


def _listed_material(item: Item, name: str, structure: Structure, context: Context) -> str | None:
    """Finds which listed material or terrain the item means, or reports that none fits."""
    key = "terrain" if item.states("terrain") else "material"
    given, choices = getattr(item, key), list(structure.prices)
    if not given and len(choices) == 1:
        return choices[0]
    if material := spelled(given, choices):
        return material
    if given:
        advice = f"use {listed(choices, 'or')}, or give a `price` of your own"
        message = f"{quoted(name)} cannot be built with {key} {quoted(given)}; {advice}"
        context.problems.error(item.at(key), message)
    elif not item.states(key):
        key = "terrain" if name == "road" else key
        context.problems.error(
            item.at(), f"{quoted(name)} needs a `{key}`; add one: {listed(choices, 'or')}"
        )
    return None


def _purchase_line(item: Item, sort: str, context: Context) -> Line | None:
    """Prices something that is bought, not built: an engine, ammunition or an extra."""
    rules, coins = context.figures(ConstructionRules), context.figures(MoneyRules)
    for key in filter(item.states, ("material", "terrain")):
        context.problems.error(item.at(key), f"`{key}` goes with `structure`; remove it")
    if sort == "extra":
        if not item.states("price"):
            context.problems.error(item.at(), "an extra needs a `price`; add one, like 2g 50s")
        return Line(item, sort, item.extra, coins.pennies(item.price)) if item.price else None
    stock: dict[str, Engine | Shot] = dict(rules.engines)
    if sort == "ammo":
        stock = {
            name: shot for engine in rules.engines.values() for name, shot in engine.ammo.items()
        }
    name = look_up(sort, getattr(item, sort), stock, item.at(sort), context.problems)
    if name is None:
        return None
    return Line(item, sort, name, coins.pennies(item.price or stock[name].price), entry=stock[name])


def _check_crews(model: Estimate, lines: list[Line] | None, context: Context) -> None:
    """Reports more crews than the structures have room for.

    `lines` is None if some could not be priced. Each item then counts as if it were a structure.
    """
    most = context.figures(ConstructionRules).most_crews
    if lines is None:
        unreadable = len(items_of(model.node.get("items"))) - len(model.items)
        room = most * (unreadable + sum(ceil(item.count) for item in model.items))
    else:
        room = sum(_job(line, model, context).room for line in lines)
    if model.crews > max(room, most):
        context.problems.error(
            model.at("crews"),
            f"at most {counted(most, 'crew')} can work on one structure, so there is room here for "
            f"{f'{room:,}' if room else 'none'}, not {model.crews:,}; hire fewer",
        )


def _job(line: Line, model: Estimate, context: Context) -> Job:
    """Gives the work in a line. What is bought takes none."""
    if not isinstance(line.entry, Structure):
        return Job(Fraction(0), 0)
    rules, coins = context.figures(ConstructionRules), context.figures(MoneyRules)
    pace = rules.weekly_rate(line.material, coins) * model.speed_factor
    count = line.item.count
    return Job(line.each * count / pace, rules.room_for_crews(line.entry, count))


def _crews_to_compare(chosen: int, jobs: list[Job], rules: ConstructionRules) -> list[int]:
    """Lists every number that fits one structure, and a few more if they would be faster."""
    most, fastest = rules.most_crews, fastest_crews(jobs)
    more = [crews for crews in (2 * most, fastest) if most < crews <= fastest]
    return sorted({*range(1, most + 1), *more, chosen})


def _bottleneck_data(jobs: list[Job], crews: int, weeks: int) -> Data | None:
    """Gives the item that sets the time, if its room for crews makes the whole take longer."""
    if weeks == ceil(total_work(jobs) / crews):
        return None
    slowest = max((job for job in jobs if job.work), key=lambda job: job.least_time)
    return {"item": jobs.index(slowest) + 1, "crews": slowest.room}


def _is_decimal(value: Fraction) -> bool:
    return value.denominator > 4 and 1000 % value.denominator == 0


def _typed_number_text(value: Fraction) -> str:
    """Writes a number as it was probably typed: `2½`, but `1.15` and not twentieths."""
    return decimal(f"{float(value):,}") if _is_decimal(value) else number(value)


def _typed_share_text(factor: Fraction, whole: str) -> str:
    """Writes a factor as `share_of` does, but leaves a decimal as it was probably typed."""
    if _is_decimal(factor):
        return say("{factor} times {whole}", factor=_typed_number_text(factor), whole=whole)
    return share_of(factor, whole)


def _work_text(value: Fraction) -> str:
    """Writes weeks of work to two places, rounded up so that it never seems shorter than it is."""
    whole, hundredths = divmod(ceil(value * 100), 100)
    return decimal(f"{whole:,}.{hundredths:02}".rstrip("0").rstrip("."))


def _item_data(line: Line, work: Fraction, context: Context) -> Data:
    coins = context.figures(MoneyRules)
    return {
        "type": line.sort,
        "what": line.what,
        "name": line.item.name,
        "material": line.material,
        "count": line.item.count,
        "quantity": _typed_number_text(line.item.count),
        "each": coins.printed(line.each),
        "pennies": line.pennies,
        "price": coins.printed(line.pennies),
        "work": _work_text(work) if work else None,
        **_defence_data(line, context),
    }


def _plan_data(crews: int, jobs: list[Job], goods: int, context: Context) -> Data:
    """Gives the time and the cost with this many crews. `goods` is the price without wages."""
    rules, coins = context.figures(ConstructionRules), context.figures(MoneyRules)
    hired = hires(jobs, crews)
    wages = rules.wages(sum(hire.crews * hire.weeks for hire in hired), coins)
    return {
        "crews": crews,
        "weeks": hired[0].weeks if hired else 0,
        "hires": [hire._asdict() for hire in hired],
        "wages": {"pennies": wages, "price": coins.printed(wages)},
        "pennies": goods + wages,
        "price": coins.printed(goods + wages),
    }


def _adjustment_data(base: int, change: int, model: Estimate, coins: MoneyRules) -> Data | None:
    if not change:
        return None
    return {
        "base": coins.printed(base),
        "factor": _typed_number_text(model.price_factor),
        "share": _typed_share_text(model.price_factor, say("the usual price")),
        "pennies": change,
        "price": f"{'+' if change > 0 else '−'}{coins.printed(abs(change))}",
    }


def _terms_data(model: Estimate, lines: list[Line], context: Context) -> Data:
    """Gives the rates and rules that the page quotes to show its working."""
    rules, coins = context.figures(ConstructionRules), context.figures(MoneyRules)
    has_lengths = any(
        isinstance(line.entry, Structure) and line.entry.divisible and line.item.count > 1
        for line in lines
    )
    return {
        "crew_size": rules.crew_size,
        "most_crews": rules.most_crews,
        "each_length_is_a_structure": rules.each_length_is_a_structure if has_lengths else None,
        "wage": coins.printed(coins.pennies(rules.weekly_wage)),
        "wages_on_top": rules.wages_on_top,
        "rate": coins.printed(coins.pennies(rules.weekly_work)),
        "stone_rate": coins.printed(coins.pennies(rules.weekly_stonework)),
        "stonework": joined((term(it, "material") for it in rules.stonework), "or"),
        "stonework_is_default": rules.stonework != ("stone",),
        "speed": None if model.speed_factor == 1 else _typed_number_text(model.speed_factor),
        "pace": _typed_share_text(model.speed_factor, say("that pace")),
        "engine_crew": rules.engine_crew,
        "reload_turns": [rules.reload_turns(hands) for hands in range(rules.engine_crew, 0, -1)],
    }


def _defence_data(line: Line, context: Context) -> Data:
    """Gives a structure's size, HP, Armour and slots, or an engine's shots; the rest are empty."""
    rules, coins = context.figures(ConstructionRules), context.figures(MoneyRules)
    data: Data = {"measure": "", "hp": None, "armour": None, "slots": 0, "shots": []}
    if isinstance(line.entry, Structure):
        size, material = spelled(line.entry.size, rules.hp), spelled(line.material, rules.armour)
        data["measure"] = line.entry.measure
        data["hp"] = size and str(rules.hp[size])
        data["armour"] = material and str(rules.armour[material])
        data["slots"] = _slots(line)
    if isinstance(line.entry, Engine):
        data["shots"] = [
            {"ammo": ammo, **shot.data(coins)} for ammo, shot in line.entry.ammo.items()
        ]
    return data


def _slots(line: Line) -> int:
    return int(line.item.count) * line.entry.engines if isinstance(line.entry, Structure) else 0


def _slots_data(lines: list[Line], all_priced: bool, context: Context) -> Data:
    """Counts the engines and the slots for them, and warns if there are too few slots.

    Engines bought with no structure are a siege train, which needs no slots.
    """
    slots = sum(map(_slots, lines))
    engines = [line for line in lines if line.sort == "engine"]
    total = sum(int(line.item.count) for line in engines)
    if total > slots and all_priced and any(line.sort == "structure" for line in lines):
        left = slots
        for line in engines:
            left -= int(line.item.count)
            if left < 0:
                context.problems.warn(
                    line.item.at(),
                    f"too many siege engines: {total:,} ordered, and the structures have slots for "
                    f"{slots or 'none'}; order fewer, or add a structure that holds more",
                )
                break
    return {"slots": slots, "engines": total}


def _progress_data(weeks: int, items: list[Data]) -> Data:
    """Gives the boxes of the progress chart: one a week, or one for several if there are many."""
    round_numbers = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in round_numbers if weeks <= step * _MOST_BOXES)
    boxes: list[Data] = [
        {"week": min(week, weeks), "ready": []} for week in range(step, weeks + step, step)
    ]
    for position, item in enumerate(items, start=1):
        if item["ready"]:
            boxes[ceil(Fraction(item["ready"], step)) - 1]["ready"].append(position)
    return {"weeks_in_a_box": step, "boxes": boxes}
