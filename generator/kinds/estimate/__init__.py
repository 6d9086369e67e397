"""Builders' estimates: the price of some works, the wages and the weeks."""

from generator.kinds.estimate import layout
from generator.kinds.estimate.compose import compose
from generator.kinds.estimate.model import Estimate
from generator.kinds.kind import Kind

KIND = Kind(
    summary="the cost and time of a building",
    model=Estimate,
    compose=compose,
    helpers={
        "bill_is_crowded": layout.bill_is_crowded,
        "defence_tables": layout.defence_tables,
        "progress_chart": layout.progress_chart,
        "note_lines": layout.note_lines,
        "elevation": layout.elevation,
        "wall_face": layout.wall_face,
    },
)
