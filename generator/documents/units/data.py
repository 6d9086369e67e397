"""Units and games as plain data."""

from generator.documents.common import Data
from generator.rules.wargame.units import Game, Unit


def game_data(game: Game) -> Data:
    labels = {stat.key: stat.label for stat in game.stats}
    return {
        "id": game.id,
        "title": game.title,
        "limit": game.limit,
        "picture": game.picture,
        "formula": game.formula.written(labels) if game.formula else None,
        "stats": [vars(stat).copy() for stat in game.stats],
    }


def unit_data(unit: Unit, count: int, game: Game) -> Data:
    stats = [stat for stat in game.stats if stat.key in unit.printed_stats]
    tracks = [{"label": stat.name, "boxes": unit.stats[stat.key]} for stat in stats if stat.track]
    if unit.hp:
        tracks.append({"label": "HP", "boxes": unit.hp})
    return {
        "name": unit.name,
        "count": count,
        "type": unit.type,
        "points": unit.cost.points,
        "cost": {
            "formula": unit.cost.formula,
            "abilities": sum(ability.cost for ability in unit.abilities),
            "stated": unit.cost.stated,
            "difference": unit.cost.difference,
            "working": unit.cost.working,
        },
        "stats": [
            {
                "key": stat.key,
                "label": stat.label,
                "icon": stat.icon,
                "value": unit.stats.get(stat.key),
                "text": unit.printed_stats[stat.key],
            }
            for stat in stats
        ],
        "tracks": tracks,
        "values": [{"label": label, "text": text} for label, text in unit.values.items()],
        "abilities": [vars(ability).copy() for ability in unit.abilities],
        "flavour": unit.flavour,
        "text": unit.text,
        "symbol": unit.symbol,
        "picture": unit.picture,
        "faction": unit.faction,
        "colour": unit.colour,
        "hp": unit.hp,
        "size": vars(unit.size).copy() if unit.size else None,
        "carries": unit.carries,
        "driver": unit.driver,
    }
