"""The tables and figures that the rules reference works out, other than those of travel."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import get_args

from generator.engine.numbers import (
    capitalised,
    counted,
    listed,
    number_text,
    percent_text,
    share_text,
)
from generator.games.figures import BOX, Figures, Rows
from generator.games.itdr.adventuring import (
    Contest,
    DamageRules,
    Edge,
    MadnessRules,
    SaveRules,
    SwimmingRules,
    TurnRules,
)
from generator.games.itdr.character_rules import AdvancementRules, EquipmentRules
from generator.games.itdr.downtime import (
    ConstructionRules,
    CraftingRules,
    Lifestyle,
    LivingRules,
    SellingRules,
    Structure,
)
from generator.games.itdr.money import MoneyRules
from generator.games.itdr.supplies import (
    LightRules,
    LoadRules,
    MeasureRules,
    RationRules,
    ResourceRules,
)
from generator.games.itdr.travel import LandRules, TravelRules
from generator.names import name_key

_USUAL_SCORES = range(6, 17, 2)
_GROUP_SCORES = range(8, 15, 2)
_GROUP_SIZES = range(2, 9)
_HOURS_TRACKED = 12
_BOXES_IN_A_LINE = 24
_MOST_WEEKS_TRACKED = 20
_BUILDING_MATERIALS = ("wood", "stone")


def _percent(chance: Fraction) -> str:
    return percent_text(chance, places=0)


def _span(rolls: Sequence[int]) -> str:
    """Writes a run of numbers, such as `1` or `1–5`."""
    return f"{rolls[0]}–{rolls[-1]}" if len(rolls) > 1 else str(rolls[0])


def sure_rolls(figures: Figures) -> str:
    """The sentence about the rolls that pass or fail at any score, or nothing if none do."""
    rules = figures(SaveRules)
    sure = {
        "passes": [roll for roll in rules.rolls if rules.passes(roll, 0)],
        "fails": [roll for roll in rules.rolls if not rules.passes(roll, rules.die)],
    }
    clauses = [f"a roll of {_span(rolls)} always {verb}" for verb, rolls in sure.items() if rolls]
    return f"{capitalised(', and '.join(clauses))}." if clauses else ""


def save_odds(figures: Figures) -> Rows:
    rules = figures(SaveRules)
    return [
        [score, *(_percent(rules.chance(score, edge)) for edge in get_args(Edge))]
        for score in rules.rolls
    ]


def usual_save_odds(figures: Figures) -> Rows:
    rules = figures(SaveRules)
    labels: dict[Edge, str] = {
        "advantage": "Advantage",
        "normal": "Plain",
        "disadvantage": "Disadvantage",
    }
    rows: Rows = [
        [label, *(_percent(rules.chance(score, edge)) for score in _USUAL_SCORES)]
        for edge, label in labels.items()
    ]
    return [["Score", *_USUAL_SCORES], *rows]


def has_stalemates(figures: Figures) -> bool:
    return figures(SaveRules).both_fail == "stalemate"


def contest_odds(figures: Figures) -> Rows:
    rules = figures(SaveRules)
    rows: Rows = [
        [score, *(_percent(rules.contest(score, other).win) for other in _USUAL_SCORES)]
        for score in _USUAL_SCORES
    ]
    return [["Score", *(f"v {other}" for other in _USUAL_SCORES)], *rows]


def even_contest(figures: Figures) -> Contest:
    rules = figures(SaveRules)
    return rules.contest(rules.unlisted_score, rules.unlisted_score)


def group_needed(figures: Figures) -> str:
    """Who must pass a group Save, such as `more than half the group`."""
    rules = figures(SaveRules)
    if rules.group_share == 1:
        return "the whole group"
    bound = "at least" if rules.exact_share_passes else "more than"
    return f"{bound} {share_text(rules.group_share, 'the group')}"


def group_odds(figures: Figures) -> Rows:
    rules = figures(SaveRules)
    rows: Rows = [
        [size, rules.group_needs(size)]
        + [_percent(rules.group_chance([score] * size)) for score in _GROUP_SCORES]
        for size in _GROUP_SIZES
    ]
    return [["Group", "Needs", *(f"At {score}" for score in _GROUP_SCORES)], *rows]


def healing_fee(figures: Figures) -> str:
    """The price of a Healing Service in words, since amid rules of time `10s` reads as seconds."""
    return figures(MoneyRules).words(figures(DamageRules).healing_service)


def usual_move(figures: Figures) -> Fraction:
    """The feet moved in a combat turn on rugged ground, which the book takes as the usual sort."""
    miles = figures(LandRules).terrains["rugged"].miles
    return figures(TurnRules).move(figures(TravelRules).tiles(miles))


def moves(figures: Figures) -> Rows:
    """The feet moved in a combat turn on each terrain: walking, running and slowed."""
    rules, travel = figures(TurnRules), figures(TravelRules)
    slowed = figures(LoadRules).slowed_speed
    rows: Rows = []
    for name, terrain in figures(LandRules).terrains.items():
        feet = rules.move(travel.tiles(terrain.miles))
        rows.append([capitalised(name), feet, feet * rules.running, feet * slowed])
    return rows


def breath(figures: Figures) -> Rows:
    """The turns of held breath, by STR."""
    rules = figures(SwimmingRules)
    groups = groupby(figures(SaveRules).rolls, rules.breath_turns)
    return [[_span(list(scores)), turns] for turns, scores in groups]


def breaking_points(figures: Figures) -> Rows:
    rules = figures(MadnessRules)
    levels = range(1, len(figures(AdvancementRules).levels) + 1)
    return [["Level", *levels], ["Insane at", *map(rules.breaking_point, levels)]]


def madness_track(figures: Figures) -> str:
    """A line of boxes to tick, enough for the Madness that breaks the highest level."""
    highest = len(figures(AdvancementRules).levels)
    return BOX * figures(MadnessRules).breaking_point(highest)


def pounds_in_a_pint(figures: Figures) -> Fraction:
    gallon = figures(RationRules).pounds_in_a_gallon
    return Fraction(gallon) / figures(MeasureRules).pints_in_a_gallon


def load_by_strength(figures: Figures) -> Rows:
    rules = figures(LoadRules)
    return [
        [strength, rules.carry(strength), rules.lift(strength), rules.drag(strength)]
        for strength in figures(SaveRules).rolls
    ]


def carried_by_strength(figures: Figures) -> Rows:
    """What each STR from 3 to 18 carries: the brief form of `load_by_strength`."""
    rules = figures(LoadRules)
    return [[strength, rules.carry(strength)] for strength in range(3, 19)]


def rations_by_eater(figures: Figures) -> Rows:
    rules = figures(RationRules)
    return [
        [
            capitalised(eater),
            ration.cost,
            f"{number_text(ration.food_pounds)} lb",
            f"{number_text(ration.water_gallons)} gal, "
            f"{number_text(rules.water_pounds(ration))} lb",
        ]
        for eater, ration in rules.daily.items()
    ]


def resources_by_amount(figures: Figures) -> Rows:
    """How long each Amount lasts, and what it costs."""
    rules = figures(ResourceRules)
    rows: Rows = []
    for amount, name in enumerate(rules.amounts, start=1):
        uses = rules.expected_uses(amount)
        bought_at = amount - 1
        rows.append(
            [
                amount,
                f"**{name}**" if amount == rules.usual_amount else name,
                _percent(rules.change_chance(amount)),
                "endless" if uses is None else f"{float(uses):.1f}",
                f"×{bought_at if bought_at > 1 else ''}d{rules.die}" if bought_at else "×1",
            ]
        )
    return rows


def resource_uses(figures: Figures) -> Rows:
    """How long each Amount lasts: the brief form of `resources_by_amount`."""
    return [[amount, name, uses] for amount, name, _, uses, _ in resources_by_amount(figures)]


def light_reach(figures: Figures) -> Rows:
    rules = figures(LightRules)
    return [
        [
            capitalised(name),
            f"{number_text(source.feet)} ft",
            f"{number_text(rules.feet_in_mist(source))} ft",
            source.hours and counted(source.hours, "hour"),
        ]
        for name, source in rules.sources.items()
    ]


def light_clock(figures: Figures) -> Rows:
    """A tracker of the hours, in two halves side by side, with a box for every activity."""
    boxes, half = BOX * figures(TurnRules).activities_in(1), _HOURS_TRACKED // 2
    return [[hour, boxes, "", hour + half, boxes, ""] for hour in range(1, half + 1)]


def light_burning(figures: Figures) -> Rows:
    """A tracker with two lines for each light that runs out, and boxes for each one lit."""
    turns = figures(TurnRules)
    rows: Rows = []
    for name, source in figures(LightRules).sources.items():
        if source.hours:
            boxes = turns.activities_in(source.hours)
            groups = " / ".join([BOX * boxes] * max(_BOXES_IN_A_LINE // boxes, 1))
            rows += [[capitalised(name), "", groups]] * 2
    return rows


def animals(figures: Figures) -> Rows:
    """The animals that can be bought or kept, with their scores and prices."""
    rules = figures(EquipmentRules)
    usual = figures(SaveRules).unlisted_score
    prices = {name: mount.price for name, mount in figures(LandRules).mounts.items()}
    return [
        [
            capitalised(name),
            *(score or usual for score in (pet.str_, pet.dex, pet.wil)),
            pet.hp,
            pet.damage,
            pet.price or prices.get(name),
        ]
        for name, pet in rules.pets.items()
    ]


def buyers(figures: Figures) -> Rows:
    """The chance of a buyer, by price and settlement."""
    rules, coins = figures(SellingRules), figures(MoneyRules)
    starts = [coins.text(pennies) for pennies in sorted(map(coins.pennies, rules.bands))]
    labels = [f"Under {starts[0]}" if starts else "Any", *(f"{start}+" for start in starts)]
    rows: Rows = [
        [label, *(rules.buyer_chance(place, band).successes or None for place in rules.settlements)]
        for band, label in enumerate(labels)
    ]
    return [["Worth", *(capitalised(place) for place in rules.settlements)], *rows]


def magic_worth(figures: Figures) -> Rows:
    coins = figures(MoneyRules)
    return [
        [capitalised(name), coins.rolled_text(price.roll, price.times)]
        for name, price in figures(SellingRules).magic_prices.items()
    ]


def lifestyles(figures: Figures) -> Rows:
    coins = figures(MoneyRules)
    return [
        [capitalised(name), f"{coins.rolled_text(style.roll, style.times)} a month. {style.effect}"]
        for name, style in figures(LivingRules).lifestyles.items()
    ]


def living_costs(figures: Figures) -> Rows:
    """The least and the most for a month: alone, with a pet, and in one's own house."""
    rules, coins = figures(LivingRules), figures(MoneyRules)

    def cost_range(style: Lifestyle, pets: int, own_house: bool) -> str:
        ends = (
            rules.monthly_pennies(max(roll, 0) * coins.pennies(style.times), pets, own_house)
            for roll in (style.roll.lowest, style.roll.highest)
        )
        return "–".join(dict.fromkeys(map(coins.text, ends)))

    return [
        [
            capitalised(name),
            cost_range(style, 0, False),
            cost_range(style, 1, False),
            cost_range(style, 0, True),
        ]
        for name, style in rules.lifestyles.items()
    ]


