"""A builder's estimate: the price of some works, the wages and the weeks."""

from fractions import Fraction
from math import ceil

from generator.documents.common import Copies, Data
from generator.documents.context import Context
from generator.documents.estimate.defences import defence_data, slots_data
from generator.documents.estimate.lines import Line, line_for
from generator.documents.estimate.model import Estimate
from generator.documents.estimate.progress import progress_data
from generator.documents.markdown_pictures import markdown_pictures
from generator.rules.numbers import listed, number_text
from generator.rules.rpg import construction, money
from generator.sources.nodes import items_of

MODEL = Estimate
_MOST_ITEMS = 500


def compose(model: Estimate, context: Context) -> Copies:
    rules, coins = context.figures(construction.Figures), context.figures(money.Figures)
    lines = _lines(model, context)
    slots = slots_data(lines, len(lines) == len(items_of(model.node.get("items"))), context)
    pictures = markdown_pictures(model.notes, model.at("notes"), context)
    if model.crews > rules.most_crews:
        context.problems.error(
            model.at("crews"),
            f"at most {rules.most_crews} crews can work on one site, not {model.crews}; hire fewer",
        )
    context.problems.stop_if_errors()

    items, work = [], Fraction(0)
    for line in lines:
        own_work = _crew_weeks(line, model, context)
        work += own_work
        ready = rules.schedule(work, model.crews, coins).weeks if own_work else None
        items.append(_item_data(line, own_work, context) | {"ready": ready})
    structures = sum(line.pennies for line in lines if line.sort == "structure")
    adjustment = ceil(structures * model.price_factor) - structures
    goods = sum(line.pennies for line in lines) + adjustment
    plans = [_plan_data(crews, work, goods, context) for crews in range(1, rules.most_crews + 1)]
    plan = plans[model.crews - 1]
    return Copies(
        {
            **plan,
            "items": items,
            "work": _decimal(work),
            "plans": plans,
            **slots,
            "progress": progress_data(plan["weeks"], items),
            "adjustment": _adjustment_data(structures, adjustment, model, coins),
            "terms": _terms_data(model, context),
            "notes": model.notes,
            "pictures": pictures,
        }
    )


def _lines(model: Estimate, context: Context) -> list[Line]:
    if not 1 <= len(items_of(model.node.get("items"))) <= _MOST_ITEMS:
        context.problems.error(
            model.at("items"), f"list 1 to {_MOST_ITEMS} items, like `- structure: big keep`"
        )
        return []
    return [line for item in model.items if (line := line_for(item, context))]


def _crew_weeks(line: Line, model: Estimate, context: Context) -> Fraction:
    if line.sort != "structure":
        return Fraction(0)
    rules, coins = context.figures(construction.Figures), context.figures(money.Figures)
    return (
        line.each * line.item.count / rules.weekly_rate(line.material, coins) / model.speed_factor
    )


def _as_typed(value: Fraction) -> str:
    """`2½`, but `1.15` and not a fraction in twentieths."""
    is_decimal = value.denominator > 4 and 1000 % value.denominator == 0
    return f"{float(value):,}" if is_decimal else number_text(value)


def _decimal(value: Fraction) -> str:
    """To two places, rounded up, so that it never seems to fit into fewer weeks than it does."""
    whole, hundredths = divmod(ceil(value * 100), 100)
    return f"{whole:,}.{hundredths:02}".rstrip("0").rstrip(".")


def _item_data(line: Line, work: Fraction, context: Context) -> Data:
    coins = context.figures(money.Figures)
    return {
        "type": line.sort,
        "what": line.what,
        "name": line.item.name,
        "material": line.material,
        "count": line.item.count,
        "quantity": _as_typed(line.item.count),
        "each": coins.text(line.each),
        "pennies": line.pennies,
        "price": coins.text(line.pennies),
        "work": _decimal(work) if work else None,
        **defence_data(line, context),
    }


def _plan_data(crews: int, work: Fraction, goods: int, context: Context) -> Data:
    rules, coins = context.figures(construction.Figures), context.figures(money.Figures)
    weeks, wages = rules.schedule(work, crews, coins)
    return {
        "crews": crews,
        "weeks": weeks,
        "wages": {"pennies": wages, "price": coins.text(wages)},
        "pennies": goods + wages,
        "price": coins.text(goods + wages),
    }


def _adjustment_data(base: int, change: int, model: Estimate, coins: money.Figures) -> Data | None:
    if not change:
        return None
    return {
        "base": coins.text(base),
        "factor": _as_typed(model.price_factor),
        "pennies": change,
        "price": f"{'+' if change > 0 else '−'}{coins.text(abs(change))}",
    }


def _terms_data(model: Estimate, context: Context) -> Data:
    """The figures behind the working."""
    rules, coins = context.figures(construction.Figures), context.figures(money.Figures)
    return {
        "crew_size": rules.crew_size,
        "wage": coins.text(coins.pennies(rules.weekly_wage)),
        "wages_on_top": rules.wages_on_top,
        "rate": coins.text(coins.pennies(rules.weekly_work)),
        "stone_rate": coins.text(coins.pennies(rules.weekly_stonework)),
        "stonework": listed(list(rules.stonework), "or"),
        "speed": None if model.speed_factor == 1 else _as_typed(model.speed_factor),
        "engine_crew": rules.engine_crew,
    }
