"""What the referee wants to know of the party as a whole."""

from generator.documents.characters.model import Characters
from generator.documents.common import Data
from generator.documents.context import Context
from generator.names import name_key, quoted, suggestion
from generator.rules.numbers import number_text, percent_text
from generator.rules.rpg import equipment, money, rations, saves
from generator.rules.rpg.creation import SCORES


def party_data(characters: list[Data], model: Characters, context: Context) -> Data:
    figures = context.figures(saves.Figures)
    chances = {name: figures.group_chance([each[name] for each in characters]) for name in SCORES}
    order = _marching_order(characters, model, context)
    return {
        "marching_order": order,
        "order_is_stated": len(model.marching_order) >= len(characters) - 1,
        "group_save": {
            "needs": figures.group_needs(len(characters)),
            "is_our_default": (figures.group_share * len(characters)).denominator == 1,
            "chances": {name: percent_text(chance, 0) for name, chance in chances.items()},
        },
        "rations": _rations(characters, context),
    }


def _marching_order(characters: list[Data], model: Characters, context: Context) -> list[int]:
    """Positions in `characters`. The sturdiest leads, and the next sturdiest guards the rear."""
    order: list[int] = []
    names = [each["name"] for each in characters]
    for index, name in enumerate(model.marching_order):
        same = [number for number, each in enumerate(names) if name_key(each) == name_key(name)]
        if waiting := [number for number in same if number not in order]:
            order.append(waiting[0])
        else:
            advice = suggestion(name, names, "spell it as on the sheet")
            context.problems.error(
                model.at("marching_order", index),
                f"{quoted(name)} is in the marching order twice; remove one"
                if same
                else f"nobody is called {quoted(name)}; {advice}",
            )
    rest = sorted(
        (number for number in range(len(characters)) if number not in order),
        key=lambda number: [-characters[number][key] for key in ("armour", "hp", "str")],
    )
    if not order:
        order, rest = rest[:1], rest[1:]
    return order + rest[1:] + rest[:1]


def _rations(characters: list[Data], context: Context) -> list[Data]:
    """A row for each sort of eater, and the total if there are several."""
    figures, coins = context.figures(rations.Figures), context.figures(money.Figures)
    eats = {
        name_key(name): each.eats for name, each in context.figures(equipment.Figures).pets.items()
    }
    eaters = ["human"] * len(characters)
    eaters += [eats.get(name_key(pet["animal"]), "") for each in characters for pet in each["pets"]]
    rows = [
        (
            name,
            count,
            count * coins.pennies(ration.cost),
            count * ration.food_pounds,
            count * ration.water_gallons,
        )
        for name, ration in figures.daily.items()
        if (count := eaters.count(name))
    ]
    if len(rows) > 1:
        _, counts, costs, foods, waters = zip(*rows, strict=True)
        rows.append(("total", sum(counts), sum(costs), sum(foods), sum(waters)))
    return [
        {
            "eater": eater,
            "count": count,
            "cost": coins.text(cost),
            "food": f"{number_text(food)} lb",
            "water": f"{number_text(water)} gal",
            "weight": f"{number_text(food + water * figures.pounds_in_a_gallon)} lb",
        }
        for eater, count, cost, food, water in rows
    ]