def training(figures: Figures) -> Rows:
    """The weeks that each level takes."""
    rules = figures(LivingRules)
    levels = list(enumerate(figures(AdvancementRules).levels, start=1))
    return [[name, level, "{}–{}".format(*rules.training_range(level))] for level, name in levels]


def weeks_track(figures: Figures) -> str:
    """A line of boxes to tick, enough for the longest training if there is room."""
    highest = len(figures(AdvancementRules).levels)
    _, most = figures(LivingRules).training_range(highest)
    return BOX * min(max(most, 1), _MOST_WEEKS_TRACKED)


def living_prices(figures: Figures) -> list[str]:
    coins = figures(MoneyRules)
    return [
        f"{coins.rolled_text(style.roll, style.times)} for {name} living"
        for name, style in figures(LivingRules).lifestyles.items()
    ]


def scrolls(figures: Figures) -> Rows:
    """The cost and the days of work for a scroll of each circle."""
    rules, coins = figures(CraftingRules), figures(MoneyRules)
    days = rules.scroll.days
    per_circle = str(days) if len(days.pools) == 1 and not days.constant else f"({days})"
    return [
        [
            f"Scroll, circle {circle}",
            coins.text(circle * coins.pennies(rules.scroll.cost)),
            days if circle == 1 else f"{circle}×{per_circle}",
        ]
        for circle in range(1, rules.circles + 1)
    ]


