"""Each light's reach, and boxes in which to burn it down."""

from generator.documents.context import Context
from generator.documents.sections.filling import BOX, Rows, capitalised
from generator.rules.numbers import number_text
from generator.rules.rpg import light, turns

_HOURS_TRACKED = 12
_BOXES_IN_A_LINE = 24


def reach(context: Context) -> Rows:
    rules = context.figures(light.Figures)
    return [
        [
            capitalised(name),
            f"{number_text(source.feet)} ft",
            f"{number_text(rules.feet_in_mist(source))} ft",
            source.hours and f"{number_text(source.hours)} h",
        ]
        for name, source in rules.sources.items()
    ]


def clock(context: Context) -> Rows:
    """The hours in two halves, side by side, each with a box for every activity and a note."""
    boxes, half = BOX * context.figures(turns.Figures).activities_in(1), _HOURS_TRACKED // 2
    return [[hour, boxes, "", hour + half, boxes, ""] for hour in range(1, half + 1)]


def burning(context: Context) -> Rows:
    """Two lines for each light that runs out, with a group of boxes for each one lit."""
    timing = context.figures(turns.Figures)
    rows: Rows = []
    for name, source in context.figures(light.Figures).sources.items():
        if source.hours:
            boxes = timing.activities_in(source.hours)
            groups = " / ".join([BOX * boxes] * max(_BOXES_IN_A_LINE // boxes, 1))
            rows += [[capitalised(name), "", groups]] * 2
    return rows
