"""Fits a character out: what is stated, what comes free, and what the purse buys."""

from generator.names import name_key
from generator.rules.rpg.characters.combat import bulky_items, shield_is_useless
from generator.rules.rpg.characters.items import Item, alternatives, has
from generator.rules.rpg.characters.options import Background, Feature, granted
from generator.rules.rpg.characters.rulebook import Rulebook, by_lot
from generator.rules.rpg.characters.wishes import Wishes
from generator.rules.streams import Stream


class Outfit:
    """`pennies` is what is left. It is below 0 only if the needs alone cost more than the purse."""

    def __init__(
        self,
        wishes: Wishes,
        features: list[Feature],
        background: Background,
        purse: int,
        book: Rulebook,
        stream: Stream,
    ) -> None:
        self.items = wishes.gear + wishes.pets
        self.bought: list[Item] = []
        self.forgone = 0  # free items that did not go with the rest
        self.purse = self.pennies = purse
        self._features, self._book, self._stream = features, book, stream
        self._unclaimed = list(self.items)
        distinct = list(dict.fromkeys(features))
        needs = [want for feature in distinct for want in feature.needs]
        buys = [want for feature in distinct for want in feature.buys]
        self._needs = [*needs, *book.creation.needs]
        free = [want for feature in distinct for want in feature.gear]
        for want in (*free, *background.gear, *book.creation.kit):
            self._take(want, needs + buys)
        # Whoever lists their own gear wants no more added than they must have.
        extras = [] if wishes.gear else [*buys, *book.creation.shopping]
        for want in needs:
            self._buy(want, buys, is_needed=True)
        for want in extras[: len(buys)]:
            self._buy(want, buys, is_needed=False)
        for want in book.creation.needs:
            self._buy(want, buys, is_needed=True)
        for want in extras[len(buys) :]:
            self._buy(want, buys, is_needed=False)

    def _take(self, want: str, liked: list[str]) -> None:
        """A stated item that answers the want is taken to be the free one."""
        if stated := next((item for item in self._unclaimed if item.answers(want)), None):
            self._unclaimed.remove(stated)
            return
        known = self._book.items_for(want) or [Item(name) for name in alternatives(want)]
        if options := [item for item in known if self._suits(item, self.items)]:
            self.items.append(self._pick(options, want, liked))
        else:
            self.forgone += 1

    def _buy(self, want: str, liked: list[str], is_needed: bool) -> None:
        """The best that leaves enough for the other needs."""
        if has(self.items, want):
            return
        kept_back = 0 if is_needed else self._book.money.pennies(self._book.creation.kept_back)
        on_sale = self._on_sale(want, self.items)
        affordable = {
            item: price
            for item, price in on_sale.items()
            if price <= self.pennies - kept_back
            and price + self._cost_of_needs([*self.items, item]) <= self.pennies
        }
        if affordable or (is_needed and on_sale):
            price = max(affordable.values()) if affordable else min(on_sale.values())
            options = [item for item in affordable or on_sale if on_sale[item] == price]
            self.bought.append(self._pick(options, want, liked))
            self.items.append(self.bought[-1])
            self.pennies -= price

    def _cost_of_needs(self, items: list[Item]) -> int:
        unmet = (want for want in self._needs if not has(items, want))
        return sum(min(self._on_sale(want, items).values(), default=0) for want in unmet)

    def _on_sale(self, want: str, items: list[Item]) -> dict[Item, int]:
        return {
            item: item.pennies
            for item in self._book.items_for(want)
            if item.pennies is not None and self._suits(item, items)
        }

    def _pick(self, options: list[Item], want: str, liked: list[str]) -> Item:
        for liking in liked:
            options = [item for item in options if item.answers(liking)] or options
        return by_lot(options, self._stream.branch(name_key(want)))[0]

    def _suits(self, item: Item, items: list[Item]) -> bool:
        features, book, together = self._features, self._book, [*items, item]
        if item in items or any(item.answers(want) for each in features for want in each.shuns):
            return False
        if "pet" in item.sorts:
            pets = sum("pet" in each.sorts for each in together)
            return pets <= book.creation.most_pets + granted(features, "pets")
        if "armour" in item.sorts and has(items, "armour"):
            return False
        meets_shield = item.sorts & {"shield", "two-handed", "full"} and has(together, "shield")
        if meets_shield and (has(together, "two-handed") or shield_is_useless(together, features)):
            return False
        return not item.bulky or len(bulky_items(together, features)) <= book.most_bulky
