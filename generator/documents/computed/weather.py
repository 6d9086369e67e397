"""Which weather is how bad, and each climate's die."""

from generator.documents.context import Context
from generator.rules.rpg import weather
from generator.sources.nodes import Mapping


def climates(context: Context) -> list[str]:
    """Those, bundled or the source's own, that roll the sky in their own way."""
    skies: dict[str, str] = {}
    for node in context.source.items_under("climates", "*/climates.yaml"):
        if isinstance(node, Mapping):
            skies.setdefault(node.text("id"), node.text("sky"))
    return [f"{name} `{sky}`" for name, sky in skies.items() if sky]


def harsh(context: Context) -> list[str]:
    return _of_severity("harsh", context)


def extreme(context: Context) -> list[str]:
    return _of_severity("extreme", context)


def _of_severity(severity: str, context: Context) -> list[str]:
    rules = context.figures(weather.Figures)
    sorts = (item for aspect in weather.ASPECTS for item in rules.sorts(aspect).items())
    return [name for name, sort in sorts if sort.severity == severity]
