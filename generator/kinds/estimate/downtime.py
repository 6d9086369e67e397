"""Bills a party's downtime, with its rolls made: living, making magic equipment, and new levels.

Each roll has its own stream, named for the character and the purpose, so that adding a character,
a month or a scroll moves no other.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from generator.engine.numbers import counted, share_text
from generator.engine.streams import Stream
from generator.games.itdr.character_rules import SCORES, AdvancementRules
from generator.games.itdr.downtime import CraftingRules, Lifestyle, LivingRules, Recipe
from generator.games.itdr.money import MoneyRules
from generator.kinds.estimate.model import MOST_CHARACTERS, Character, Downtime, Scroll
from generator.kinds.kind import Context
from generator.language import say
from generator.names import name_key, quoted
from generator.plain_data import Data
from generator.problems import Place
from generator.sources.nodes import items_of
from generator.sources.registry import look_up

_MOST_LINES = 1_000


def downtime_data(downtime: Downtime, context: Context) -> Data | None:
    """Rolls and prices the downtime. If that cannot be done, reports why and gives None."""
    rules = context.figures(LivingRules)
    errors = context.problems.error_count
    characters = _characters(downtime, context)
    lifestyles = _lifestyles(characters, downtime, context)
    if _has_too_many_lines(sum(s.count for c in characters for s in c.scrolls), downtime, context):
        return None
    # These name the rolls and appear in warnings, so they are the same in every language.
    names = [each.name or f"Character {number}" for number, each in enumerate(characters, start=1)]
    streams = _streams(names, context.seed)
    tasks = [_tasks_data(*pair, context) for pair in zip(characters, streams, strict=True)]
    if context.problems.error_count > errors or not characters:
        return None
    busy_days = [max((task["done"] for task in own), default=0) for own in tasks]
    weeks = downtime.weeks or ceil(Fraction(max(busy_days), rules.days_in_a_week))
    if not weeks:
        if not errors:  # an unreadable value may be why
            context.problems.error(downtime.at(), "say how long it lasts, like `weeks: 8`")
        return None
    months = ceil(Fraction(weeks, rules.weeks_in_a_month))
    if _has_too_many_lines(months * len(characters) + sum(map(len, tasks)), downtime, context):
        return None

    bills = []
    for index, character in enumerate(characters):
        house = downtime.house if character.house is None else character.house
        living = _months_data(
            lifestyles[index], character.pets, house, weeks, streams[index], context
        )
        days_short = max(busy_days[index] - weeks * rules.days_in_a_week, 0)
        if days_short:
            context.problems.warn(
                downtime.at("weeks"),
                f"with these rolls, {quoted(names[index])} needs {counted(days_short, 'more day')} "
                "to finish; add weeks, or leave `weeks` out to stay until all is done",
            )
        bills.append(
            {
                "name": character.name or say("Character {number}", number=index + 1),
                "lifestyle": lifestyles[index],
                "lifestyle_is_default": not (character.lifestyle or downtime.lifestyle),
                "pets": character.pets,
                "house": house,
                "mystic_level": character.mystic_level,
                "months": living,
                "tasks": tasks[index],
                "days_short": days_short,
                **_money_data(sum(line["pennies"] for line in living + tasks[index]), context),
            }
        )
    return {
        "weeks": weeks,
        "days": weeks * rules.days_in_a_week,
        "characters": bills,
        **_money_data(sum(bill["pennies"] for bill in bills), context),
        "terms": _terms_data(lifestyles, context),
    }


def _characters(downtime: Downtime, context: Context) -> list[Character]:
    if isinstance(downtime.characters, int):
        return [Character()] * downtime.characters
    if not 1 <= len(items_of(downtime.node.get("characters"))) <= MOST_CHARACTERS:
        context.problems.error(
            downtime.at("characters"), f"list 1 to {MOST_CHARACTERS} characters, like `- Wren`"
        )
        return []
    return list(downtime.characters)


def _has_too_many_lines(lines: int, downtime: Downtime, context: Context) -> bool:
    if lines > _MOST_LINES:
        context.problems.error(
            downtime.at(),
            f"this bill would have more than {_MOST_LINES:,} lines; "
            "give it fewer weeks, characters or scrolls",
        )
    return lines > _MOST_LINES


def _lifestyles(characters: list[Character], downtime: Downtime, context: Context) -> list[str]:
    """Gives each character's lifestyle as the rules spell it, and reports one that is unknown."""
    rules = context.figures(LivingRules)

    def found(name: str, place: Place) -> str:
        return look_up("lifestyle", name, rules.lifestyles, place, context.problems) or ""

    party = found(downtime.lifestyle or rules.usual_lifestyle, downtime.at("lifestyle"))
    return [
        found(character.lifestyle, character.at("lifestyle")) if character.lifestyle else party
        for character in characters
    ]


