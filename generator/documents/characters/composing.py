"""From the source to the data of every sheet."""

from generator.documents.characters.checks import check
from generator.documents.characters.legend import legend_data
from generator.documents.characters.library import Library
from generator.documents.characters.model import (
    MOST_CHARACTERS,
    CharacterModel,
    Characters,
    PetModel,
)
from generator.documents.characters.naming import Namer
from generator.documents.characters.party import party_data
from generator.documents.characters.pets import pet_data
from generator.documents.characters.sheet import sheet_data
from generator.documents.characters.stated import Stated
from generator.documents.characters.working import working
from generator.documents.common import Copies, Data
from generator.documents.context import Context
from generator.documents.markdown_pictures import markdown_pictures
from generator.names import quoted
from generator.papers import PAPER_SIZES
from generator.rules.rpg.characters.making import Character, Party
from generator.rules.streams import Stream

_NARROWEST_TO_HALVE = 200  # millimetres; smaller paper is half size already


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
        library = Library(context)
        self._context, self._book = context, library.book
        self._stated = Stated(model, library, context)
        self._stated.method(CharacterModel())
        self._party = Party(library.book)
        self._names = Namer(context.tables.find(model.names, model.at("names")))
        self._pet_names = Namer(context.tables.find("pet-names", model.at()))

    def add(self, model: CharacterModel, number: int) -> Data:
        context, book = self._context, self._book
        stream = Stream(context.seed, "character", number)
        method_name, method = self._stated.method(model)
        made = self._party.add(self._stated.wishes(model, method), stream)
        check(model, made, book, context.problems)
        if model.name and model.name in self._names:
            context.problems.warn(
                model.at("name"), f"an earlier character is also called {quoted(model.name)}"
            )
        left = made.start.outfit.pennies
        pennies = book.money.pennies(model.money) if model.money else max(left, 0)
        portrait = model.portrait and context.picture(model.portrait, model.at("portrait"))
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
            "working": working(made, method_name, book, keeps_change=not model.money),
            "portrait": portrait or None,
            "notes": model.notes,
            "pictures": markdown_pictures(model.notes, model.at("notes"), context),
        }

    def _pets(self, model: CharacterModel, made: Character, stream: Stream) -> list[Data]:
        animals = [item.name for item in made.start.outfit.items if "pet" in item.sorts]
        pets = [*model.pets, *(PetModel(animal=name) for name in animals[len(model.pets) :])]
        found = []
        for number, pet in enumerate(pets):
            name = self._pet_names.name(pet.name, stream.branch(number, "name"))
            found.append(pet_data(pet, name, self._context, stream.branch(number)))
        return found
