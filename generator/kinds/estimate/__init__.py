"""Estimates: the cost and the time of building work, and of a party's downtime."""

from generator.kinds.estimate import layout
from generator.kinds.estimate.compose import compose
from generator.kinds.estimate.model import Estimate
from generator.kinds.kind import Kind

KIND = Kind(
    summary="the cost of a building, or of downtime",
    model=Estimate,
    compose=compose,
    helpers={
        "bill_is_crowded": layout.bill_is_crowded,
        "defence_tables": layout.defence_tables,
        "hp_boxes": layout.hp_boxes,
        "ledger": layout.ledger,
        "progress_chart": layout.progress_chart,
        "note_lines": layout.note_lines,
        "downtime_note_lines": layout.downtime_note_lines,
        "elevation": layout.elevation,
        "street": layout.street,
        "wall_face": layout.wall_face,
    },
)