def _streams(names: list[str], seed: int) -> list[Stream]:
    streams, seen = [], Counter[str]()
    for key in map(name_key, names):
        seen[key] += 1
        streams.append(Stream(seed, "downtime", key, seen[key]))
    return streams


def _money_data(pennies: int, context: Context) -> Data:
    return {"pennies": pennies, "price": context.figures(MoneyRules).printed(pennies)}


def _months_data(
    lifestyle: str, pets: int, house: bool, weeks: int, stream: Stream, context: Context
) -> list[Data]:
    """Rolls each month's cost and effect. The last month may be only part of one."""
    rules, coins = context.figures(LivingRules), context.figures(MoneyRules)
    style, months = rules.lifestyles[lifestyle], []
    for number, start in enumerate(range(0, weeks, rules.weeks_in_a_month), start=1):
        lived = min(weeks - start, rules.weeks_in_a_month)
        share = Fraction(1) if rules.whole_months else Fraction(lived, rules.weeks_in_a_month)
        roll = max(style.roll.roll(stream.branch("living", number)), 0)
        alone = roll * coins.pennies(style.times)
        monthly = rules.monthly_pennies(alone, pets, house)
        effect = _effect_data(style, stream.branch("scores", number)) if share == 1 else None
        months.append(
            {
                "month": number,
                "weeks": lived,
                "roll": roll,
                "alone": coins.printed(alone),
                "with_pets": coins.printed(rules.monthly_pennies(alone, pets, own_house=False)),
                "monthly": coins.printed(monthly),
                "effect": effect,
                **_money_data(ceil(monthly * share), context),
            }
        )
    return months


def _effect_data(style: Lifestyle, stream: Stream) -> Data:
    """Rolls what a month does to each Ability Score."""
    effect: Data = {"heals": style.heals}
    for key, dice in (("loss", style.loss), ("recovery", style.recovery)):
        effect[key] = None
        if dice and dice.highest > 0:
            effect[key] = {score: max(dice.roll(stream.branch(key, score)), 0) for score in SCORES}
    return effect


def _tasks_data(character: Character, stream: Stream, context: Context) -> list[Data]:
    """Rolls what a character makes and then their new level, each with the day that it is done."""
    tasks, day = [], 0
    for task in _crafting_data(character, stream, context):
        day += task["days"]
        tasks.append(task | {"done": day})
    if level := _level_data(character, stream.branch("level"), context):
        start = 0 if context.figures(LivingRules).crafts_while_training else day
        tasks.append(level | {"done": start + level["days"]})
    return tasks


def _crafting_data(character: Character, stream: Stream, context: Context) -> Iterator[Data]:
    rules, level = context.figures(CraftingRules), character.mystic_level
    highest = len(context.figures(AdvancementRules).levels)
    if level and level > highest:
        context.problems.error(
            character.at("mystic_level"), f"mystic_level must be at most {highest}, not {level}"
        )
    made = [key for key in ("scrolls", "focus", "tome") if getattr(character, key)]
    if made and not character.states("mystic_level"):
        context.problems.error(
            character.at(made[0]),
            "only a Mystic can make magic equipment; give this character a `mystic_level`",
        )
    if level is None:
        return
    if character.focus:
        yield _made_data("focus", rules.focus, 1, stream.branch("focus"), context)
    seen = Counter[tuple[str, int]]()
    for scroll in character.scrolls:
        key = (name_key(scroll.name), scroll.circle)
        for _ in range(scroll.count if _can_write(scroll, level, context) else 0):
            seen[key] += 1
            yield _scroll_data(scroll, level, stream.branch("scroll", *key, seen[key]), context)
    if character.tome:
        yield _made_data("tome", rules.tome, 1, stream.branch("tome"), context)


