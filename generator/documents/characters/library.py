"""The Features, Gifts, Backgrounds, spells and gear in force: the user's, then the bundled."""

from typing import TypeVar

from generator.documents.characters.items import item_of, pet_item
from generator.documents.characters.model import ItemModel
from generator.documents.context import Context
from generator.names import quoted, suggestion
from generator.rules.rpg import advancement, creation, equipment, load, money
from generator.rules.rpg.characters.options import Background, Feature, Gift, Spell
from generator.rules.rpg.characters.rulebook import Rulebook
from generator.sources.nodes import Mapping, Node, Scalar
from generator.sources.reader import read
from generator.sources.shelf import Shelf

Definition = TypeVar("Definition")


class Library:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.features = self._shelf("features", "Feature", Feature)
        self.gifts = self._shelf("gifts", "Gift", Gift)
        self.backgrounds = self._shelf("backgrounds", "Background", Background)
        self.spells = self._shelf("spells", "spell", Spell)
        self.gear = self._shelf("gear", "item", ItemModel)
        rules, coins = context.figures(equipment.Figures), context.figures(money.Figures)
        pets = [
            pet_item(name, coins.pennies(animal.price) if animal.price else None)
            for name, animal in rules.pets.items()
        ]
        self.book = Rulebook(
            creation=context.figures(creation.Figures),
            advancement=context.figures(advancement.Figures),
            equipment=rules,
            money=coins,
            most_bulky=context.figures(load.Figures).bulky_items,
            features=_all(self.features),
            gifts=_all(self.gifts),
            backgrounds=_all(self.backgrounds),
            spells=_all(self.spells),
            items=[item_of(model, context) for model in _all(self.gear)] + pets,
        )
        if not self.book.backgrounds:  # every one was replaced by a faulty one
            context.problems.stop_if_errors()
        for feature in self.book.features:
            self._check_wants(feature)

    def _shelf(self, key: str, noun: str, model: type[Definition]) -> Shelf[Definition]:
        problems = self._context.problems
        named = []
        for node in self._context.source.items_under(key, "itdr/characters/*.yaml"):
            if name := _name(node):
                named.append((name, node))
            elif not isinstance(node, Scalar):
                read(model, node, problems, key)  # to report what it lacks
        return Shelf(noun, named, lambda node: read(model, node, problems, key), problems)

    def _check_wants(self, feature: Feature) -> None:
        for want in (*feature.needs, *feature.buys, *feature.shuns):
            if not self.book.items_for(want):
                known = {word for item in self.book.items for word in (item.name, *item.sorts)}
                self._context.problems.error(
                    self.features.place_of(feature.name),
                    f"{quoted(feature.name)} names {quoted(want)}, but no item is that; "
                    + suggestion(want, sorted(known), "define it under `gear`"),
                )
        for want in feature.needs:
            if {item.pennies for item in self.book.items_for(want)} == {None}:
                self._context.problems.error(
                    self.features.place_of(feature.name),
                    f"{quoted(feature.name)} needs {quoted(want)}, which nobody can buy; "
                    "give it a `price`, or list it under this Feature's `gear`",
                )


def _name(node: Node) -> str:
    if isinstance(node, Mapping):
        return node.text("name")
    return node.text if isinstance(node, Scalar) else ""


def _all(shelf: Shelf[Definition]) -> list[Definition]:
    return [found for name in shelf.names if (found := shelf.find(name, None))]