def scroll_chances(figures: Figures) -> Rows:
    rules = figures(CraftingRules)
    levels = range(1, len(figures(AdvancementRules).levels) + 1)
    rows: Rows = [
        [circle, *(rules.scroll_chance(level, circle).successes or None for level in levels)]
        for circle in range(1, rules.circles + 1)
    ]
    return [["Circle", *(f"Level {level}" for level in levels)], *rows]


def _structure_name(name: str, structure: Structure) -> str:
    name = capitalised(name)
    return f"{name}, {structure.measure}" if structure.measure else name


def _is_building(structure: Structure) -> bool:
    return set(structure.prices) <= set(_BUILDING_MATERIALS)


def buildings(figures: Figures) -> Rows:
    return [
        [
            _structure_name(name, structure),
            *map(structure.prices.get, _BUILDING_MATERIALS),
            structure.engines or None,
        ]
        for name, structure in figures(ConstructionRules).structures.items()
        if _is_building(structure)
    ]


def other_works(figures: Figures) -> Rows:
    """The prices of the structures that `buildings` leaves out."""
    coins = figures(MoneyRules)
    return [
        [
            _structure_name(name, structure),
            ", ".join(
                f"{material}\N{NO-BREAK SPACE}{coins.text(coins.pennies(price))}"
                for material, price in structure.prices.items()
            ),
        ]
        for name, structure in figures(ConstructionRules).structures.items()
        if not _is_building(structure)
    ]


