"""Turns the source into the data of every sheet, and of the party's overview."""

from generator import language
from generator.engine.streams import Stream
from generator.engine.tables import Table
from generator.games.itdr.adventuring import OptionalRules, SaveRules
from generator.games.itdr.character_making import Character, Party, levelled_up
from generator.games.itdr.character_rules import SCORES, EquipmentRules
from generator.games.itdr.money import MoneyRules
from generator.games.itdr.supplies import Ration, RationRules
from generator.kinds.characters import own_game
from generator.kinds.characters.definitions import Definitions
from generator.kinds.characters.legend import legend_data
from generator.kinds.characters.model import CharacterModel, Characters, PetModel
from generator.kinds.characters.sheet import pet_data, sheet_data, working_lines
from generator.kinds.characters.stated import StatedReader, check_character
from generator.kinds.kind import Context, Copies
from generator.language import percent, say
from generator.names import name_key, quoted, suggestion
from generator.papers import PAPER_SIZES
from generator.plain_data import Data
from generator.sources.reader import read
from generator.units.character_model import MOST_CHARACTERS

_NARROWEST_TO_HALVE = 200  # millimetres; smaller paper is half size already
_NAME_ATTEMPTS = 40


def compose(model: Characters, context: Context) -> Copies:
    members = len(model.characters) + model.roll
    if members > MOST_CHARACTERS:
        context.problems.error(
            model.at("characters"),
            f"a file holds {MOST_CHARACTERS} characters at most, not {members}; split it",
        )
        return Copies()
    if model.level_up and model.roll and not model.characters:
        message = "`level_up` is for characters who are listed; for rolled ones, state a `level`"
        context.problems.warn(model.at("level_up"), message)
    if own_game.is_played(model, context):
        sheets = own_game.sheets_data(model, context)
        order = _stated_order(sheets["characters"], model, context)
        order += [at for at in range(len(sheets["characters"])) if at not in order]
        sheets["party"] = {"marching_order": order} if order else None
    else:
        sheets = _bundled_sheets(model, context)
    is_empty = not any(map(model.states, ("characters", "roll", "blank")))
    if model.blank == members == 0 and not is_empty and not context.problems.error_count:
        context.problems.error(model.at(), "there is nothing to print; raise `roll` or `blank`")
    can_halve = PAPER_SIZES[context.paper][0] >= _NARROWEST_TO_HALVE
    return Copies(
        {
            **sheets,
            # A file that only holds definitions for others to use still prints something.
            "blank": 1 if is_empty else model.blank,
            "size": model.size if can_halve else "full",
            "fillable": model.fillable,
            "overview": members > 0 and (members > 1 if model.overview is None else model.overview),
        }
    )


def _bundled_sheets(model: Characters, context: Context) -> Data:
    if model.profiles:
        message = "`profiles` is for a game of your own; in the bundled one, write it under `gear`"
        context.problems.error(model.at("profiles"), message)
    characters = [sheet for _, _, sheet in Composer(model, context).members()]
    return {
        "characters": characters,
        "party": _party_data(characters, model, context) if characters else None,
        "legend": legend_data(context),
    }


class Composer:
    """Makes each character of the bundled game in turn, and gives the data of their sheet."""

    def __init__(self, model: Characters, context: Context) -> None:
        definitions = Definitions(context)
        self._model, self._context, self.rules = model, context, definitions.rules
        self._reader = StatedReader(model, definitions, context)
        self._reader.method(CharacterModel())  # reports a wrong `method` even if nobody uses it
        self._party = Party(definitions.rules)
        self._names = _Namer(context.tables.find(model.names, model.at("names")))
        self._pet_names = _Namer(context.tables.find("pet-names", model.at()))

    def members(self) -> list[tuple[CharacterModel, Character, Data]]:
        problems, nodes = self._context.problems, self._model.characters
        listed = (read(CharacterModel, node, problems, "characters") for node in nodes)
        models = [*filter(None, listed), *[CharacterModel()] * self._model.roll]
        return [(each, *self._add(each, number)) for number, each in enumerate(models, start=1)]

    def _add(self, model: CharacterModel, number: int) -> tuple[Character, Data]:
        context, rules = self._context, self.rules
        # Whatever is still rolled for a frozen character does not depend on its place in the list.
        by_name = Stream(context.seed, "character", "called", name_key(model.name) or number)
        stream = by_name if model.frozen else Stream(context.seed, "character", number)
        method_name, method = self._reader.method(model)
        features = self._reader.features(model)
        character = self._party.add(self._reader.read(model, method, features), stream)
        for _ in range(self._reader.level_ups(model)):
            character = levelled_up(character, features, rules, by_name.branch("level up"))
        character.start.outfit.items += map(self._reader.item, model.loot)
        check_character(model, character, rules, context.problems)
        if model.name and model.name in self._names:
            context.problems.warn(
                model.at("name"), f"an earlier character is also called {quoted(model.name)}"
            )
        if model.madness and not context.figures(OptionalRules).madness:
            context.problems.warn(model.at("madness"), "Madness is off, so this is not printed")
        details = character.start.background.details
        detail = model.detail or (stream.branch("detail").choice(details) if details else "")
        portrait = model.portrait and context.source.picture(model.portrait, model.at("portrait"))
        return character, {
            "name": self._names.name(model.name, stream.branch("name")),
            "method": method_name,
            **sheet_data(character, rules, context, detail),
            "pets": self._pets(model, character, stream.branch("pet")),
            **self._money(model, character),
            "rolls": character.scores if model.frozen else character.start.rolls,
            "working": working_lines(character, method_name, rules, keeps_change=not model.money),
            "frozen": model.frozen,
            "current": model.current_figures,
            "injuries": model.injuries,
            "madness": model.madness,
            "portrait": portrait or None,
            "notes": model.notes,
            "pictures": context.source.markdown_pictures(model.notes, model.at("notes")),
        }

    def _money(self, model: CharacterModel, character: Character) -> Data:
        money, left = self.rules.money, character.start.outfit.pennies
        pennies = money.pennies(model.money) if model.money else max(left, 0)
        debt = money.pennies(model.owes) if model.owes else 0 if model.money else max(-left, 0)
        return {
            "purse": character.start.outfit.purse,
            "pennies": pennies,
            "coins": money.split(pennies),
            "owes": money.printed(debt) if debt else None,
        }

    def _pets(self, model: CharacterModel, character: Character, stream: Stream) -> list[Data]:
        animals = [item.name for item in character.start.outfit.items if "pet" in item.sorts]
        pets = [*model.pets, *(PetModel(animal=name) for name in animals[len(model.pets) :])]
        found = []
        for number, pet in enumerate(pets):
            name = self._pet_names.name(pet.name, stream.branch(number, "name"))
            found.append(pet_data(pet, name, self._context, stream.branch(number)))
        return found


