"""Imports calendars from Fantasy Calendar (fantasy-calendar.com)."""

from fractions import Fraction

from generator.engine.almanac import Moon
from generator.problems import Problems
from generator.sources.importers.calendars import is_on, moon, number, texts, year_keys
from generator.sources.importers.fantasy_events import Events
from generator.sources.importers.fantasy_seasons import Seasons
from generator.sources.importers.fantasy_secrets import Hiding
from generator.sources.importers.fantasy_years import FantasyYears, name_of
from generator.sources.importers.trees import keyed, left_out, part, parts
from generator.sources.nodes import Mapping

# We name a phase on the first day from its moment on. The tool rounds the moon's age, mostly to
# the nearest phase, so its moons are that much earlier.
_EARLIER = {"floor": Fraction(0), "ceil": Fraction(999_999, 1_000_000)}


def read_fantasy_calendar(file: Mapping, title: str, problems: Problems) -> Mapping:
    years = FantasyYears(file, problems)
    static, first = years.static, years.current[0].number
    spans = parts(part(static, "year_data"), "timespans")
    _warn_of_unsupported(static, spans, problems)
    hiding, seasons, nodes = Hiding(file), Seasons(years), parts(static, "moons")
    moons = [_moon(node, at, years, hiding, problems) for at, node in enumerate(nodes)]
    return keyed(
        file.place,
        {
            "kind": "calendar",
            "id": file.place.file.stem,
            "title": name_of(file, title),
            **year_keys(years.calendar, spans, file.place),
            "seasons": seasons.nodes(problems),
            "moons": [
                moon(it.name, it.cycle, it.new_on - first, node.place, it.secret)
                for it, node in zip(moons, nodes, strict=True)
            ],
            "events": Events(file, years, seasons, moons).nodes(problems),
        },
    )


def _moon(node: Mapping, at: int, years: FantasyYears, hiding: Hiding, problems: Problems) -> Moon:
    name, cycle = name_of(node, f"Moon {at + 1}"), number(node, "cycle")
    shift = number(node, "shift") - _EARLIER.get(node.text("cycle_rounding"), Fraction(1, 2))
    if is_on(node, "custom_phase"):
        left_out("phases set by hand", [name], node.place, problems)
        phases = node.text("custom_cycle").replace(" ", "").split(",")
        cycle, shift = Fraction(len(phases)), Fraction(phases.index("0") if "0" in phases else 0)
    return Moon(name, cycle, years.epoch_zero + shift, hiding.hides_moon(node))


def _warn_of_unsupported(static: Mapping, spans: list[Mapping], problems: Problems) -> None:
    cycles = parts(part(static, "cycles"), "data")
    for what, nodes in (
        ("eras", parts(static, "eras")),
        ("locations and their weather", parts(part(static, "seasons"), "locations")),
        ("the weeks that months have of their own", [it for it in spans if texts(it, "week")]),
        ("cycles", cycles),
    ):
        names = (name_of(node, ", ".join(texts(node, "names"))) for node in nodes)
        left_out(what, names, nodes[0].place if nodes else static.place, problems)
    if is_on(part(static, "clock"), "enabled"):
        problems.warn(part(static, "clock").place, "the clock is not carried over")
    if is_on(settings := part(static, "seasons", "global_settings"), "enable_weather"):
        problems.warn(settings.place, "its weather is not carried over; `kind: weather` rolls ours")
