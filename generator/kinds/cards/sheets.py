"""Where each face goes on each page, and the blank pages that they go on.

Lengths are millimetres from the top left. Nothing here knows a card's design.
"""

from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice
from math import ceil
from typing import NamedTuple

from generator.kinds.cards.faces import Card, CardSet
from generator.kinds.cards.footer import sheet_footer
from generator.kinds.cards.shapes import ROW_PITCH, cell_size, has_outline, standee_foot
from generator.plain_data import Data
from generator.render.footers import warn_of_cut
from generator.render.html import fill_template
from generator.render.job import Files, Job, RenderError
from generator.render.layout import Layout

_MARK = 3
_MARK_CLEARANCE = 0.7
_CORNER_MARK = 1.2

_SHOWN = ("kind", "title", "seed", "credits", "language", "words", "paper", "theme", "style")
_SHEETS = 60  # laid out together; each page of a document costs WeasyPrint more than the last
_MARGIN_BOXES = [
    *(f"{edge}-{at}" for edge in ("top", "bottom") for at in ("left", "center", "right")),
    *(f"{edge}-{at}" for edge in ("left", "right") for at in ("top", "middle", "bottom")),
    *(f"{edge}-{at}-corner" for edge in ("top", "bottom") for at in ("left", "right")),
]


class Slot(NamedTuple):
    """A face's place: `x` and `y` are the trimmed card's corner. No bleed crosses a fold."""

    face: int
    x: float
    y: float
    upside_down: bool = False
    folded: str = ""  # left or right


