"""Makes several characters, so that no name repeats and adding one moves no other."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Annotated

from annotated_types import Interval

from generator.engine.streams import Stream
from generator.engine.tables import is_secret
from generator.language import say
from generator.names import name_key, quoted
from generator.sources.models import Model
from generator.sources.nodes import Mapping, Node
from generator.sources.reader import read
from generator.units.character_model import MOST_CHARACTERS
from generator.units.character_rolls import CharacterRolls, Spending
from generator.units.characters import Character, carried_totals, finished_character, slot_counts
from generator.units.recipe import Recipe, Stated
from generator.units.registry import UnitRegistry
from generator.units.sums import Sum
from generator.units.unit import Unit

_SLOT_SAMPLES = 200
_FEWEST_ATTEMPTS = 40
_ATTEMPTS_FOR_EACH_NAME = 10  # that is taken, so that the last free one is all but sure to be found


class NpcsModel(Model):
    """Any other key is one of a character, and is stated for them all."""

    SHORTHAND = "count"

    count: Annotated[int, "How many to roll.", Interval(ge=1, le=MOST_CHARACTERS)]


class Party:
    """Makes all the characters of one document."""

    def __init__(self, units: UnitRegistry) -> None:
        self.recipe = Recipe(units)
        self._problems = units.source.problems
        self._spending = Spending()
        self._taken: set[str] = set()
        self._has_run_out = False
        self._strangers = count(1)  # numbers the NPCs of a game that rolls no names

    def members(
        self, listed: list[Stated], anyone: Stated, rolled: int, stream: Stream
    ) -> list[Character]:
        """Makes those that a source lists, and then so many more of what `anyone` states.

        One with a name takes its dice from that name, and so may stand anywhere in the list.
        """
        streams, seen = [], Counter[str]()
        for each in listed:
            name = each.parts.name
            key = name_key(name.linked.text) if name else ""
            if seen[key] and name and not name.linked.inline:
                message = f"an earlier character is also called {quoted(name.linked.text)}"
                self._problems.warn(name.place, message)
            streams.append(stream.branch("listed", key, seen[key]))
            seen[key] += 1
        further = [stream.branch("rolled", number) for number in range(MOST_CHARACTERS)]
        own = {name_key(each.model.name) for each in listed if _is_named(each)}
        others = self._named([(anyone, each) for each in further[:rolled]], own)
        # One who is listed without a name avoids the names that more rolled characters would
        # get, so that raising `roll` later renames nobody.
        is_anyone_nameless = not all(map(_is_named, listed))
        order = self._order_of_names(anyone, further[rolled:]) if is_anyone_nameless else {}
        first = [self._listed(*each, order) for each in zip(listed, streams, strict=True)]
        return [finished_character(*each) for each in (*first, *others)]

    def npcs(self, node: Node, stream: Stream) -> list[Unit]:
        """Rolls what `npcs` asks for: a number, or a `count` with what they all have."""
        entries = node.entries if isinstance(node, Mapping) else []
        counts = [entry for entry in entries if name_key(entry.key.text) == "count"]
        model = read(
            NpcsModel, Mapping(counts, node.place) if entries else node, self._problems, "npcs"
        )
        stated = self.recipe.stated(Mapping([it for it in entries if it not in counts], node.place))
        if not self.recipe.game.is_rpg:
            advice = "name a game that has a `character` under `use`, or the bundled RPG as `game`"
            self._problems.error(node.place, f"there is no recipe to roll NPCs by; {advice}")
        if model is None or stated is None or not self.recipe.game.is_rpg:
            return []
        if self.recipe.game.credit:
            self.recipe.units.source.credits.add(self.recipe.game.credit)
        named = self._named([(stated, stream.branch(at)) for at in range(model.count)], set())
        units = (finished_character(*each).unit for each in named)
        return [
            replace(
                unit,
                name=unit.name or say("Stranger {number}", number=next(self._strangers)),
                values={label: text for label, text in unit.values.items() if text},
                text=stated.model.notes,
                is_secret=self._is_secret(stated),
            )
            for unit in units
        ]

    def samples(self, number: int) -> list[Character]:
        """Rolls some who are not printed. Each has the most slots that anyone is likely to have."""
        anyone = self.recipe.stated(Mapping([], self.recipe.units.source.files[0].place))
        assert anyone is not None
        varies = any(total.names or total.rolls for total in self.recipe.slots.values())
        streams = (Stream(0, "sample", at) for at in range(_SLOT_SAMPLES if varies else number))
        rolls = [self._rolls(anyone, stream) for stream in streams]
        counts = [*map(slot_counts, rolls)]
        most = {label: max(each[label] for each in counts) for label in self.recipe.slots}
        return [replace(finished_character(each, ""), slots=most) for each in rolls[:number]]

    def _is_secret(self, stated: Stated) -> bool:
        """Whether the recipe, or anything that it reads or names, comes from a secret file."""
        recipe = self.recipe
        gained = (text for each in recipe.gained_abilities for text in (each.name, each.text))
        loot = (item.name for item in stated.loot)
        texts = [it.linked for it in (*recipe.parts.texts, *stated.parts.texts, *gained, *loot)]
        sums = [*recipe.sums, *stated.stats.values(), *stated.slots.values()]
        texts += [roll for total in sums if isinstance(total, Sum) for roll in total.rolls.values()]
        is_hidden = any(is_secret(inline) for text in texts for inline in text.inline.values())
        return is_hidden or recipe.units.source.is_secret(recipe.game.stats[0].place)

    def _rolls(self, stated: Stated, stream: Stream, attempt: int = 0) -> CharacterRolls:
        return CharacterRolls(self.recipe, stated, stream, self._spending, carried_totals, attempt)

    def _attempts(
        self, stated: Stated, stream: Stream, taken: int
    ) -> Iterator[tuple[CharacterRolls, str]]:
        name = stated.parts.name or self.recipe.parts.name
        more = 0 if self._has_run_out else _ATTEMPTS_FOR_EACH_NAME * taken
        for attempt in range(_FEWEST_ATTEMPTS + more if name and name.linked.inline else 1):
            rolls = self._rolls(stated, stream, attempt)
            yield rolls, rolls.name()

    def _free(self, stated: Stated, stream: Stream, taken: set[str]) -> tuple[CharacterRolls, str]:
        """Rolls a name that is not `taken`, and takes it. With none left, one gets a number."""
        attempts = self._attempts(stated, stream, len(taken))
        found = next((each for each in attempts if name_key(each[1]) not in taken), None)
        if found is None:
            rolls = self._rolls(stated, stream)
            name = rolls.name()
            numbered = (f"{name} {number}" for number in count(2))
            found = rolls, next(each for each in numbered if name_key(each) not in taken)
            self._warn_of_too_few_names(stated)
        taken |= {name_key(found[1])} - {""}
        return found

    def _warn_of_too_few_names(self, stated: Stated) -> None:
        name = stated.parts.name or self.recipe.parts.name
        if name and name.linked.inline:
            self._has_run_out = True
            message = "there are too few names to go round, so some have a number; add more rows"
            self._problems.warn(name.place, message)

    def _named(
        self, members: list[tuple[Stated, Stream]], reserved: set[str]
    ) -> list[tuple[CharacterRolls, str]]:
        """Names them in turn. Only one who rolled a `reserved` name then has to roll again."""
        named = [self._free(*each, self._taken) for each in members]
        self._taken |= reserved
        return [
            self._free(*member, self._taken) if name_key(each[1]) in reserved else each
            for member, each in zip(members, named, strict=True)
        ]

    def _order_of_names(self, anyone: Stated, streams: list[Stream]) -> dict[str, int]:
        """Gives the names that more rolled characters would take, each with its turn."""
        order: dict[str, int] = {}
        for stream in streams:
            attempts = self._attempts(anyone, stream, len(self._taken) + len(order))
            keys = (name_key(name) for _, name in attempts)
            key = next((key for key in keys if key not in self._taken and key not in order), None)
            if not key:
                break
            order[key] = len(order)
        return order

    def _listed(
        self, stated: Stated, stream: Stream, order: dict[str, int]
    ) -> tuple[CharacterRolls, str]:
        if _is_named(stated):
            return self._rolls(stated, stream), stated.model.name
        attempts = self._attempts(stated, stream, 0)
        free = [each for each in attempts if name_key(each[1]) not in self._taken]
        if not free:
            return self._free(stated, stream, self._taken)
        found = max(free, key=lambda each: order.get(name_key(each[1]), len(order)))
        self._taken |= {name_key(found[1])} - {""}
        return found


def _is_named(stated: Stated) -> bool:
    return bool(stated.parts.name and not stated.parts.name.linked.inline)
