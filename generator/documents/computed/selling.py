"""The chance of a buyer, by price and settlement."""

from generator.documents.context import Context
from generator.rules.rpg import money, selling


def buyers(context: Context) -> list[list[object]]:
    rules, coins = context.figures(selling.Figures), context.figures(money.Figures)
    starts = [coins.text(pennies) for pennies in sorted(map(coins.pennies, rules.bands))]
    labels = [f"Under {starts[0]}" if starts else "Any", *(f"{start}+" for start in starts)]
    rows: list[list[object]] = [
        [label, *(rules.buyer_chance(place, band).successes or None for place in rules.settlements)]
        for band, label in enumerate(labels)
    ]
    return [["Worth", *(place[:1].upper() + place[1:] for place in rules.settlements)], *rows]
