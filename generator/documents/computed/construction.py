"""Price lists for structures and siege engines."""

from itertools import groupby, zip_longest

from generator.documents.context import Context
from generator.rules.numbers import counted, listed
from generator.rules.rpg import construction, money

_WALLED = ("wood", "stone")


def _title(name: str, structure: construction.Structure) -> str:
    name = name[:1].upper() + name[1:]
    return f"{name}, {structure.measure}" if structure.measure else name


def _is_walled(structure: construction.Structure) -> bool:
    return set(structure.prices) <= set(_WALLED)


def buildings(context: Context) -> list[list[object]]:
    return [
        [_title(name, structure), *map(structure.prices.get, _WALLED), structure.engines or None]
        for name, structure in context.figures(construction.Figures).structures.items()
        if _is_walled(structure)
    ]


def other_works(context: Context) -> list[list[object]]:
    coins = context.figures(money.Figures)
    return [
        [
            _title(name, structure),
            ", ".join(
                f"{material}\N{NO-BREAK SPACE}{coins.text(coins.pennies(price))}"
                for material, price in structure.prices.items()
            ),
        ]
        for name, structure in context.figures(construction.Figures).structures.items()
        if not _is_walled(structure)
    ]


def shots(context: Context) -> list[list[object]]:
    coins = context.figures(money.Figures)
    return [
        [
            name[:1].upper() + name[1:] if index == 0 else "",
            engine.price if index == 0 else "",
            f"{ammo} {coins.text(coins.pennies(shot.price))}",
            shot.hit,
        ]
        for name, engine in context.figures(construction.Figures).engines.items()
        for index, (ammo, shot) in enumerate(engine.ammo.items())
    ]


def reloading(context: Context) -> str:
    """Such as `1 turn (crew of 2) or 2 turns (crew of 1)`."""
    rules = context.figures(construction.Figures)
    fewest_hands = (
        (turns, min(hands))
        for turns, hands in groupby(range(rules.engine_crew, 0, -1), rules.reload_turns)
    )
    crews = [f"{counted(turns, 'turn')} (crew of {hands})" for turns, hands in fewest_hands]
    return listed(crews, "or")


def toughness(context: Context) -> list[list[object]]:
    rules = context.figures(construction.Figures)
    sizes = [
        [f"{size.capitalize()} ({hp.example})" if hp.example else size.capitalize(), hp]
        for size, hp in rules.hp.items()
    ]
    materials = [[material.capitalize(), armour] for material, armour in rules.armour.items()]
    return [
        [*size, *material] for size, material in zip_longest(sizes, materials, fillvalue=["", ""])
    ]


def small_ship(context: Context) -> dict[str, int]:
    """The least of the huge things, in wood of middling thickness."""
    rules = context.figures(construction.Figures)
    wood = rules.armour["wood"]
    return {"hp": rules.hp["huge"].least, "armour": (wood.least + wood.most) // 2}
