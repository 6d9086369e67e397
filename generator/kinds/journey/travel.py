"""A user's own rules for travel, and what they make of each leg, whichever game is played."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from typing import Any, ClassVar

from generator.engine.climates import Region
from generator.engine.legs import Leg, Modifier
from generator.engine.pace import Pace
from generator.engine.weather import ASPECTS, SEVERITIES
from generator.games.figures import read_figures
from generator.games.itdr.travel import TravelRules
from generator.kinds.journey.distances import Length, Units
from generator.kinds.journey.encounters import Watch, WatchReader
from generator.kinds.journey.model import (
    JourneyModel,
    JourneyPin,
    LegModel,
    ModifierModel,
    TerrainModel,
    TravelModel,
    WeatherEffectModel,
)
from generator.kinds.kind import Context
from generator.kinds.weather import WeatherSetup
from generator.language import ENGLISH, is_term, say, speaking, term
from generator.names import name_key, quoted, suggestion
from generator.plain_data import Data
from generator.problems import Problems
from generator.sources.nodes import Mapping, Node, overlaid
from generator.sources.reader import read
from generator.sources.registry import spelled

# A leg's switches that stand for the modifier of the same name, under a user's own pace.
SWITCHES = ("road", "guide", "unfamiliar", "forced_march", "large_group", "encumbered")

_UNITS = ("miles", "km", "hexes")
_MOST_ENTRIES = 100
_MOST_MODIFIERS = 12  # on one leg


@dataclass(frozen=True)
class PlannedLeg(ABC):
    """One leg as the source wrote it and as the rules travel it, with what the pages show."""

    # The reasons in a day's sum that a dicepress default decides.
    DEFAULTS: ClassVar[tuple[str, ...]] = ()

    source: LegModel
    leg: Leg
    name: str  # of the means of travel
    terrain: str  # the bundled game's class of it
    country: str  # such as swamp
    watches: list[Watch]

    @property
    def is_by_default(self) -> bool:
        """Whether a dicepress default decides every day's distance."""
        return False

    @property
    @abstractmethod
    def details(self) -> Data:
        """Gives what the route says of it, besides its length and pace."""


def read_travel_rules(context: Context) -> TravelModel:
    """Reads `travel`. The source's own is laid over those of the files that it uses."""
    found = (file.get("travel") for file in reversed(context.source.files))
    nodes: list[Node] = [node for node in found if isinstance(node, Mapping)]
    model = (
        read(TravelModel, reduce(overlaid, nodes), context.problems, "travel") if nodes else None
    )
    return model or TravelModel()