def slow_materials(figures: Figures) -> list[str]:
    """The materials that are worked at the stone rate, with † on those that the book leaves out."""
    materials = figures(ConstructionRules).stonework
    return [name if name_key(name) == "stone" else f"{name}†" for name in materials]


def shots(figures: Figures) -> Rows:
    """The siege engines, with a row for each sort of shot."""
    coins = figures(MoneyRules)
    return [
        [
            capitalised(name) if index == 0 else "",
            engine.price if index == 0 else "",
            f"{ammo} {coins.text(coins.pennies(shot.price))}",
            shot.hit,
        ]
        for name, engine in figures(ConstructionRules).engines.items()
        for index, (ammo, shot) in enumerate(engine.ammo.items())
    ]


def reloading(figures: Figures) -> str:
    """The time to reload an engine, such as `1 turn for 2 people or 2 turns for 1 person`."""
    rules = figures(ConstructionRules)
    fewest_hands = (
        (turns, min(hands))
        for turns, hands in groupby(range(rules.engine_crew, 0, -1), rules.reload_turns)
    )
    crews = [
        f"{counted(turns, 'turn')} for {counted(hands, 'person', 'people')}"
        for turns, hands in fewest_hands
    ]
    return listed(crews, "or")


def hp_by_size(figures: Figures) -> Rows:
    """Objects' HP, by their size."""
    return [
        [f"{size.capitalize()} ({hp.example})" if hp.example else size.capitalize(), hp]
        for size, hp in figures(ConstructionRules).hp.items()
    ]


def armour_by_material(figures: Figures) -> Rows:
    """Objects' Armour, by their material."""
    armours = figures(ConstructionRules).armour
    return [[material.capitalize(), armour] for material, armour in armours.items()]


def small_ship(figures: Figures) -> dict[str, int]:
    """A small ship's HP and Armour: the least for a huge object, in wood of middling thickness."""
    rules = figures(ConstructionRules)
    wood = rules.armour["wood"]
    return {"hp": rules.hp["huge"].least, "armour": (wood.least + wood.most) // 2}
