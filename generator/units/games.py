"""Reads a game's definition, and finds the game that a source is played in."""

import re
from dataclasses import replace
from typing import Annotated

from annotated_types import Interval

from generator import bundled, limits
from generator.document import Document
from generator.engine.formula import Formula
from generator.engine.numbers import capitalised
from generator.engine.tables import LinkedText
from generator.language import say
from generator.names import name_key, quoted, suggestion
from generator.problems import Place, Problems, SourceError, error_at
from generator.sources.files import bundled_games
from generator.sources.models import Model
from generator.sources.nodes import Mapping, Node, Scalar, Sequence, game_name, is_game, is_rpg
from generator.sources.reader import read
from generator.sources.registry import Registry
from generator.sources.source import Source
from generator.units.abilities import AbilityModel
from generator.units.character_model import RecipeModel
from generator.units.model import ExperienceModel
from generator.units.profiles import ProfileModel
from generator.units.registry import NO_GAME, UnitRegistry
from generator.units.stats import Stats, read_stat
from generator.units.sums import Link
from generator.units.unit import LEVEL, MOST_POINTS, Game, Stat
from generator.units.upgrades import UpgradeModel

Units = Annotated[
    Sequence | Mapping | str,
    "A list of units, a spreadsheet or an army list, or a `file` with rows and columns to choose.",
]
Currency = Annotated[str, "What costs are counted in, such as gc; points if left out."]

_STATLESS = Game(NO_GAME, title="", credit="", limit=None, stats=(), formula=None, picture=None)
_MOST_STATS = 24
# A stat may take the place of any other key of a unit, such as `hp` or `size`.
_RESERVED = ("unit", "name", "count", "type", "points", "abilities", "text", "values", "back")


class StatModel(Model):
    SHORTHAND = "key"

    key: Annotated[str, "The word that units and the formula use, such as move."]
    label: Annotated[str, "Its short heading on a card; made from the key if left out."] = ""
    name: Annotated[str, "Its name in full; made from the key if left out."] = ""
    about: Annotated[str, "What it means, for the game's own page."] = ""
    min: Annotated[int | None, "The least that a standard unit should have."] = None
    max: Annotated[int | None, "The most that a standard unit should have."] = None
    track: Annotated[bool, "Print a box to tick for each point of it."] = False
    icon: Annotated[str, "A bundled icon, such as sword, shield, target, boot or heart."] = ""
    default: Annotated[str, "What a unit has if it does not say."] = ""
    roll: Annotated[str, "What a new character rolls for it, such as 3d6 or d8 + grit."] = ""
    formula: Annotated[str, "How it follows from other stats, such as 10 + wits."] = ""
    signed: Annotated[bool, "Print it with its sign, as in +2."] = False


class GameModel(Document):
    id: Annotated[str, "The name that `game` refers to; the title if left out."] = ""
    credit: Annotated[str, "A line for the footer of everything printed for this game."] = ""
    picture: Annotated[str, "The game's emblem, for the backs of its cards."] = ""
    limit: Annotated[
        int | None, "The points that an army may cost.", Interval(ge=1, le=MOST_POINTS)
    ] = None
    stats: Annotated[tuple[StatModel, ...], "What every unit has a figure for."]
    points: Annotated[Formula | None, "Arithmetic on the stats' keys. A fraction rounds down."] = (
        None
    )
    abilities: Annotated[tuple[AbilityModel, ...], "Special rules that units take by name."] = ()
    profiles: Annotated[
        tuple[ProfileModel, ...], "Tables of weapons, spells and the like, whose rows `gear` takes."
    ] = ()
    upgrades: Annotated[tuple[UpgradeModel, ...], "What units may buy by name."] = ()
    character: Annotated[RecipeModel | None, "How a character is made, besides its stats."] = None
    currency: Currency = ""
    experience: Annotated[ExperienceModel | None, "The boxes for experience of each unit."] = None
    units: Units = ""
    travel: Annotated[Mapping | None, "Its rules for travel, for journeys that use it."] = None


def _unlinked(text: str, place: Place, lenient: bool) -> LinkedText:
    return LinkedText(text)


def units_of_game(source: Source, default: str, link: Link = _unlinked) -> UnitRegistry:
    """Makes the unit registry for the game that the nearest file names, or else for `default`.

    Raises SourceError if that game is unknown or faulty.
    """
    game = _game_of(source, NO_GAME if source.army_lists else default)
    stating = (file for file in (*source.files[:1], *source.army_lists) if file.text("currency"))
    if file := next(stating, None):
        game = replace(game, currency=_currency(file, source))
    return UnitRegistry(game, source, link)


def _game_of(source: Source, default: str) -> Game:
    # A used deck of no game, such as one of spells, leaves the choice open.
    files = source.files
    files = files[:1] + [file for file in files[1:] if name_key(game_name(file)) != NO_GAME]
    naming = next(filter(game_name, files), None)
    entry = naming.entry("game") if naming else None
    name = game_name(naming) if naming else default
    if name_key(name) == NO_GAME:
        return _STATLESS
    games, place = _games(source), entry.key.place if entry else None
    if name not in games:
        advice = suggestion(name, [*games.names, NO_GAME])
        advice += " (for a game of your own, name its file under `use`)"
        raise error_at(place, f"there is no game {quoted(name)}; {advice}")
    game = games.find(name, place)
    if game is None:
        raise SourceError(source.problems)
    return game


