"""Puts an estimate together from its building work and its downtime. It needs only one of them."""

from generator.games.itdr.money import MoneyRules
from generator.kinds.estimate.downtime import downtime_data
from generator.kinds.estimate.model import Estimate
from generator.kinds.estimate.works import works_data
from generator.kinds.kind import Context, Copies


def compose(model: Estimate, context: Context) -> Copies:
    pictures = context.source.markdown_pictures(model.notes, model.at("notes"))
    downtime = downtime_data(model.downtime, context) if model.downtime else None
    works = works_data(model, context)
    pennies = works["pennies"] + (downtime["pennies"] if downtime else 0)
    return Copies(
        {
            **works,
            "pennies": pennies,
            "price": context.figures(MoneyRules).printed(pennies),
            "downtime": downtime,
            "notes": model.notes,
            "pictures": pictures,
        }
    )
