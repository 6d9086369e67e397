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
    figures = context.figures(rations.Figures)
    eats = {
        name_key(name): each.eats for name, each in context.figures(equipment.Figures).pets.items()
    }
    eaters = ["human"] * len(characters)
    eaters += [eats.get(name_key(pet["animal"]), "") for each in characters for pet in each["pets"]]
    eaten = {name: [ration] * eaters.count(name) for name, ration in figures.daily.items()}
    rows = {name: meals for name, meals in eaten.items() if meals}
    if len(rows) > 1:
        rows["total"] = [meal for meals in eaten.values() for meal in meals]
    return [_meals(eater, meals, context) for eater, meals in rows.items()]


def _meals(eater: str, meals: list[rations.Ration], context: Context) -> Data:
    figures, coins = context.figures(rations.Figures), context.figures(money.Figures)
    food = sum(meal.food_pounds for meal in meals)
    return {
        "eater": eater,
        "count": len(meals),
        "cost": coins.text(sum(coins.pennies(meal.cost) for meal in meals)),
        "food": f"{number_text(food)} lb",
        "water": f"{number_text(sum(meal.water_gallons for meal in meals))} gal",
        "weight": f"{number_text(food + sum(map(figures.water_pounds, meals)))} lb",
    }