def _currency(file: Mapping, source: Source) -> str:
    node, name = file.get("currency"), file.text("currency")
    if node and len(name) > limits.CURRENCY_LETTERS:
        source.problems.error(node.place, "currency is too long; use a word or a few letters")
    return "" if name_key(name) in ("points", "pts") else name


def _games(source: Source) -> Registry[Game]:
    files = {file.place.file.resolve(): file for file in (*source.files, *bundled_games())}
    defining = [file for file in files.values() if is_game(file)]
    games = [(game_name(file), file) for file in defining]
    return Registry("game", games, lambda node: _read_game(node, source), source.problems)


def _read_game(node: Node, source: Source) -> Game | None:
    problems = source.problems
    errors = problems.error_count
    model = read(GameModel, node, problems)
    if model is None:
        return None
    stats = tuple(_stat(stat, source) for stat in model.stats)
    keys = [stat.key for stat in stats]
    for index, stat in enumerate(model.stats):
        if keys[index] in keys[:index]:
            problems.error(stat.at(), f"there is already a stat {quoted(stat.key)}; rename one")
    if not 0 < len(stats) <= _MOST_STATS:
        problems.error(model.at("stats"), f"give from 1 to {_MOST_STATS} stats, not {len(stats)}")
    for name in model.points.names if model.points and stats else ():
        if name not in keys:
            advice = suggestion(name, (stat.key for stat in model.stats))
            problems.error(model.at("points"), f"points: {quoted(name)} is not a stat; {advice}")
    recipe = model.character
    if recipe and recipe.level_up and LEVEL not in keys:
        word = say("Level")
        level = StatModel(key=LEVEL, label=word, name=word, roll="1", node=recipe.level_up)
        stats += (_stat(level, source),)
    name = game_name(model.node)
    is_ours = any(node.place.file == game.place.file for game in bundled_games())
    game = Game(
        id=name_key(name),
        title=model.title or name,
        credit=model.credit,
        limit=model.limit,
        stats=stats,
        formula=model.points,
        picture=source.picture(model.picture, model.at("picture")) if model.picture else None,
        currency=_currency(model.node, source),
        experience=model.experience.laid_over(None) if model.experience else None,
        is_bundled_wargame=is_ours and not is_rpg(model.node),
        is_rpg=is_rpg(model.node),
        recipe=recipe.node if recipe else None,
    )
    _check_defaults(model, game, source)
    _check_clashes(model, keys, problems)
    return None if problems.error_count > errors else game


def _check_clashes(model: GameModel, stat_keys: list[str], problems: Problems) -> None:
    upgrades = [name_key(upgrade.name) for upgrade in model.upgrades]
    for index, upgrade in enumerate(model.upgrades):
        if upgrades[index] in upgrades[:index]:
            message = f"there is already an upgrade {quoted(upgrade.name)}; rename one"
            problems.error(upgrade.at(), message)
    # A frozen character could not state these, since the word would be read as the stat.
    for key in ("gear", "lines", "symbol"):
        if model.character and model.character.states(key) and key in stat_keys:
            advice = f"give the stat another key, with `label: {key.capitalize()}`"
            problems.error(model.character.at(key), f"`{key}` is also a stat here; {advice}")


def _check_defaults(model: GameModel, game: Game, source: Source) -> None:
    for stat, typed in zip(game.stats, model.stats, strict=False):
        if stat.default:
            default = Scalar(stat.default, typed.at("default"))
            read_stat(stat, default, game, True, Stats({}, {}), source.problems)


def _stat(model: StatModel, source: Source) -> Stat:
    error, key, icon = source.problems.error, name_key(model.key), name_key(model.icon)
    if key in _RESERVED:
        error(model.at("key"), f"every unit already has {quoted(key)}; give the stat another key")
    elif not re.fullmatch(r"[^\W\d][\w-]*", key):
        error(model.at("key"), f"{quoted(model.key)} cannot be a key; use a word, such as move")
    if model.min is not None and model.max is not None and model.min > model.max:
        error(model.at("min"), f"min ({model.min}) is more than max ({model.max}); swap them")
    if icon and icon not in (icons := bundled.icon_names()):
        error(model.at("icon"), f"there is no icon {quoted(icon)}; {suggestion(icon, icons)}")
    name = capitalised(model.key.replace("_", " "))
    # In an RPG, a label such as HP is the stat's name too, unless it shortens the key.
    is_label_whole = (model.roll or model.formula) and len(model.label) >= len(key)
    if model.roll and model.formula:
        error(model.at("formula"), "a stat has a `roll` or a `formula`, not both; remove one")
    return Stat(
        key=key,
        label=model.label or name,
        name=model.name or (model.label if is_label_whole else name),
        about=model.about,
        min=model.min,
        max=model.max,
        track=model.track,
        icon=icon,
        default=model.default,
        roll=model.roll,
        formula=model.formula,
        signed=model.signed,
        place=model.at("formula" if model.formula else "roll"),
    )
