"""What a scroll of each circle takes, and the chance that it works."""

from generator.documents.context import Context
from generator.rules.rpg import advancement, crafting, money


def scrolls(context: Context) -> list[list[object]]:
    rules, coins = context.figures(crafting.Figures), context.figures(money.Figures)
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


def scroll_chances(context: Context) -> list[list[object]]:
    rules = context.figures(crafting.Figures)
    levels = range(1, len(context.figures(advancement.Figures).levels) + 1)
    rows: list[list[object]] = [
        [circle, *(rules.scroll_chance(level, circle).successes or None for level in levels)]
        for circle in range(1, rules.circles + 1)
    ]
    return [["Circle", *(f"Lv {level}" for level in levels)], *rows]
