"""The paper sizes that a document can be printed on."""

from typing import Literal, get_args

Paper = Literal["a4", "letter", "a5", "legal", "a3"]

# Width and height of an upright sheet, in millimetres.
PAPER_SIZES: dict[str, tuple[float, float]] = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a5": (148, 210),
    "legal": (215.9, 355.6),
    "a3": (297, 420),
    "half-letter": (139.7, 215.9),
    "half-legal": (177.8, 215.9),
}
PAPERS: tuple[str, ...] = get_args(Paper)

# A booklet's page and the sheet that is folded to make it, by the paper asked for. A5 is already
# as small as a page can be, so its sheet is A4.
BOOKLETS = {
    "a4": ("a5", "a4"),
    "a5": ("a5", "a4"),
    "a3": ("a4", "a3"),
    "letter": ("half-letter", "letter"),
    "legal": ("half-legal", "legal"),
}
