"""What the finished works can stand, and the engines that they hold."""

from generator.documents.common import Data
from generator.documents.context import Context
from generator.documents.estimate.lines import Line
from generator.documents.lookup import spelled
from generator.rules.rpg import construction, money
from generator.rules.rpg.construction import Engine, Structure


def defence_data(line: Line, context: Context) -> Data:
    """The keys that an item has only if it is a structure or an engine; null otherwise."""
    rules, coins = context.figures(construction.Figures), context.figures(money.Figures)
    data: Data = {"measure": "", "hp": None, "armour": None, "slots": 0, "shots": []}
    if isinstance(line.entry, Structure):
        size, material = spelled(line.entry.size, rules.hp), spelled(line.material, rules.armour)
        data["measure"] = line.entry.measure
        data["hp"] = size and str(rules.hp[size])
        data["armour"] = material and str(rules.armour[material])
        data["slots"] = _slots(line)
    if isinstance(line.entry, Engine):
        data["shots"] = [
            {"ammo": ammo, "damage": shot.hit, "price": coins.text(coins.pennies(shot.price))}
            for ammo, shot in line.entry.ammo.items()
        ]
    return data


def _slots(line: Line) -> int:
    return int(line.item.count) * line.entry.engines if isinstance(line.entry, Structure) else 0


def slots_data(lines: list[Line], all_priced: bool, context: Context) -> Data:
    """Engines bought with no structure are a siege train, which needs no slots."""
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
