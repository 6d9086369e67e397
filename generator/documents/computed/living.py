"""The cost of each way of living, and the weeks that each level takes."""

from generator.documents.context import Context
from generator.documents.sections.filling import BOX, Rows, capitalised
from generator.rules.rpg import advancement, living, money

_MOST_WEEKS_TRACKED = 20


def costs(context: Context) -> Rows:
    """The least and the most for a month: alone, with a pet, and in one's own house."""
    rules, coins = context.figures(living.Figures), context.figures(money.Figures)

    def span(style: living.Lifestyle, pets: int, own_house: bool) -> str:
        ends = (
            rules.monthly_pennies(max(roll, 0) * coins.pennies(style.times), pets, own_house)
            for roll in (style.roll.lowest, style.roll.highest)
        )
        return "–".join(dict.fromkeys(map(coins.text, ends)))

    return [
        [capitalised(name), span(style, 0, False), span(style, 1, False), span(style, 0, True)]
        for name, style in rules.lifestyles.items()
    ]


def training(context: Context) -> Rows:
    rules = context.figures(living.Figures)
    levels = list(enumerate(context.figures(advancement.Figures).levels, start=1))
    return [[name, level, "{}–{}".format(*rules.training_range(level))] for level, name in levels]


def weeks_track(context: Context) -> str:
    """Enough boxes for the longest training, if a line has room for them."""
    highest = len(context.figures(advancement.Figures).levels)
    _, most = context.figures(living.Figures).training_range(highest)
    return BOX * min(max(most, 1), _MOST_WEEKS_TRACKED)


def prices(context: Context) -> list[str]:
    coins = context.figures(money.Figures)
    return [
        f"{name} `{style.roll}` × {coins.text(coins.pennies(style.times))}"
        for name, style in context.figures(living.Figures).lifestyles.items()
    ]
