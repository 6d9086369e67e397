"""The odds of Saves, contests and group Saves."""

from fractions import Fraction
from typing import get_args

from generator.documents.context import Context
from generator.rules.numbers import percent_text
from generator.rules.rpg import saves

_USUAL_SCORES = range(6, 17, 2)
_GROUP_SCORES = range(8, 15, 2)
_GROUP_SIZES = range(2, 9)


def _percent(chance: Fraction) -> str:
    return percent_text(chance, places=0)


def odds(context: Context) -> list[list[object]]:
    rules = context.figures(saves.Figures)
    return [
        [score, *(_percent(rules.chance(score, edge)) for edge in get_args(saves.Edge))]
        for score in rules.rolls
    ]


def usual_odds(context: Context) -> list[list[object]]:
    rules = context.figures(saves.Figures)
    labels: dict[saves.Edge, str] = {"advantage": "Adv.", "normal": "Plain", "disadvantage": "Dis."}
    rows: list[list[object]] = [
        [label, *(_percent(rules.chance(score, edge)) for score in _USUAL_SCORES)]
        for edge, label in labels.items()
    ]
    return [["Score", *_USUAL_SCORES], *rows]


def has_stalemates(context: Context) -> bool:
    return context.figures(saves.Figures).both_fail == "stalemate"


def contest_odds(context: Context) -> list[list[object]]:
    rules = context.figures(saves.Figures)
    rows: list[list[object]] = [
        [score, *(_percent(rules.contest(score, other).win) for other in _USUAL_SCORES)]
        for score in _USUAL_SCORES
    ]
    return [["Score", *(f"v {other}" for other in _USUAL_SCORES)], *rows]


def even_contest(context: Context) -> saves.Contest:
    rules = context.figures(saves.Figures)
    return rules.contest(rules.unlisted_score, rules.unlisted_score)


def group_odds(context: Context) -> list[list[object]]:
    rules = context.figures(saves.Figures)
    rows: list[list[object]] = [
        [size, rules.group_needs(size)]
        + [_percent(rules.group_chance([score] * size)) for score in _GROUP_SCORES]
        for size in _GROUP_SIZES
    ]
    return [["Group", "Needs", *(f"At {score}" for score in _GROUP_SCORES)], *rows]
