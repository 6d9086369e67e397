"""The paper sizes that a document can be printed on."""

from typing import Literal

Paper = Literal["a4", "letter", "a5", "legal", "a3"]

# Width and height of an upright sheet, in millimetres.
PAPER_SIZES: dict[str, tuple[float, float]] = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a5": (148, 210),
    "legal": (215.9, 355.6),
    "a3": (297, 420),
}