class Travel:
    """A journey's units, and its own terrains, modifiers and encounters."""

    def __init__(
        self,
        journey: JourneyModel,
        model: TravelModel,
        setup: WeatherSetup | None,
        context: Context,
    ) -> None:
        self.model, self._problems = model, context.problems
        self.is_whole = model.states("pace")  # then nothing of the bundled game applies
        self.terrains, self.modifiers = model.terrains or {}, {**(model.modifiers or {})}
        for name in (name for it in self.terrains.values() for name in it.with_ or ()):
            if not spelled(name, self.modifiers):
                self.modifiers[name] = ModifierModel()
        paces = {"foot": model.pace} if isinstance(model.pace, Length) else model.pace or {}
        figures = read_figures(TravelRules, context.source)
        self.units = self._units(journey, paces, figures.kilometres_in_a_mile)
        self.paces = {
            way: self.units.miles(pace.amount, pace.unit, model.at("pace"))
            for way, pace in paces.items()
        }
        files = (file for file in context.source.files if file.get("travel"))
        self.is_secret = any(context.source.is_secret(file.place) for file in files)
        self._watches = WatchReader(None if self.is_whole else figures, context)
        self.weather = {}
        for name, effect in (model.weather or {}).items():
            label = f"{name} weather" if name_key(name) in SEVERITIES else name
            sorts = (it for it in ("severity", *ASPECTS) if is_term(label, it))
            self.weather[name_key(name)] = self._modifier(label, effect, next(sorts, ""))
            if setup and not setup.knows(name):
                self._problems.warn(
                    effect.at(),
                    f"no weather is called {quoted(name)}, so this does nothing; name a sky or a "
                    "wind as its table does, or harsh or extreme",
                )
        if self.weather and setup and not {*setup.show} & {*ASPECTS}:
            advice = "give it a `climate`, or name a file under `weather`"
            self._problems.warn(model.at("weather"), f"this journey has no weather; {advice}")
        self._check()
        if model.credit:
            context.source.credits.add(model.credit)

    def _units(
        self, journey: JourneyModel, paces: dict[str, Length], kilometres: Fraction
    ) -> Units:
        holder = journey if journey.hex else self.model
        pace_with_unit = next((it for it in paces.values() if it.unit), None)
        of_pace = pace_with_unit.unit if pace_with_unit else "miles"
        width = holder.hex
        if width and width.unit not in {"", "miles", "km", of_pace} - {"hexes"}:
            width = Length(width.amount, "")
            message = "give a hex's width in miles or km, like hex: 6 miles"
            self._problems.error(holder.at("hex"), message)
        written = {
            (_length_of(leg) or Length(Fraction(1), "")).unit or of_pace for leg in journey.legs
        }
        stated = "km" if journey.distances == "kilometres" else journey.distances
        printed = stated or (written.pop() if len(written) == 1 else "miles")
        if paces and printed != "miles" and not any(pace.unit for pace in paces.values()):
            self._problems.error(self.model.at("pace"), f"give the pace its unit, like 3 {printed}")
        typed = pace_with_unit.typed_unit if pace_with_unit else ""
        units = Units(width, kilometres, printed, of_pace, typed, self._problems)
        if stated:
            units.miles(Fraction(1), stated, journey.at("distances"))  # reports one of no size
        return units

    def _check(self) -> None:
        model, problems = self.model, self._problems
        for key in ("pace", "terrains", "modifiers", "weather"):
            if isinstance(entries := getattr(model, key), dict) and len(entries) > _MOST_ENTRIES:
                problems.error(model.at(key), f"{key} takes {_MOST_ENTRIES} at most")
        if model.pace == {} and not problems.error_count:
            problems.error(model.at("pace"), "pace is empty; write it like pace: 24 miles")
        if model.states("rest_after") and not self.is_whole:
            problems.error(
                model.at("rest_after"),
                "rest_after needs a `pace` beside it; to change the bundled rule, write "
                f"rules: {{travel: {{days_between_rests: {model.rest_after}}}}}",
            )
        speed = model.astray_speed
        if speed and speed.amount and (speed.operator != "×" or speed.amount > 1):
            message = "astray_speed is the share of a day that is kept; write it like 50%"
            problems.error(model.at("astray_speed"), message)

    def _modifier(self, name: str, model: WeatherEffectModel, sort: str = "") -> Modifier:
        change = self.units.change(model.speed, model.at("speed")) if model.speed else None
        return Modifier(name, change, model.astray, sort)

    def miles_of(self, model: LegModel | JourneyPin) -> Fraction | None:
        """Gives the distance that a leg or a pin states in any unit, and reports any fault."""
        stated = [key for key in (*_UNITS, "distance") if model.states(key)]
        if len(stated) > 1 or (not stated and isinstance(model, LegModel)):
            what = f"the leg to {quoted(model.to)}" if isinstance(model, LegModel) else "this pin"
            self._problems.error(
                model.at(stated[-1] if stated else ""),
                f"{what} needs one length; give it either `miles` or `km`, `hexes` or `distance`",
            )
            return None
        length = _length_of(model)
        return self.units.miles(length.amount, length.unit, model.at(stated[0])) if length else None

    def terrain_named(self, name: str) -> str | None:
        """Gives the user's own terrain of that name, singular or plural."""
        forms = (name, f"{name}s", name.removesuffix("s"))
        return next(filter(None, (spelled(form, self.terrains) for form in forms if name)), None)

    def modifiers_of(self, source: LegModel) -> dict[str, ModifierModel]:
        """Gives a leg's modifiers in the order that `travel` lists them, and then its own."""
        own = source.modifiers if isinstance(source.modifiers, dict) else {}
        names = [] if own else [*(source.modifiers or ())]
        for name in names:
            if not spelled(name, self.modifiers):
                advice = suggestion(name, self.modifiers, f"give its change, like {{{name}: -25%}}")
                self._problems.error(
                    source.at("modifiers"), f"there is no modifier {quoted(name)}; {advice}"
                )
        names += [key for key in SWITCHES if getattr(source, key)]
        found = {name: it for name, it in self.modifiers.items() if spelled(name, names)} | own
        if len(found) > _MOST_MODIFIERS:
            self._problems.error(
                source.at("modifiers"), f"a leg takes {_MOST_MODIFIERS} modifiers at most"
            )
        return found

    def watches(self, source: LegModel, country: str) -> list[Watch]:
        """Gives a leg's encounter checks. Its own keys beat its modifiers', then its terrain's."""
        terrain = self.terrains.get(self.terrain_named(country) or "")
        holders = (source, *reversed(self.modifiers_of(source).values()), terrain, self.model)
        return self._watches.read([it.encounters for it in holders if it and it.encounters])

    def leg_keys(
        self, source: LegModel, miles: Fraction, region: Region | None, country: str
    ) -> dict[str, Any]:
        """Gives the arguments of a `Leg` that are the same in every game.

        A leg with no `region`, because the weather is faulty, serves only to find more faults.
        """
        name, kept = self.terrain_named(country) or "", self.model.astray_speed
        modifiers, model = self.modifiers_of(source), self.terrains.get(name, TerrainModel())
        terrain = self._modifier(name, model)
        for modifier, speed in (model.with_ or {}).items():
            if spelled(modifier, modifiers):
                change = self.units.change(speed, model.at("with"))
                label = say(
                    "{terrain} with {modifier}", terrain=name, modifier=term(modifier, "route")
                )
                terrain = Modifier(label, change, model.astray)
        return {
            "miles": miles,
            "region": region,
            "prevailing": None if source.prevailing_wind == "none" else source.prevailing_wind,
            "stop": source.stop,
            "takes_rests": source.rest_days,
            "terrain": terrain._replace(astray=terrain.astray or self.model.astray),
            "modifiers": tuple(self._modifier(*it, "route") for it in modifiers.items()),
            "weather": self.weather,
            "astray_share": kept.amount if kept else Fraction(0),
            "astray_rolls": self.model.astray_rolls,
        }


def _length_of(model: LegModel | JourneyPin) -> Length | None:
    amounts = ((getattr(model, unit), unit) for unit in _UNITS)
    return next((Length(*it) for it in amounts if it[0] is not None), model.distance)


def check_progress(source: LegModel, fair_pace: Pace, problems: Problems) -> None:
    if not fair_pace.miles:
        with speaking(ENGLISH):
            working = fair_pace.working()
        problems.error(
            source.at(),
            f"the leg to {quoted(source.to)} cannot be crossed even in fair weather, since a day "
            f"comes to {working}; go another way, or drop what slows it",
        )
