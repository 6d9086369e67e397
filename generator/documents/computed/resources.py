"""How long each Amount lasts, and what it costs."""

from generator.documents.context import Context
from generator.documents.sections.filling import Rows
from generator.rules.numbers import percent_text
from generator.rules.rpg import resources


def by_amount(context: Context) -> Rows:
    rules = context.figures(resources.Figures)
    rows: Rows = []
    for amount, name in enumerate(rules.amounts, start=1):
        uses = rules.expected_uses(amount)
        bought_at = amount - 1
        rows.append(
            [
                amount,
                f"**{name}**" if amount == rules.usual_amount else name,
                percent_text(rules.change_chance(amount), places=0),
                "endless" if uses is None else f"{float(uses):.1f}",
                f"×{bought_at if bought_at > 1 else ''}d{rules.die}" if bought_at else "×1",
            ]
        )
    return rows
