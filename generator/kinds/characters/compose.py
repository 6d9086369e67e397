"""Turns the source into the data of every sheet, and of the party's overview."""

from generator.engine.numbers import number_text, percent_text
from generator.engine.streams import Stream
from generator.engine.tables import Table
from generator.games.itdr.adventuring import SaveRules
from generator.games.itdr.character_making import Character, Party
from generator.games.itdr.character_rules import SCORES, EquipmentRules
from generator.games.itdr.money import MoneyRules
from generator.games.itdr.supplies import Ration, RationRules
from generator.kinds.characters.definitions import Definitions
from generator.kinds.characters.model import MOST_CHARACTERS, CharacterModel, Characters, PetModel
from generator.kinds.characters.sheet import legend_data, pet_data, sheet_data, working_lines
from generator.kinds.characters.stated import StatedReader, check_character
from generator.kinds.kind import Context, Copies
from generator.names import name_key, quoted, suggestion
from generator.papers import PAPER_SIZES
from generator.plain_data import Data

_NARROWEST_TO_HALVE = 200  # millimetres; smaller paper is half size already

_TRIES = 40


def compose(model: Characters, context: Context) -> Copies:
    members = [*model.characters, *[CharacterModel()] * model.roll]
    if len(members) > MOST_CHARACTERS:
        context.problems.error(
            model.at("characters"),
            f"a file holds {MOST_CHARACTERS} characters at most, not {len(members)}; split it",
        )
        return Copies()
    composer = _Composer(model, context)
    characters = [composer.add(member, number) for number, member in enumerate(members, start=1)]
    is_empty = not any(map(model.states, ("characters", "roll", "blank")))
    if model.blank == len(members) == 0 and not is_empty and not context.problems.error_count:
        context.problems.error(model.at(), "there is nothing to print; raise `roll` or `blank`")
    party = party_data(characters, model, context) if characters else None
    can_halve = PAPER_SIZES[context.paper][0] >= _NARROWEST_TO_HALVE
    return Copies(
        {
            "characters": characters,
            # A file that only holds definitions for others to use still prints something.
            "blank": 1 if is_empty else model.blank,
            "size": model.size if can_halve else "full",
            "fillable": model.fillable,
            "overview": bool(party)
            and (len(members) > 1 if model.overview is None else model.overview),
            "party": party,
            "legend": legend_data(context),
        }
    )


class _Composer:
    def __init__(self, model: Characters, context: Context) -> None:
        library = Definitions(context)
        self._context, self._book = context, library.book
        self._stated = StatedReader(model, library, context)
        self._stated.method(CharacterModel())
        self._party = Party(library.book)
        self._names = Namer(context.tables.find(model.names, model.at("names")))
        self._pet_names = Namer(context.tables.find("pet-names", model.at()))

    def add(self, model: CharacterModel, number: int) -> Data:
        context, book = self._context, self._book
        stream = Stream(context.seed, "character", number)
        method_name, method = self._stated.method(model)
        made = self._party.add(self._stated.wishes(model, method), stream)
        check_character(model, made, book, context.problems)
        if model.name and model.name in self._names:
            context.problems.warn(
                model.at("name"), f"an earlier character is also called {quoted(model.name)}"
            )
        left = made.start.outfit.pennies
        pennies = book.money.pennies(model.money) if model.money else max(left, 0)
        portrait = model.portrait and context.source.picture(model.portrait, model.at("portrait"))
        return {
            "name": self._names.name(model.name, stream.branch("name")),
            "method": method_name,
            **sheet_data(made, book, context, stream.branch("detail")),
            "pets": self._pets(model, made, stream.branch("pet")),
            "purse": made.start.outfit.purse,
            "pennies": pennies,
            "coins": book.money.split(pennies),
            "owes": book.money.text(-left) if left < 0 and not model.money else None,
            "rolls": made.start.rolls,
            "working": working_lines(made, method_name, book, keeps_change=not model.money),
            "portrait": portrait or None,
            "notes": model.notes,
            "pictures": context.source.markdown_pictures(model.notes, model.at("notes")),
        }

    def _pets(self, model: CharacterModel, made: Character, stream: Stream) -> list[Data]:
        animals = [item.name for item in made.start.outfit.items if "pet" in item.sorts]
        pets = [*model.pets, *(PetModel(animal=name) for name in animals[len(model.pets) :])]
        found = []
        for number, pet in enumerate(pets):
            name = self._pet_names.name(pet.name, stream.branch(number, "name"))
            found.append(pet_data(pet, name, self._context, stream.branch(number)))
        return found


class Namer:
    def __init__(self, table: Table | None) -> None:
        self._table = table
        self._taken: set[str] = set()
        self._words: set[str] = set()

    def __contains__(self, name: str) -> bool:
        return name_key(name) in self._taken

    def name(self, stated: str, stream: Stream) -> str:
        name = stated or (self._rolled(self._table, stream) if self._table else "")
        self._taken.add(name_key(name))
        self._words.update(name.casefold().split())
        return name

    def _rolled(self, table: Table, stream: Stream) -> str:
        """Best is a name that shares no word with another, so that nobody is mistaken for kin."""
        names = []
        for attempt in range(_TRIES):
            names.append(" ".join(filter(None, table.roll(stream.branch(attempt)).cells)))
            if self._words.isdisjoint(names[-1].casefold().split()):
                return names[-1]
        # Chance can miss the last few rows, but one more than are taken must hold a new one.
        rows = table.draw(min(len(self._taken) + 1, table.different_entries), stream.branch("rest"))
        names += [" ".join(filter(None, row.cells)) for row in rows]
        return next((name for name in names if name not in self), names[0])


def party_data(characters: list[Data], model: Characters, context: Context) -> Data:
    figures = context.figures(SaveRules)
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
    figures = context.figures(RationRules)
    eats = {
        name_key(name): each.eats for name, each in context.figures(EquipmentRules).pets.items()
    }
    eaters = ["human"] * len(characters)
    eaters += [eats.get(name_key(pet["animal"]), "") for each in characters for pet in each["pets"]]
    eaten = {name: [ration] * eaters.count(name) for name, ration in figures.daily.items()}
    rows = {name: meals for name, meals in eaten.items() if meals}
    if len(rows) > 1:
        rows["total"] = [meal for meals in eaten.values() for meal in meals]
    return [_meals(eater, meals, context) for eater, meals in rows.items()]


def _meals(eater: str, meals: list[Ration], context: Context) -> Data:
    figures, coins = context.figures(RationRules), context.figures(MoneyRules)
    food = sum(meal.food_pounds for meal in meals)
    return {
        "eater": eater,
        "count": len(meals),
        "cost": coins.text(sum(coins.pennies(meal.cost) for meal in meals)),
        "food": f"{number_text(food)} lb",
        "water": f"{number_text(sum(meal.water_gallons for meal in meals))} gal",
        "weight": f"{number_text(food + sum(map(figures.water_pounds, meals)))} lb",
    }
