"""Trips worked out day by day: the referee's log, and a blank one for the players."""

from generator.kinds.journey import distances, encounters, layout, log
from generator.kinds.journey.compose import compose
from generator.kinds.journey.model import JourneyModel
from generator.kinds.kind import Kind

KIND = Kind(
    summary="a trip worked out day by day",
    model=JourneyModel,
    compose=compose,
    helpers={
        "route_strip": layout.route_strip,
        "route_drawing": layout.route_drawing,
        "wave_path": layout.wave_path,
        "progress_chart": layout.progress_chart,
        "progress_drawing": layout.progress_drawing,
        "arrivals_chart": layout.arrivals_chart,
        "arrivals_drawing": layout.arrivals_drawing,
        "day_marks": layout.day_marks,
        "tick_boxes": layout.tick_boxes,
        "blank_log": layout.blank_log,
        "with_unit": distances.with_unit,
        "watch_name": encounters.watch_name,
        "check_runs": encounters.check_runs,
        "outcome_words": log.outcome_words,
    },
)
