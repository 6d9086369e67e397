"""Maps to fight over, which look the same from either army's end."""

from generator.kinds.battlefield.compose import compose
from generator.kinds.battlefield.model import Battlefield
from generator.kinds.kind import Kind

KIND = Kind(
    summary="a map to fight over",
    model=Battlefield,
    compose=compose,
)