class Line(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    style: str = "cut"  # or fold, or corner


@dataclass(frozen=True)
class Sheet:
    slots: list[Slot] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    role: str = "cards"  # or backs; or cross or scale, the two sides of the calibration sheet


def _starts(paper: float, count: int, side: float, pitch: float) -> list[float]:
    first = (paper - side - pitch * (count - 1)) / 2
    return [first + pitch * number for number in range(count)]


class SheetGrid:
    """The grid, centred on the paper so that it is the same from either side."""

    def __init__(self, deck: Data, corner_style: str = "corner") -> None:
        self.corner_style = corner_style
        self.sheets, self.bleed = deck["sheets"], deck["bleed"]
        self.card_width, self.shape = deck["size"]["width"], deck["shape"]
        self.folds = self.sheets["backs"] == "fold"
        self.foot = standee_foot(deck["size"]) if self.shape == "standee" else 0
        self.width, self.height = cell_size(deck, self.folds)
        between, shifted = 2 * self.bleed + self.sheets["gap"], self.sheets["shifted"]
        pitch = self.width + between
        # Where every second row is shifted and as long as the others, it sticks out at the right.
        room = self.sheets["width"] - pitch / 2 * (
            shifted == self.sheets["columns"] and self.sheets["rows"] > 1
        )
        self.xs = _starts(room, self.sheets["columns"], self.width, pitch)
        down = pitch * ROW_PITCH if shifted else self.height + between
        self.ys = _starts(self.sheets["height"], self.sheets["rows"], self.height, down)
        nested = [x + pitch / 2 for x in self.xs[:shifted]] or self.xs
        self.places = [
            (x, y) for row, y in enumerate(self.ys) for x in (nested if row % 2 else self.xs)
        ]
        # Whether the sheet turns over like a book's leaf, rather than like a wall calendar's.
        self.turns_sideways = (self.sheets["flip"] == "long-edge") == (
            self.sheets["width"] < self.sheets["height"]
        )

    def behind(self, face: int, x: float, y: float) -> Slot:
        """Gives the slot on the other side of the sheet."""
        right, down = self.sheets["offset"]["right"], self.sheets["offset"]["down"]
        if self.turns_sideways:
            return Slot(face, self.sheets["width"] - x - self.width + right, y + down)
        return Slot(face, x + right, self.sheets["height"] - y - self.height + down, True)

    def marks(self, places: list[tuple[float, float]]) -> list[Line]:
        """Draws ticks outside the cards that are there, and a small cross at each corner."""
        if has_outline(self.shape):
            return []
        lefts, tops = sorted({x for x, _ in places}), sorted({y for _, y in places})
        out = self.bleed + _MARK_CLEARANCE
        above, below = tops[0] - out - _MARK, tops[-1] + self.height + out
        before, after = lefts[0] - out - _MARK, lefts[-1] + self.width + out
        lines = []
        for left in lefts:
            cuts = [(left, "cut"), (left + self.width, "cut")]
            cuts += [(left + self.card_width, "fold")] * self.folds
            lines += [Line(x, y, 0, _MARK, style) for x, style in cuts for y in (above, below)]
        for y in (top + down for top in tops for down in (0, self.height)):
            lines += [Line(x, y, _MARK, 0) for x in (before, after)]
        for left, top in places if not self.bleed else []:
            for x, y in ((left + a, top + b) for a in (0, self.width) for b in (0, self.height)):
                lines.append(Line(x - _CORNER_MARK, y, 2 * _CORNER_MARK, 0, self.corner_style))
                lines.append(Line(x, y - _CORNER_MARK, 0, 2 * _CORNER_MARK, self.corner_style))
        for left, top in places if self.foot else []:
            folds = (self.foot, self.height / 2, self.height - self.foot)
            lines += [Line(left, top + down, self.width, 0, "fold") for down in folds]
            for down in (
                0,
                self.height - self.foot,
            ):  # a foot is blank, so nothing else shows its edge
                lines += [
                    Line(left + across, top + down, 0, self.foot) for across in (0, self.width)
                ]
            lines += [Line(left, top + down, self.width, 0) for down in (0, self.height)]
        rounded = (line._replace(x=round(line.x, 3), y=round(line.y, 3)) for line in lines)
        return list(dict.fromkeys(rounded))


def sheet_roles(deck: Data, card_set: CardSet) -> list[str]:
    """The role of each page, which is all that is needed before the cards are placed."""
    settings = deck["sheets"]
    if settings is None:
        return ["cards"] * len(card_set.faces)
    cards = sum(card.copies for card in card_set.cards)
    sheets: int = ceil(cards / len(SheetGrid(deck).places))
    sides = ["cards", "backs"] if settings["backs"] == "duplex" else ["cards"]
    return (["cross", "scale"] if settings["calibration"] else []) + sides * sheets


def sheets_of(deck: Data, card_set: CardSet, in_black: bool) -> list[Sheet]:
    """Places every card and cutting mark, with one sheet for each of `sheet_roles`."""
    if deck["sheets"] is None:
        bleed = deck["bleed"]
        return [Sheet([Slot(face, bleed, bleed)]) for face in range(len(card_set.faces))]
    grid = SheetGrid(deck, "cut" if in_black else "corner")
    places = grid.places
    marks = cache(lambda count: grid.marks(places[:count]))
    waiting = iter(card_set.dealt())
    sheets, backs = [], list[Slot]()
    for role in sheet_roles(deck, card_set):
        if role == "cards":
            cards = list(islice(waiting, len(places)))
            fronts, backs = _sides(cards, places[: len(cards)], grid)
            sheets.append(Sheet(fronts, marks(len(cards))))
        else:
            sheets.append(Sheet(backs if role == "backs" else [], role=role))
    return sheets


def _sides(
    cards: list[Card], places: list[tuple[float, float]], grid: SheetGrid
) -> tuple[list[Slot], list[Slot]]:
    fronts, backs = [], []
    for card, (x, y) in zip(cards, places, strict=True):
        if grid.foot and card.back is not None:
            fronts += [
                Slot(card.front, x, y + grid.height / 2),
                Slot(card.back, x, y + grid.foot, True),
            ]
            continue
        fronts.append(Slot(card.front, x, y, folded="right" if grid.folds else ""))
        if card.back is not None and grid.folds:
            fronts.append(Slot(card.back, x + grid.card_width, y, folded="left"))
        elif card.back is not None:
            backs.append(grid.behind(card.back, x, y))
    return fronts, backs


def face_size(deck: Data) -> tuple[float, float]:
    """A card's width and height, with its bleed."""
    return deck["size"]["width"] + 2 * deck["bleed"], deck["size"]["height"] + 2 * deck["bleed"]


def page_size(deck: Data) -> tuple[float, float]:
    return (
        (deck["sheets"]["width"], deck["sheets"]["height"]) if deck["sheets"] else face_size(deck)
    )


def exact_page_css(width: float, height: float) -> str:
    """The CSS for a bare page of just this size, whatever a user's CSS says about pages.

    Cards are placed by measure, and a page's heading or number would land on top of them.
    """
    bare = "background: none; border: none; margin: 0; padding: 0;"
    margin_boxes = "".join(f"@{name} {{ content: none; }}" for name in _MARGIN_BOXES)
    return (
        f"@page {{ size: {width}mm {height}mm; bleed: 0; marks: none; {bare} {margin_boxes} }}\n"
        f"html, body {{ {bare} columns: auto; }}\n"
        "html::before, html::after, body::before, body::after { content: none; }\n"
    ).replace(";", " !important;")


def paper_variables(deck: Data, sheet_count: int, job: Job) -> Data:
    """What `cards/paper.html` needs."""
    grid = SheetGrid(deck) if deck["sheets"] else None
    size = dict(zip(("width", "height"), page_size(deck), strict=True))
    margins = grid and {"left": grid.xs[0] - grid.bleed, "top": grid.ys[0] - grid.bleed}
    if grid and margins and has_outline(grid.shape):
        # With no cutting marks, the footer takes their room, where a home printer can reach it.
        margins = {side: margin + _MARK for side, margin in margins.items()}
    return {
        "deck": {key: deck[key] for key in ("size", "bleed", "game", "sheets")},
        "sheet_count": sheet_count,
        "paper_size": size,
        "margins": margins,
        "sheet_footer": margins and sheet_footer(job.data, size, margins),
        "turns_sideways": grid and grid.turns_sideways,
    }


def blank_sheet_jobs(deck: Data, own: list[str], before: int, total: int, job: Job) -> list[Job]:
    """The jobs for the pages that the cards go on. They hold no card, so an edit redoes none.

    `own` are the roles of this format's pages, and `before` of the deck's `total` come before them.
    """
    roles = [[number, role] for number, role in enumerate(own, start=before + 1)]
    shared = {key: job.data[key] for key in _SHOWN if key in job.data}
    shared |= paper_variables(deck, total, job)
    return [
        job.narrowed(shared | {"roles": roles[first : first + _SHEETS]})
        for first in range(0, len(roles), _SHEETS)
    ]


def lay_out_blank_sheets(job: Job) -> Files:
    """Lays out pages that bear only their footers, or the calibration."""
    html = fill_template("cards/sheets.html", job)
    html = html.with_css(exact_page_css(**job.data["paper_size"]))
    # A footer is in none of the fonts that a source may name.
    layout = Layout(replace(html, families=[]), job)
    if len(layout.pages) != len(job.data["roles"]):
        raise RenderError(
            "your CSS or templates change the number of card sheets; check the rules for `body`"
        )
    if (footer := job.data["sheet_footer"]) and footer["is_cut"]:
        warn_of_cut(max([job.data["title"], *job.data["credits"]], key=len), job)
    return {"blank": layout.pdf()}