def _can_write(scroll: Scroll, level: int, context: Context) -> bool:
    """Whether a scroll has any chance. Reports it if not."""
    rules = context.figures(CraftingRules)
    if scroll.circle > rules.circles:
        message = f"circle must be at most {rules.circles}, not {scroll.circle}"
    elif not rules.scroll_chance(level, scroll.circle).successes:
        message = (
            f"a Mystic of level {level} has no chance of writing a scroll of circle "
            f"{scroll.circle}; choose a lower circle"
        )
    else:
        return True
    context.problems.error(scroll.at("circle"), message)
    return False


def _made_data(sort: str, recipe: Recipe, times: int, stream: Stream, context: Context) -> Data:
    """Rolls the days that a thing takes to make. `times` multiplies both its days and its cost."""
    roll = max(recipe.days.roll(stream.branch("days")), 0)
    return {
        "type": sort,
        "roll": roll if recipe.days.pools else None,
        "days": roll * times,
        **_money_data(context.figures(MoneyRules).pennies(recipe.cost) * times, context),
    }


def _scroll_data(scroll: Scroll, level: int, stream: Stream, context: Context) -> Data:
    rules = context.figures(CraftingRules)
    times = scroll.circle * (rules.new_spell_times if scroll.new_spell else 1)
    chance = rules.scroll_chance(level, scroll.circle)
    roll = chance.roll(stream.branch("success"))
    return _made_data("scroll", rules.scroll, times, stream, context) | {
        "name": scroll.name,
        "circle": scroll.circle,
        "new_spell": scroll.new_spell,
        "chance": str(chance),
        "success_roll": roll,
        "succeeds": chance.succeeds_on(roll),
    }


def _level_data(character: Character, stream: Stream, context: Context) -> Data | None:
    """Rolls the time that a new level takes, if the character has one that is known."""
    if not (typed := character.new_level):
        return None
    rules, names = context.figures(LivingRules), context.figures(AdvancementRules).levels
    by_number = {str(number): name for number, name in enumerate(names, start=1)}
    place = character.at("new_level")
    name = by_number.get(typed) or look_up("level", typed, names, place, context.problems)
    if name is None:
        return None
    level, roll = names.index(name) + 1, max(rules.training_weeks.roll(stream), 0)
    return {
        "type": "level",
        "name": name,
        "level": level,
        "roll": roll if rules.training_weeks.pools else None,
        "weeks": roll * level,
        "days": roll * level * rules.days_in_a_week,
        **_money_data(0, context),
    }


def _terms_data(lifestyles: list[str], context: Context) -> Data:
    """Gives the rules that the page quotes to show its working. They stay English."""
    living, crafting = context.figures(LivingRules), context.figures(CraftingRules)
    coins, levels = context.figures(MoneyRules), context.figures(AdvancementRules)

    def recipe_data(recipe: Recipe) -> Data:
        return {"cost": coins.text(coins.pennies(recipe.cost)), "days": str(recipe.days)}

    return {
        "lifestyles": [
            {
                "name": name,
                "roll": str(style.roll),
                "times": coins.text(coins.pennies(style.times)),
                "effect": style.effect,
            }
            for name, style in living.lifestyles.items()
            if name in lifestyles
        ],
        "coins": f"A guilder (g) is {coins.shillings_in_a_guilder} shillings (s), "
        f"and a shilling is {coins.pennies_in_a_shilling} pennies (p).",
        "each_pet": share_text(living.each_pet, "the cost"),
        "own_house": share_text(living.own_house, "the total"),
        "weeks_in_a_month": living.weeks_in_a_month,
        "whole_months": living.whole_months,
        "crafts_while_training": living.crafts_while_training,
        "focus": recipe_data(crafting.focus),
        "scroll": recipe_data(crafting.scroll),
        "tome": recipe_data(crafting.tome),
        "die": crafting.die,
        "base_chance": crafting.base_chance,
        "new_spell_times": crafting.new_spell_times,
        "training_weeks": str(living.training_weeks),
        "hp": str(levels.hp),
        "score_die": str(levels.score_die),
        "highest_score": levels.highest_score,
        "highest_on_promotion": levels.highest_on_promotion,
    }
