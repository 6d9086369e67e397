"""Declares the RPG to the rest of the program: its topics, and its sections' placeholders."""

from generator.engine.weather import WeatherRules
from generator.games.figures import Figures
from generator.games.itdr import reference, travel_reference
from generator.games.itdr.adventuring import (
    DamageRules,
    MadnessRules,
    MagicRules,
    OptionalRules,
    SaveRules,
    SwimmingRules,
    TurnRules,
)
from generator.games.itdr.character_rules import AdvancementRules, CreationRules, EquipmentRules
from generator.games.itdr.downtime import (
    ConstructionRules,
    CraftingRules,
    LivingRules,
    SellingRules,
)
from generator.games.itdr.money import MoneyRules, Price
from generator.games.itdr.supplies import (
    LightRules,
    LoadRules,
    MeasureRules,
    RationRules,
    ResourceRules,
)
from generator.games.itdr.travel import AirRules, LandRules, TravelRules, WaterRules
from generator.games.registry import BundledGame


def _price_text(price: Price, figures: Figures) -> str:
    coins = figures(MoneyRules)
    return coins.text(coins.pennies(price))


GAME = BundledGame(
    topics=(
        AdvancementRules,
        AirRules,
        ConstructionRules,
        CraftingRules,
        CreationRules,
        DamageRules,
        EquipmentRules,
        LandRules,
        LightRules,
        LivingRules,
        LoadRules,
        MadnessRules,
        MagicRules,
        MeasureRules,
        MoneyRules,
        OptionalRules,
        RationRules,
        ResourceRules,
        SaveRules,
        SellingRules,
        SwimmingRules,
        TravelRules,
        TurnRules,
        WaterRules,
        WeatherRules,
    ),
    placeholders={
        "air.aircraft": travel_reference.aircraft,
        "air.flyers": travel_reference.flyers,
        "construction.buildings": reference.buildings,
        "construction.other_works": reference.other_works,
        "construction.reloading": reference.reloading,
        "construction.shots": reference.shots,
        "construction.slow_materials": reference.slow_materials,
        "construction.small_ship": reference.small_ship,
        "construction.hp_by_size": reference.hp_by_size,
        "construction.armour_by_material": reference.armour_by_material,
        "crafting.scroll_chances": reference.scroll_chances,
        "crafting.scrolls": reference.scrolls,
        "damage.healing_fee": reference.healing_fee,
        "equipment.animals": reference.animals,
        "land.miles_a_day": travel_reference.land_miles_a_day,
        "land.mounts": travel_reference.mounts,
        "land.riding_modifiers": travel_reference.riding_modifiers,
        "land.sure_footed": travel_reference.sure_footed,
        "land.terrains": travel_reference.terrains,
        "light.burning": reference.light_burning,
        "light.clock": reference.light_clock,
        "light.reach": reference.light_reach,
        "living.by_lifestyle": reference.lifestyles,
        "living.costs": reference.living_costs,
        "living.prices": reference.living_prices,
        "living.training": reference.training,
        "living.weeks_track": reference.weeks_track,
        "load.by_strength": reference.load_by_strength,
        "load.carried": reference.carried_by_strength,
        "madness.breaking_points": reference.breaking_points,
        "madness.track": reference.madness_track,
        "measures.pounds_in_a_pint": reference.pounds_in_a_pint,
        "rations.by_eater": reference.rations_by_eater,
        "resources.by_amount": reference.resources_by_amount,
        "resources.uses": reference.resource_uses,
        "saves.contest_odds": reference.contest_odds,
        "saves.even_contest": reference.even_contest,
        "saves.group_needed": reference.group_needed,
        "saves.group_odds": reference.group_odds,
        "saves.has_stalemates": reference.has_stalemates,
        "saves.odds": reference.save_odds,
        "saves.sure_rolls": reference.sure_rolls,
        "saves.usual_odds": reference.usual_save_odds,
        "selling.buyers": reference.buyers,
        "selling.magic_worth": reference.magic_worth,
        "swimming.breath": reference.breath,
        "turns.moves": reference.moves,
        "turns.usual_move": reference.usual_move,
        "water.engine_places": travel_reference.engine_places,
        "water.miles_a_day": travel_reference.water_miles_a_day,
        "water.oared_ships": travel_reference.oared_ships,
        "water.vessels": travel_reference.vessels,
        "weather.climates": travel_reference.climates,
        "weather.extreme": travel_reference.extreme_weather,
        "weather.harsh": travel_reference.harsh_weather,
    },
    writers={Price: _price_text},
    switches=OptionalRules,
)
