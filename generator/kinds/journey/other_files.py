"""What a journey takes from other sources: its weather, and its party."""

from dataclasses import replace

from generator.engine.almanac import Almanac
from generator.engine.numbers import listed
from generator.kinds import find_kind
from generator.kinds.calendar import read_day, with_events
from generator.kinds.journey.model import JourneyModel
from generator.kinds.kind import Context
from generator.kinds.weather import (
    Pin,
    WeatherModel,
    WeatherSetup,
    pinned_days,
    read_weather_setup,
)
from generator.language import spoken
from generator.names import name_key, quoted
from generator.problems import Problems
from generator.sources.nodes import Mapping
from generator.sources.source import is_secret
from generator.sources.words import language_of
from generator.tables.texts import with_rolls_made

_THE_FILES_KEYS = (
    "calendar", "hemisphere", "show", "climate", "regions", "climates", "skies", "latitude",
    "longest_day", "solstice",
)  # fmt: skip


def read_weather(
    model: JourneyModel, plays_bundled_game: bool, context: Context
) -> WeatherSetup | None:
    """Reads the journey's weather, from its own keys or from the file that it names."""
    if model.weather and "." not in model.weather:
        message = "weather takes a file's name, with its ending; for a climate, write"
        context.problems.error(model.at("weather"), f"{message} climate: {model.weather}")
        return None
    if model.weather:
        setup = _weather_of_file(model, context)
    else:
        _warn_of_used_weather(model, context)
        setup = read_weather_setup(model, context, plays_bundled_game)
    if setup is None:
        return None
    if plays_bundled_game:  # then bad weather costs miles, whatever its own calendar shows
        return setup if "miles" in setup.show else replace(setup, show=[*setup.show, "miles"])
    return replace(setup, show=[it for it in setup.show if it not in ("miles", "sails")])


def _weather_of_file(model: JourneyModel, context: Context) -> WeatherSetup | None:
    problems, name = context.problems, quoted(model.weather)
    _refuse_the_files_keys(model, problems)
    found = context.read_other(model.weather, model.at("weather"), "weather", WeatherModel)
    if found is None:
        return None
    theirs, their_context = found
    if (language := language_of(their_context.source)).base not in ("en", spoken().base):
        message = f"{name} has words that only its own language knows"
        problems.warn(model.at("weather"), f"{message}; add `language: {language.code}` here too")
    if theirs.secret:
        theirs = replace(theirs, events=tuple(replace(it, secret=True) for it in theirs.events))
    setup = read_weather_setup(theirs, their_context)
    if setup is None:
        return None
    if not model.states("seed"):
        context.seed = their_context.seed
    rules = theirs.rules.entries if theirs.rules else []
    topics = [it.key.text for it in rules if name_key(it.key.text) != "weather"]
    if topics and not any(file.get("rules") for file in context.source.files):
        message = f"{name} changes the rules for {listed(topics)}"
        problems.warn(model.at("weather"), f"{message}; to travel by those, `use` it as well")
    almanac = _with_texts_rolled(setup.almanac, their_context)
    calendar = almanac.calendar
    start = (
        read_day(model, "start", calendar, problems, setup.start) if model.start else setup.start
    )
    if start is None:
        return None
    return replace(
        setup,
        almanac=with_events(almanac, model.events, problems),
        start=start,
        pinned_days=pinned_days(model.pins, calendar, start, problems),
    ).with_daily(model, context)


def _refuse_the_files_keys(model: JourneyModel, problems: Problems) -> None:
    name = quoted(model.weather)
    for key in filter(model.states, _THE_FILES_KEYS):
        problems.error(model.at(key), f"`{key}` comes from {name}; state it there, not here")
    for pin in model.pins:
        if not any(map(pin.states, pin.FIXES)):
            problems.error(
                pin.at(), f"this pin records nothing; give it {listed([*pin.RECORDS], 'or')}"
            )
        for key in filter(pin.states, (*Pin.FIXES, "region")):
            advice = "pin it there by its `date`, so that the calendar shows it too"
            problems.error(pin.at(key), f"the weather comes from {name}; {advice}")


def _with_texts_rolled(almanac: Almanac, context: Context) -> Almanac:
    """Makes the rolls in events' names with the tables and seed of the file that they come from."""
    data = {"events": [{"name": it.name, "secret": it.secret} for it in almanac.events]}
    rolled = zip(almanac.events, with_rolls_made(data, context.text_rolls)["events"], strict=True)
    return replace(almanac, events=tuple(it._replace(name=new["name"]) for it, new in rolled))


def _warn_of_used_weather(model: JourneyModel, context: Context) -> None:
    """Warns if a weather calendar under `use` has other weather, since `use` takes no settings."""

    def settings(file: Mapping) -> list[str]:
        stated = (
            file.text("seed") or "1",
            file.text("climate") or "temperate",
            file.text("hemisphere") or "north",
        )
        return [name_key(it) for it in stated]

    for file in context.source.files[1:]:
        if name_key(file.text("kind")) != "weather":
            continue
        has_more = any(
            not model.states(key) and file.get(key) for key in ("pins", "regions", "climate")
        )
        if has_more or settings(file) != settings(model.node):
            name = file.place.file.name
            context.problems.warn(
                model.at("use"),
                f"this journey rolls other weather than {quoted(name)}, since `use` takes only its "
                f"tables and climates; to have the same weather, write weather: {name}",
            )


def read_travellers(model: JourneyModel, context: Context) -> tuple[list[str], bool]:
    """Gives the party's names in marching order, and whether the players may see them."""
    kind, place = find_kind("characters"), model.at("party")
    found = context.read_other(model.party.file, place, "characters", kind.model)
    if found is None:
        return [], False
    errors = context.problems.error_count
    data = kind.compose(*found).referee
    characters = data.get("characters", [])
    if not characters and context.problems.error_count == errors:
        message = f"{quoted(model.party.file)} has no characters; list or `roll` some there"
        context.problems.error(place, message)
    order = data["party"]["marching_order"] if characters else []
    return [characters[index]["name"] for index in order], not is_secret(found[0].node)
