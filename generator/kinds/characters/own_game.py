"""The sheets of a game that a user has defined, as plain data and as a frozen source."""

from typing import Any

from generator.engine.streams import Stream
from generator.kinds.characters.model import BUNDLED_GAME, BUNDLED_KEYS, Characters
from generator.kinds.kind import Context
from generator.language import term
from generator.names import name_key
from generator.plain_data import Data
from generator.problems import SourceError
from generator.sources.importers.trees import keyed, tree, with_changes
from generator.sources.nodes import (
    Entry,
    Mapping,
    Node,
    Scalar,
    game_name,
    is_blank,
    is_game,
    is_rpg,
)
from generator.tables.data import inline_roll_text
from generator.units.characters import Character, Item, rules_of, size_of
from generator.units.parties import Party
from generator.units.procedure import stat_steps
from generator.units.recipe import STATED_LINES, Recipe
from generator.units.unit import Profile, game_data, unit_data

_LINES_UNDER_A_TEXT = 2
_LONGEST_FIGURE = 9  # letters


def is_played(model: Characters, context: Context) -> bool:
    """Whether the source names such a game or, naming none, uses an RPG's file."""
    if model.game:
        return name_key(model.game) != BUNDLED_GAME
    games = filter(is_game, context.source.files)
    return any(is_rpg(file) and name_key(game_name(file)) != BUNDLED_GAME for file in games)


def _party(model: Characters, context: Context) -> tuple[Party, list[Character]]:
    for key in filter(model.states, BUNDLED_KEYS):
        context.problems.error(
            model.at(key),
            f"`{key}` is for the bundled game; yours has such things under its `character`",
        )
    if not context.units.game.stats:
        context.problems.error(model.at("game"), "characters need a game; name yours under `use`")
    context.problems.stop_if_errors()
    party = Party(context.units)
    nodes = [_with_files_keys(node, model, "level", "level_up") for node in model.characters]
    listed = [stated for node in nodes if (stated := party.recipe.stated(node))]
    anyone = party.recipe.stated(_with_files_keys(Mapping([], model.at()), model, "level"))
    if anyone is None:
        raise SourceError(context.problems)
    return party, party.members(listed, anyone, model.roll, Stream(context.seed, "character"))


def _with_files_keys(node: Node, model: Characters, *keys: str) -> Mapping:
    """Gives a character what the file says for everyone, unless they say otherwise."""
    own = node if isinstance(node, Mapping) else keyed(node.place, {"name": node})
    shared = {key: model.node.get(key) for key in keys if is_blank(own.get(key))}
    return with_changes(own, shared) if any(shared.values()) else own


def sheets_data(model: Characters, context: Context) -> Data:
    party, members = _party(model, context)
    context.problems.stop_if_errors()
    recipe, game = party.recipe, context.units.game
    if game.credit:
        context.source.credits.add(game.credit)
    return {
        "game": game_data(game),
        "characters": [_character_data(each, recipe, context) for each in members],
        "blank_sheet": _blank_sheet(party, context),
        "how_to_play": recipe.model.how_to_play,
    }


def _character_data(character: Character, recipe: Recipe, context: Context) -> Data:
    stated = character.stated
    data = unit_data(character.unit, 1, recipe.game)
    figures = {stat["key"]: stat for stat in data["stats"]}
    data["stats"] = [
        figures.get(stat.key, {"key": stat.key, "label": stat.label, "icon": stat.icon})
        for stat in recipe.game.stats
    ]
    for stat in data["stats"]:
        stat |= {"value": stat.get("value"), "text": stat.get("text", "")}
        stat["current"] = stated.current.get(stat["key"])
    counts = stated.parts.line_counts | recipe.parts.line_counts
    notes = stated.model.notes
    return data | {
        **_inventory(character, recipe),
        "lines": [
            {
                "label": term(heading, "lines"),
                "count": counts[heading] or _LINES_UNDER_A_TEXT,
                "texts": [*filter(None, character.writing.get(heading, ()))],
            }
            for heading in (recipe.parts.line_counts | counts)
        ],
        "gains": character.gains,
        "notes": notes,
        "pictures": context.source.markdown_pictures(notes, stated.model.at("notes")),
    }


