"""A journey under a user's own pace: its legs, and its rules as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.engine.climates import Region
from generator.engine.legs import Leg, Modifier
from generator.engine.weather import ends_a_word
from generator.kinds.amounts import share_of
from generator.kinds.journey.encounters import chance_text, tables_data, watches_data
from generator.kinds.journey.model import JourneyModel, LegModel
from generator.kinds.journey.travel import SWITCHES, PlannedLeg, Travel, check_progress
from generator.kinds.kind import Context
from generator.language import other_words, say, term
from generator.names import name_key, quoted, suggestion, words_of
from generator.plain_data import Data
from generator.problems import Problems
from generator.sources.models import Model
from generator.sources.registry import look_up, spelled

_BUNDLED_LEG_KEYS = (
    "count", "activity", "pack_animals", "crew", "current", "cargo", "engines", "fare", "buy",
    "restock",
)  # fmt: skip
# The route is drawn by the words in a way of travel or a terrain, since the rules say no more.
_WAYS = {
    "ship": ("water", "ship galley galleon longship warship sail caravel"),
    "boat": ("water", "boat canoe raft rowboat keelboat sailboat barge ferry kayak"),
    "craft": ("air", "airship balloon"),
    "creature": ("air", "air flying flight griffon pegasus dragon wing"),
    "vehicle": ("land", "cart wagon carriage coach caravan sled sledge"),
    "mount": ("land", "horse horseback pony mule donkey camel elephant mount mounted riding"),
}
_ROADS = {"road", "highway", "turnpike"}
_SCENERY = {
    "forest": "forest wood woodland taiga thicket",
    "jungle": "jungle rainforest",
    "swamp": "swamp marsh bog fen mire wetland",
    "desert": "desert dune sand waste",
    "mountains": "mountain peak crag",
    "hills": "hill down moor highland badland broken",
}


@dataclass(frozen=True)
class OwnLeg(PlannedLeg):
    @property
    def details(self) -> Data:
        names = [modifier.name for modifier in self.leg.modifiers]
        is_road = self.source.road or bool(_ROADS & words_of(" ".join(names)))
        others = [
            *["road"] * self.source.road,
            *names,
            *["no rest days"] * (not self.source.rest_days),
        ]
        remarks = [self.country, *(term(it, "route") for it in others)]
        scenery = (it for it, words in _SCENERY.items() if _is_named(it, words, self.country))
        return {
            "sort": _sort_of(self.name),
            "count": 1,
            "road": is_road,
            "remarks": [*{name_key(it): it for it in remarks if it}.values()],
            "scenery": next(scenery, ""),
        }


def _sort_of(way: str) -> str:
    return next((it for it, (_, words) in _WAYS.items() if _is_named(it, words, way)), "foot")


def _is_named(sort: str, english_words: str, name: str) -> bool:
    translations = [it for it in other_words(sort) if it != sort]
    known = words_of(" ".join((english_words, *translations)))
    return bool(known & words_of(name)) or ends_a_word(name, translations)


def refuse_bundled_keys(model: JourneyModel, problems: Problems) -> None:
    holders: list[tuple[Model, tuple[str, ...]]] = [(model, ("cargo", "engines"))]
    for holder, keys in holders + [(leg, _BUNDLED_LEG_KEYS) for leg in model.legs]:
        for key in filter(holder.states, keys):
            problems.error(
                holder.at(key),
                f"`{key}` is for the bundled game's rules, and your `pace` replaces them; remove "
                "it, and give anything that changes the pace under `modifiers`",
            )


def plan_own_leg(
    source: LegModel, region: Region | None, travel: Travel, context: Context
) -> OwnLeg | None:
    """Checks a leg against the user's rules. If it is faulty, reports and gives None."""
    problems, errors = context.problems, context.problems.error_count
    miles, way = travel.miles_of(source), next(iter(travel.paces), None)
    if way and source.states("by"):
        is_named = isinstance(travel.model.pace, dict)  # a lone pace serves any way of travel
        by = source.by.removeprefix("on ")
        way = (
            look_up("way of travel", by, travel.paces, source.at("by"), problems)
            if is_named
            else by
        )
    country = travel.terrain_named(source.terrain) or source.terrain
    if country and travel.terrains and country not in travel.terrains:
        advice = suggestion(country, travel.terrains, "add it to `terrains`, under `travel`")
        problems.error(source.at("terrain"), f"there is no terrain {quoted(country)}; {advice}")
    for key in SWITCHES[1:]:  # a road is at least drawn
        if getattr(source, key) and not spelled(key, travel.modifiers):
            advice = f"say what it does under `modifiers`, like {key.replace('_', ' ')}: +50%"
            problems.error(source.at(key), f"your `travel` has no rule for `{key}`; {advice}")
    watches = travel.watches(source, country)
    if miles is None or way is None or region is None or problems.error_count > errors:
        return None
    leg = Leg(
        **travel.leg_keys(source, miles, region, country),
        miles_a_day=travel.paces.get(way) or travel.paces["foot"],
        rest_after=travel.model.rest_after * (_element_of(way) == "land"),
        element=_element_of(way),
    )
    check_progress(source, leg.fair_pace(), problems)
    return OwnLeg(source, leg, way, "", country, watches)


def _element_of(way: str) -> str:
    return _WAYS.get(_sort_of(way), ("land", ""))[0]


def rules_data(plans: Sequence[PlannedLeg], travel: Travel, secrets: bool) -> Data:
    """Gives the user's rules that bear on this route. Chances and tables are the referee's."""
    model, unit = travel.model, travel.units.of_rules
    legs = [plan.leg for plan in plans]

    def rows(modifiers: list[Modifier]) -> list[Data]:
        return [
            {
                "name": it.words(),
                "speed": unit.change_text(it.change) if it.change else "",
                "astray": chance_text(it.astray) if it.astray and secrets else "",
            }
            for it in dict.fromkeys(modifiers)
            if it.name and (it.change or (it.astray and secrets))
        ]

    paces = {plan.name: plan.leg.miles_a_day for plan in plans if travel.is_whole}
    return {
        "paces": [{"by": name, "distance": unit.with_unit(miles)} for name, miles in paces.items()],
        "terrains": rows([leg.terrain for leg in legs]),
        "modifiers": rows([modifier for leg in legs for modifier in leg.modifiers]),
        "weather": rows(list(travel.weather.values())),
        "rest_after": max(leg.rest_after for leg in legs) if travel.is_whole else 0,
        "astray": chance_text(model.astray) if model.astray and secrets else "",
        "astray_rolls": model.astray_rolls,
        "astray_text": share_of(
            legs[0].astray_share,
            say("the day’s distance")
            if model.astray_rolls == 1
            else say("that part of the day’s distance"),
        ),
        "encounters": watches_data([(it.source.to, it.watches) for it in plans]) if secrets else [],
        **tables_data([watch for it in plans for watch in it.watches] if secrets else []),
        "notes": model.notes,
    }
