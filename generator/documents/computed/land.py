"""A day's travel by land, for each terrain and way of going."""

from fractions import Fraction

from generator.documents.context import Context
from generator.documents.sections.filling import Rows, capitalised
from generator.names import name_key
from generator.rules.numbers import number_text, signed_text
from generator.rules.rpg import land, travel


def terrains(context: Context) -> Rows:
    grid = context.figures(travel.Figures)
    return [
        [capitalised(name), ", ".join(terrain.examples), terrain.miles, grid.tiles(terrain.miles)]
        for name, terrain in context.figures(land.Figures).terrains.items()
    ]


def mounts(context: Context) -> Rows:
    grid = context.figures(travel.Figures)
    return [
        [capitalised(name), mount.tons, grid.pounds(mount.tons), mount.riders, mount.price]
        for name, mount in context.figures(land.Figures).mounts.items()
    ]


def riding_modifiers(context: Context) -> Rows:
    rules = context.figures(land.Figures)
    rows: Rows = [
        [f"{capitalised(name)}, {mount.at_home}", signed_text(rules.mount_at_home)]
        for name, mount in rules.mounts.items()
        if mount.at_home
    ]
    for who, key in (("Rider", "mounted"), ("Vehicle", "vehicle")):
        rows += [
            [f"{who}, {name}", signed_text(getattr(terrain, key))]
            for name, terrain in rules.terrains.items()
            if getattr(terrain, key)
        ]
    return rows


def sure_footed(context: Context) -> list[str]:
    mounts = context.figures(land.Figures).mounts
    return [name for name, mount in mounts.items() if mount.sure_footed]


def miles_a_day(context: Context) -> Rows:
    """Off the road and on it, in fair weather. Ways that go alike share a row."""
    rules = context.figures(land.Figures)
    ways: dict[str, land.Mount | land.Vehicle | None] = {
        "on foot": None,
        **rules.mounts,
        **rules.vehicles,
    }
    alike: dict[tuple[str, ...], list[str]] = {}
    for name, by in ways.items():
        cells = tuple(_day(rules, terrain, "", by) for terrain in rules.terrains)
        alike.setdefault(cells, []).append(name)
        for terrain in _homes(rules, by):
            assert isinstance(by, land.Mount)
            at_home = tuple(
                _day(rules, terrain, by.at_home, by) if other == terrain else "—"
                for other in rules.terrains
            )
            alike.setdefault(at_home, []).append(f"{name} in {by.at_home}")
    rows: Rows = [[capitalised(", ".join(names)), *cells] for cells, names in alike.items()]
    return [["Off / on road", *map(capitalised, rules.terrains)], *rows]


def _day(
    rules: land.Figures, terrain: str, country: str, by: land.Mount | land.Vehicle | None
) -> str:
    miles: list[Fraction] = [
        rules.pace(land.March(terrain, country, by, road=road)).miles for road in (False, True)
    ]
    return " / ".join(map(number_text, miles))


def _homes(rules: land.Figures, by: land.Mount | land.Vehicle | None) -> list[str]:
    """The terrains in just a part of which a mount is faster."""
    home = name_key(by.at_home) if isinstance(by, land.Mount) else ""
    return [
        name for name, terrain in rules.terrains.items() if home in map(name_key, terrain.examples)
    ]
