"""Turns a list of units into a deck: its designs, their layouts and their backs."""

from generator import bundled, limits
from generator.engine.streams import Stream
from generator.kinds.cards.badges import ICON
from generator.kinds.cards.changes import only_changed, picture_checksums
from generator.kinds.cards.formats import deck_formats
from generator.kinds.cards.layout_choice import Layouts
from generator.kinds.cards.model import Cards, DeckSettings
from generator.kinds.kind import Context, Copies
from generator.names import name_key, nearest, quoted
from generator.plain_data import Data
from generator.units.model import read_back
from generator.units.registry import Listed, public_units
from generator.units.unit import Game, game_data, unit_data

_LONGEST_TEXT = 20_000
_DEFAULT_DECK = DeckSettings()


def compose(model: Cards, context: Context) -> Copies:
    registry = context.units
    listed = registry.listed(model.node)
    if model.npcs:
        from generator.units.parties import Party

        npcs = Party(registry).npcs(model.npcs, Stream(context.seed, "npcs", 0))
        listed += [Listed(unit, 1, model.at("npcs")) for unit in npcs]
    if not context.problems.error_count and not any(item.number for item in listed):
        context.problems.error(
            model.at("units"), "there are no cards to print; list some under `units`"
        )
    check_settings(model, listed, context)

    def copy_data(shown: list[Listed]) -> Data:
        deck = deck_data(shown, registry.game, context, model) or {}
        return only_changed(deck, model, context, shown is listed) if model.changed_since else deck

    deck, public = copy_data(listed), public_units(listed)
    _warn_of_mistyped_icons(listed, context)
    return Copies(deck, copy_data(public) if len(public) < len(listed) else None)


def _warn_of_mistyped_icons(listed: list[Listed], context: Context) -> None:
    own, seen = context.icons or {}, {*bundled.icon_names()}
    for unit, _, place in listed if own else ():
        texts = [unit.text, *unit.values.values(), *(it.text for it in unit.abilities)]
        for typed in ICON.findall(" ".join(texts)):
            name = name_key(typed[1:-1])
            if (
                name not in own
                and name not in seen
                and len(name) > 2
                and (meant := nearest(name, own))
            ):
                message = f'{typed} is no icon, so it prints as typed; did you mean "{{{meant}}}"?'
                context.problems.warn(place, message)
            seen.add(name)


def check_settings(model: DeckSettings, listed: list[Listed], context: Context) -> None:
    """Warns of settings and backs that do nothing."""
    layouts = Layouts(model, context)
    cards = [
        _card_data(item, context.units.game, model, layouts) for item in listed if layouts.models
    ]
    layouts.warn_of_idle_names(cards)
    shapes = {
        id(item): (card["layout"] or {}).get("shape")
        for item, card in zip(listed, cards, strict=False)
    }
    own_backs = [
        item.place
        for item in listed
        if (item.unit.back_text or item.unit.back_picture) and shapes.get(id(item)) != "standee"
    ]
    own_backs += [
        it.at("back") for it in layouts.models.values() if it.back and it.shape != "standee"
    ]
    if (model.back or own_backs) and not model.states("backs") and not model.has_backs:
        context.problems.warn(
            model.at("back") if model.back else own_backs[0],
            "this back is not printed; add `backs: duplex` or `backs: fold`",
        )
    # Only when printing at home, so that one line can switch a deck to a shop.
    for key in ("flip", "offset", "calibration"):
        if model.print_for == "home" and model.backs != "duplex" and model.states(key):
            context.problems.warn(model.at(key), f"{key} does nothing without `backs: duplex`")


def deck_data(
    listed: list[Listed],
    game: Game,
    context: Context,
    model: DeckSettings = _DEFAULT_DECK,
    has_roster: bool = False,
) -> Data | None:
    """Gives a deck's data, or None if it has no cards.

    Another kind puts this under its key `deck`, to have the cards follow its own pages. With
    `has_roster`, those pages hold every rule, so a crowded card may only name some.
    """
    designs: dict[str, Data] = {}
    layouts = Layouts(model, context)
    for item in (item for item in listed if item.number):
        card = _card_data(item, game, model, layouts)
        _check_lengths(item, card, context)
        designs.setdefault(repr(card), card)["count"] += item.number
    cards = list(designs.values())
    formats = deck_formats(cards, layouts.models, model, context)
    text, picture = read_back(model.back, model.at("back"), context.source)
    if len(text) > limits.NAME_LETTERS:
        context.problems.error(
            model.at("back"), f"the deck's back holds {limits.NAME_LETTERS} characters; shorten it"
        )
    back = {"text": text, "picture": picture, "colour": model.colour.code if model.colour else None}
    picture_checksums(cards, back if model.has_backs else None, context)
    if not cards:
        return None
    return {
        "game": game_data(game),
        "cards": cards,
        "unchanged": [],
        **formats[0],
        "formats": formats,
        "print_for": model.print_for,
        "pictures_at": model.pictures_at and model.pictures_at.address,
        "working": model.working,
        "has_roster": has_roster,
        "back": back if model.has_backs else None,
    }


def _card_data(item: Listed, game: Game, model: DeckSettings, layouts: Layouts) -> Data:
    unit = item.unit
    card = unit_data(unit, 0, game)
    card["faction"] = unit.faction or model.faction
    layouts.apply(card)
    card["colour"] = card["colour"] or (model.colour.code if model.colour else None)
    has_back = unit.back_text or unit.back_picture
    card["back"] = {"text": unit.back_text, "picture": unit.back_picture} if has_back else None
    return card


def _check_lengths(item: Listed, card: Data, context: Context) -> None:
    unit = item.unit
    for key in ("name", "faction", "type", "driver"):
        if len(card[key]) > limits.NAME_LETTERS:
            advice = f"{limits.NAME_LETTERS} characters at most; put the rest under `text`"
            context.problems.error(item.place, f"a card's {key} may have {advice}")
    texts = [unit.text, unit.flavour, unit.back_text, *unit.values, *unit.values.values()]
    texts += [ability.name + ability.text for ability in unit.abilities]
    # A list builder's unit may carry pages of rules, and its owner cannot shorten them.
    if sum(map(len, texts)) > _LONGEST_TEXT and not unit.profiles:
        context.problems.error(
            item.place,
            f"{quoted(unit.name)} has over {_LONGEST_TEXT:,} characters of text; "
            "shorten it, or print it as a handout",
        )