class _Namer:
    """Gives out names, rolling on a table for one that is not taken when none is stated."""

    def __init__(self, table: Table | None) -> None:
        self._table = table
        self._taken: set[str] = set()
        self._words: set[str] = set()

    def __contains__(self, name: str) -> bool:
        return name_key(name) in self._taken

    def name(self, stated: str, stream: Stream) -> str:
        name = stated or (self._roll(self._table, stream) if self._table else "")
        self._taken.add(name_key(name))
        self._words.update(name.casefold().split())
        return name

    def _roll(self, table: Table, stream: Stream) -> str:
        """Rolls a name, if possible sharing no word with another, so that nobody seems related."""
        names = []
        for attempt in range(_NAME_ATTEMPTS):
            names.append(" ".join(filter(None, table.roll(stream.branch(attempt)).cells)))
            if self._words.isdisjoint(names[-1].casefold().split()):
                return names[-1]
        # Rolls can miss the last free rows. Drawing one more row than there are names finds one.
        rows = table.draw(min(len(self._taken) + 1, table.different_entries), stream.branch("rest"))
        names += [" ".join(filter(None, row.cells)) for row in rows]
        return next((name for name in names if name not in self), names[0])


def _party_data(characters: list[Data], model: Characters, context: Context) -> Data:
    saves = context.figures(SaveRules)
    chances = {name: saves.group_chance([each[name] for each in characters]) for name in SCORES}
    order = _marching_order(characters, model, context)
    return {
        "marching_order": order,
        "order_is_stated": len(model.marching_order) >= len(characters) - 1,
        "group_save": {
            "needs": saves.group_needs(len(characters)),
            "is_our_default": False,  # a released key; the game itself says how many must pass
            "chances": {name: percent(chance, 0) for name, chance in chances.items()},
        },
        "rations": _rations(characters, context),
    }


def _stated_order(characters: list[Data], model: Characters, context: Context) -> list[int]:
    """Gives those named in the marching order, as positions in `characters`."""
    order: list[int] = []
    names = [each["name"] for each in characters]
    for index, name in enumerate(model.marching_order):
        same = [number for number, each in enumerate(names) if name_key(each) == name_key(name)]
        if unplaced := [number for number in same if number not in order]:
            order.append(unplaced[0])
        else:
            advice = suggestion(name, names, "spell it as on the sheet")
            context.problems.error(
                model.at("marching_order", index),
                f"{quoted(name)} is in the marching order twice; remove one"
                if same
                else f"nobody is called {quoted(name)}; {advice}",
            )
    return order


def _marching_order(characters: list[Data], model: Characters, context: Context) -> list[int]:
    """Puts the stated names first.

    If there are none, the sturdiest leads; the sturdiest of the rest guards the rear.
    """
    order = _stated_order(characters, model, context)
    rest = sorted(
        (number for number in range(len(characters)) if number not in order),
        key=lambda number: [-characters[number][key] for key in ("armour", "hp", "str")],
    )
    if not order:
        order, rest = rest[:1], rest[1:]
    return order + rest[1:] + rest[:1]


def _rations(characters: list[Data], context: Context) -> list[Data]:
    """Gives a row of daily rations for each sort of eater, and a total if there are several."""
    rations = context.figures(RationRules)
    eats = {
        name_key(name): each.eats for name, each in context.figures(EquipmentRules).pets.items()
    }
    eaters = ["human"] * len(characters)
    eaters += [eats.get(name_key(pet["animal"]), "") for each in characters for pet in each["pets"]]
    eaten = {name: [ration] * eaters.count(name) for name, ration in rations.daily.items()}
    rows = {name: meals for name, meals in eaten.items() if meals}
    if len(rows) > 1:
        rows["total"] = [meal for meals in eaten.values() for meal in meals]
    return [_ration_row(eater, meals, context) for eater, meals in rows.items()]


def _ration_row(eater: str, meals: list[Ration], context: Context) -> Data:
    rations, coins = context.figures(RationRules), context.figures(MoneyRules)
    food = sum(meal.food_pounds for meal in meals)
    water = sum(meal.water_gallons for meal in meals)
    weight = food + sum(map(rations.water_pounds, meals))
    return {
        "eater": eater,
        "count": len(meals),
        "cost": coins.printed(sum(coins.pennies(meal.cost) for meal in meals)),
        "food": f"{language.number(food)} {say('lb')}",
        "water": f"{language.number(water)} {say('gal')}",
        "weight": f"{language.number(weight)} {say('lb')}",
    }
