"""Maps to fight over, which look the same from either army's end."""

from generator.kinds.battlefield import layout
from generator.kinds.battlefield.compose import compose
from generator.kinds.battlefield.model import Battlefield
from generator.kinds.kind import Kind

KIND = Kind(
    summary="a map to fight over",
    model=Battlefield,
    compose=compose,
    helpers={
        "overview_scale": layout.overview_scale,
        "overview_map": layout.overview_map,
        "size_text": layout.size_text,
        "map_sheets": layout.map_sheets,
        "cut_out_sizes": layout.cut_out_sizes,
        "visible_scenery": layout.visible_scenery,
        "path_point": layout.path_point,
        "outline_path": layout.outline_path,
        "road_path": layout.road_path,
        "grid_path": layout.grid_path,
        "scatter_path": layout.scatter_path,
    },
)