def _inventory(character: Character, recipe: Recipe) -> Data:
    """Packs the items in turn. If one finds no room, all are packed again, the largest first."""
    counts = character.slots
    items = sorted(character.items, key=lambda item: not item.slot)
    sizes = [size_of(item, recipe) if counts else 0 for item in items]

    def packed(order: list[int]) -> dict[int, str] | None:
        """Puts each item in its own slots, or else in the largest group that has room."""
        free, homes = dict(counts), {}
        for at in order:
            choices = sorted(counts, key=lambda label: (label != items[at].slot, -counts[label]))
            label = next((label for label in choices if free[label] >= sizes[at]), None)
            if label is None:
                return None
            free[label] -= sizes[at]
            homes[at] = label
        return homes

    homes: dict[int, str] = {}
    for new in (at for at, size in enumerate(sizes) if size):
        order = [*homes, new]
        if sum(sizes[at] for at in order) <= sum(counts.values()):
            largest_first = sorted(order, key=lambda at: (not items[at].slot, -sizes[at]))
            homes = packed(order) or packed(largest_first) or homes
    placed: dict[str, list[Data]] = {label: [] for label in counts}
    for at in sorted(homes):
        placed[homes[at]].append({"name": items[at].text, "size": sizes[at]})
    others = [(item.text, sizes[at]) for at, item in enumerate(items) if at not in homes]
    return {
        "slots": [{"label": it, "count": counts[it], "gear": placed[it]} for it in counts],
        "loose_gear": [text for text, size in others if not size],
        "excess_gear": [text for text, size in others if size],
    }


def _blank_sheet(party: Party, context: Context) -> Data:
    """Gives what an empty sheet has room for. No seed of the user's is drawn on."""
    recipe = party.recipe
    first = _character_data(party.samples(1)[0], recipe, context)
    return {
        "counters": [it["label"] for it in first["values"] if is_count(it["text"])],
        "values": [it["label"] for it in first["values"]],
        "slots": [each | {"gear": []} for each in first["slots"]],
        "lines": [each | {"texts": []} for each in first["lines"]],
        "profiles": [
            {
                "title": table.title,
                "columns": table.columns,
                "has_words": [_has_words(table, at) for at in range(len(table.columns))],
                "rows": [],
            }
            for table in recipe.units.known.armoury.profiles
        ],
        "has_abilities": bool(recipe.parts.abilities or recipe.gained_abilities),
        "making": stat_steps(recipe, inline_roll_text),
    }


def _has_words(table: Profile, column: int) -> bool:
    cells = [row.cells[column] for row in table.rows if row.cells[column]]
    return not cells or any(len(cell) > _LONGEST_FIGURE for cell in cells)


def is_count(text: str) -> bool:
    """Whether a value is a number, such as of coins, that play may change."""
    return text.replace(",", "").isdecimal() and len(text) < 8


def frozen_characters(model: Characters, context: Context) -> list[Node]:
    party, members = _party(model, context)
    return [_frozen(each, party.recipe) for each in members]


def _frozen(character: Character, recipe: Recipe) -> Node:
    """States all but the formulas, which go on following the stats and the gear."""
    unit, stated, typed = character.unit, character.stated, character.stated.model.node
    stats = (stat.key for stat in recipe.game.stats if not stat.formula or stat.key in stated.stats)
    keys: dict[str, Any] = {"name": unit.name} if unit.name else {}
    keys |= {key: unit.printed_stats[key] for key in stats if key in unit.printed_stats}
    slots = recipe.slots | stated.slots
    rolled_slots = [label for label, it in slots.items() if it.rolls or label in stated.slots]
    parts: dict[str, tuple[object, object]] = {
        "symbol": (unit.symbol, recipe.parts.symbol or stated.parts.symbol),
        "values": (unit.values, unit.values),
        "gear": ([*map(_item_source, character.items)], character.items or recipe.parts.gear),
        "abilities": (
            [
                each.name
                if each.text == rules_of(each.name, recipe)
                else {"name": each.name, "text": each.text}
                for each in unit.abilities
            ],
            unit.abilities or recipe.parts.abilities or recipe.gained_abilities,
        ),
        "slot_counts": ({label: character.slots[label] for label in rolled_slots}, rolled_slots),
    }
    taken = {stat.key for stat in recipe.game.stats}
    if "gear" in taken:  # then all that they carry is loot
        parts["loot"] = parts["gear"]
    lines = dict(character.writing)
    for heading in (it for it in character.writing if name_key(it) in {*STATED_LINES} - taken):
        parts[name_key(heading)] = (lines.pop(heading), True)
    parts["lines"] = (lines, lines)
    keys |= {key: it for key, (it, is_needed) in parts.items() if is_needed and key not in taken}
    kept = (key for key in ("current", "portrait", "notes") if key not in taken)
    entries = [_entry(key, value, typed) for key, value in keys.items()]
    return Mapping([*entries, *filter(None, map(typed.entry, kept))], typed.place)


def _entry(key: str, value: Any, typed: Mapping) -> Entry:
    """Makes an entry at the line where it was typed, so that a comment there stays with it."""
    place = earlier.key.place if (earlier := typed.entry(key)) else typed.place
    if isinstance(value, dict):  # with its empty values too, which must not be rolled again
        entries = [Entry(Scalar(label, place), tree(each, place)) for label, each in value.items()]
        return Entry(Scalar(key, place), Mapping(entries, place))
    return Entry(Scalar(key, place), tree(value, place))


def _item_source(item: Item) -> Node:
    return tree({"name": item.text, "slot": item.slot} if item.slot else item.text, item.place)
