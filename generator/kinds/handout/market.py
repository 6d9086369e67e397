"""A handout's market list: goods for sale, with their buyers and offers rolled in advance."""

from collections import Counter
from fractions import Fraction
from typing import Annotated

from annotated_types import Interval

from generator.engine.streams import Stream
from generator.games.itdr.adventuring import Edge, SaveRules
from generator.games.itdr.downtime import SALE_RESULTS, CraftingRules, SaleResult, SellingRules
from generator.games.itdr.money import MoneyRules, Price
from generator.kinds.amounts import share_of
from generator.kinds.kind import Context
from generator.language import dice, is_term, number, percent, say, term
from generator.names import name_key, quoted, suggestion
from generator.plain_data import Data
from generator.sources.models import Model
from generator.sources.nodes import items_of
from generator.sources.registry import look_up, spelled
from generator.sources.scalars import read_switch

_MOST_GOODS = 1_000


class Good(Model):
    name: Annotated[str, "What is for sale."]
    price: Annotated[Price | None, "What it is worth; rolled for most magic if left out."] = None
    magic: Annotated[str, "Scroll, consumable, wand or rod; true for any other magic item."] = ""
    circle: Annotated[int, "The circle of a magic item's spell.", Interval(ge=1)] = 1


class Market(Model):
    settlement: Annotated[str, "Village, town or city."]
    goods: Annotated[tuple[Good, ...], "What is for sale."]
    name: Annotated[str, "The place's name. Each place has its own buyers."] = ""
    wil: Annotated[
        int | None, "The seller's WIL, to print the rolls needed.", Interval(ge=1, le=30)
    ] = None
    visit: Annotated[int, "Raise it by one to search the place again.", Interval(ge=1, le=1000)] = 1


def market_data(market: Market, context: Context) -> Data | None:
    rules, save = context.figures(SellingRules), context.figures(SaveRules)
    settlement = look_up(
        "settlement",
        market.settlement,
        rules.settlements,
        market.at("settlement"),
        context.problems,
    )
    if not 1 <= len(items_of(market.node.get("goods"))) <= _MOST_GOODS:
        context.problems.error(market.at("goods"), f"list 1 to {_MOST_GOODS:,} goods")
        return None
    stream = Stream(context.seed, "market", name_key(market.name or settlement or ""), market.visit)
    goods, seen = [], Counter[str]()
    for good in market.goods:
        key = name_key(good.name)
        seen[key] += 1
        # What a thing is worth does not depend on where it is offered.
        worth = _worth_data(good, Stream(context.seed, "worth", key, seen[key]), context)
        if worth and settlement:
            sale = _sale_data(worth, settlement, stream.branch(key, seen[key]), context)
            goods.append({"name": good.name, **worth, **sale})
    return {
        "title": _title(market.name, settlement or ""),
        "settlement": settlement,
        "wil": market.wil,
        "results": [_result_data(result, market.wil, context) for result in SALE_RESULTS],
        "save": {"die": save.die, "always_fails": save.always_fails},
        "margin": rules.margin,
        "magic_barter": rules.magic_barter,
        "round_up": rules.round_up,
        "goods": goods,
    }


def _title(name: str, settlement: str) -> str:
    if name:
        return say("Selling in {place}", place=name)
    if is_term(title := f"Selling in the {settlement}", "market"):
        return term(title, "market")
    return say("Selling in the {settlement}", settlement=settlement)


def _worth_data(good: Good, stream: Stream, context: Context) -> Data | None:
    """Gives a good's stated price, or rolls one for magic. Reports a fault and gives None."""
    rules, coins = context.figures(SellingRules), context.figures(MoneyRules)
    magic_type = spelled(good.magic, rules.magic_prices)
    magic_price = rules.magic_prices[magic_type] if magic_type else None
    try:
        magic = bool(magic_price) or read_switch(good.magic or "false")
    except ValueError:
        advice = suggestion(good.magic, [*rules.magic_prices, "true"])
        context.problems.error(
            good.at("magic"), f"magic: {quoted(good.magic)} is not known; {advice}"
        )
        return None
    circles = context.figures(CraftingRules).circles
    if good.circle > circles:
        context.problems.error(
            good.at("circle"), f"circle must be at most {circles}, not {good.circle}"
        )
    if good.states("circle") and not magic:
        context.problems.error(
            good.at("circle"), "`circle` goes with `magic`; add that, or remove it"
        )
    working = ""
    if good.price:
        pennies = coins.pennies(good.price)
    elif magic_price:
        rolled = magic_price.roll.roll(stream)
        pennies = magic_price.pennies(rolled, good.circle, coins)
        working = say("rolled {roll} on {dice}", roll=rolled, dice=dice(magic_price.roll))
        if good.circle > 1:
            each = coins.printed(magic_price.pennies(rolled, 1, coins))
            working = say(
                "{rolled} for {price}, times circle {circle}",
                rolled=working,
                price=each,
                circle=good.circle,
            )
    else:
        if not good.states("price"):
            context.problems.error(
                good.at(), f"{quoted(good.name)} needs a `price`; add one, like 2g 50s"
            )
        return None
    return {"pennies": pennies, "price": coins.printed(pennies), "working": working, "magic": magic}


def _sale_data(worth: Data, settlement: str, stream: Stream, context: Context) -> Data:
    """Rolls the search for a buyer, and gives the offers if one is found."""
    rules, coins = context.figures(SellingRules), context.figures(MoneyRules)
    pennies = worth["pennies"]
    chance = rules.buyer_chance(settlement, rules.band(pennies, coins))
    search = rules.search(chance, worth["magic"], stream)
    offers = [rules.offer(pennies, result) for result in SALE_RESULTS if search.found]
    return {
        "chance": str(chance),
        "rolls": search.rolls if chance.successes else [],
        "buyer": search.found,
        "months": search.months if chance.successes and not search.found else None,
        "barter": search.barters if search.found else None,
        "barter_chance": str(search.barter_chance),
        "barter_roll": search.barter_roll if search.found else None,
        "offers": [{"pennies": offer, "price": coins.printed(offer)} for offer in offers],
    }


def _result_data(result: SaleResult, wil: int | None, context: Context) -> Data:
    """Describes one result of the seller's Save: its share of the price, its rolls and its odds."""
    rules, save = context.figures(SellingRules), context.figures(SaveRules)
    rolls = [roll for roll in save.rolls if wil and rules.result(roll, wil, save) == result]

    def odds(edge: Edge) -> str | None:
        chance = Fraction(0)
        if rolls:
            chance = save.with_edge(rolls[-1], edge) - save.with_edge(rolls[0] - 1, edge)
        return percent(chance, places=0) if wil else None

    return {
        "result": result,
        "share": number(rules.shares[result]),
        "pays": share_of(rules.shares[result], say("its worth")),
        "rolls": "–".join(map(str, sorted({*rolls[:1], *rolls[-1:]}))),
        "odds": odds("normal"),
        "magic_odds": odds("disadvantage"),
    }
