"""Reads what a source states about one character, and refuses what no rule allows."""

from dataclasses import replace
from difflib import get_close_matches

from generator.documents.characters.items import item_of, pet_item
from generator.documents.characters.library import Library
from generator.documents.characters.model import CharacterModel, Characters, ItemModel
from generator.documents.context import Context
from generator.documents.lookup import look_up
from generator.names import name_key, quoted
from generator.rules.rpg.characters.items import Item
from generator.rules.rpg.characters.options import Feature, Gift, Spell
from generator.rules.rpg.characters.wishes import Wishes
from generator.rules.rpg.creation import SCORES, Method, Scores


class Stated:
    def __init__(self, document: Characters, library: Library, context: Context) -> None:
        self._document, self._library, self._context = document, library, context
        self._book, self._problems = library.book, context.problems

    def method(self, model: CharacterModel) -> tuple[str, Method]:
        owner = model if model.method else self._document
        methods = self._book.creation.methods
        name = look_up("method", owner.method, methods, owner.at("method"), self._problems)
        return (name, methods[name]) if name else next(iter(methods.items()))

    def wishes(self, model: CharacterModel, method: Method) -> Wishes:
        features = self._features(model)
        backgrounds, background = self._library.backgrounds, model.background
        return Wishes(
            method=method,
            level=self._level(model, method, len(features)),
            fortune=self._document.fortune,
            scores=self._scores(model),
            hp=model.hp,
            features=features,
            background=backgrounds.find(background, model.at("background")) if background else None,
            gear=[self._item(item) for item in model.gear],
            pets=[pet_item(pet.animal) for pet in model.pets],
            gifts=self._gifts(model),
            fields=list(model.fields),
            spells=[self._spell(spell) for spell in model.spells],
        )

    def _level(self, model: CharacterModel, method: Method, features: int) -> int:
        owner = self._document if model.level is None else model
        level = method.level if owner.level is None else owner.level
        top = max(len(self._book.advancement.levels), 1)
        if not method.level <= level <= top:
            advice = "; level 0 is for `method: mundane`" if level == 0 else ""
            self._problems.error(
                owner.at("level"),
                f"level must be from {method.level} to {top}, not {level}{advice}",
            )
            return min(max(level, features, method.level), top)
        most = top if model.level is None else level
        if features > most:
            self._problems.error(
                model.at("features"),
                f"a character has one Feature a level, so {most} at level {most}, not {features}; "
                + ("remove some" if features > top else "remove some, or raise `level`"),
            )
        return min(max(level, features), top)

    def _scores(self, model: CharacterModel) -> Scores:
        lowest, highest = self._book.creation.lowest_score, self._book.advancement.highest_score
        scores = {}
        for name, score in zip(SCORES, (model.str_, model.dex, model.wil), strict=True):
            if score is not None and lowest <= score <= highest:
                scores[name] = score
            elif score is not None:
                self._problems.error(
                    model.at(name), f"{name} must be from {lowest} to {highest}, not {score}"
                )
        return scores

    def _features(self, model: CharacterModel) -> list[Feature]:
        features: list[Feature] = []
        for index, name in enumerate(model.features):
            place = model.at("features", index)
            feature = self._library.features.find(name, place)
            if feature and feature in features and not feature.repeatable:
                self._problems.error(
                    place, f"{quoted(feature.name)} can be taken only once; choose another Feature"
                )
            elif feature:
                features.append(feature)
        return features

    def _gifts(self, model: CharacterModel) -> list[Gift]:
        gifts: list[Gift] = []
        for index, name in enumerate(model.gifts):
            gift = self._library.gifts.find(name, model.at("gifts", index))
            if gift in gifts:
                self._problems.error(
                    model.at("gifts", index), f"{quoted(name)} is here twice; choose another Gift"
                )
            elif gift:
                gifts.append(gift)
        return gifts

    def _spell(self, spell: Spell) -> Spell:
        shelf = self._library.spells
        is_bare = not spell.text and spell.circle == 1
        return (is_bare and spell.name in shelf and shelf.find(spell.name, None)) or spell

    def _item(self, model: ItemModel) -> Item:
        """A known item, with whatever else is stated laid over it; any other is kept as typed."""
        shelf = self._library.gear
        if model.name in shelf and (known := shelf.find(model.name, None)):
            keys = [key for key in vars(model) if key != "name" and model.states(key)]
            changes = {key: getattr(model, key) for key in keys}
            return item_of(replace(known, node=model.node, **changes), self._context)
        item = item_of(model, self._context)
        arms = {name_key(e.name): e.name for e in self._book.items if e.damage or e.armour}
        near = get_close_matches(name_key(model.name)[:80], arms, n=1, cutoff=0.8)
        if near and not item.sorts and not item.armour:
            self._problems.warn(
                model.at(),
                f"{quoted(model.name)} is printed as plain gear; did you mean "
                f"{quoted(arms[near[0]])}? If not, give it a `type`",
            )
        return item
