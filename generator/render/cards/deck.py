"""A deck, laid out and ready to be written in any format."""

import gc
from dataclasses import replace
from functools import cached_property

from generator.render.cards.batches import batches
from generator.render.cards.faces import Data, face_data
from generator.render.cards.pack import first_faces, packed
from generator.render.cards.portions import portion
from generator.render.cards.sheets import Geometry, page_size, sheets_of
from generator.render.cards.typesetting import Plate, plates_of, typeset
from generator.render.job import Files, Job
from generator.render.markup import Filled, fill
from generator.render.pango import PangoMissing
from generator.render.pdf import Layout

_SHEETS = 60  # laid out together; each page of a document costs WeasyPrint more than the last


class Deck:
    """Without Pango nothing can be measured: only the HTML is made, with cards that grow."""

    def __init__(self, deck: Data, job: Job, pieces: list[Files]) -> None:
        """`pieces` are its batches, if they have been typeset already."""
        self._deck, self._job = deck, job
        faces = first_faces(deck, job)
        self._plates: list[Plate] = []
        try:
            pieces = pieces or list(map(typeset, batches(deck, job)))
        except PangoMissing:
            divided = [[face] for face in faces]
        else:
            plates = list(plates_of(faces, pieces))
            self._plates = [plate for parts in plates for plate in parts]
            divided = [[plate.face for plate in parts] for parts in plates]
        self._pack = packed(deck, divided, job)
        self._sheets = sheets_of(deck, self._pack, in_black=job.data["theme"] == "ink-saver")

    def pdf(self) -> bytes:
        from generator.render.cards.imposition import imposed
        from generator.render.merging import merged

        numbers = range(1, len(self._sheets) + 1)
        blank = merged(
            [self._blank(numbers[first:][:_SHEETS]) for first in range(0, len(numbers), _SHEETS)]
        )
        return imposed(blank, self._sheets, self._plates, self._pack, self._deck)

    def _blank(self, numbers: range) -> bytes:
        filled = fill("cards/sheets.html", self._job, numbers=numbers, **self._variables)
        # A footer is in none of the fonts that a source may name.
        pdf = Layout(replace(filled, families=[]), self._job).pdf()
        if numbers[0] > 2 * _SHEETS:  # memory that a huge deck's garbage takes is never given back
            gc.collect(0)
        return pdf

    def pictures(self) -> dict[str, bytes]:
        from generator.render.cards.pictures import deck_pictures

        return deck_pictures(self._plates, self._pack, self._deck)

    def added_to(self, document: Filled) -> Filled:
        """`document` with the cards after its own content."""
        cards = fill("cards/deck.html", self._job, **self._variables)
        styles, _, sheets = cards.html.partition("</head>")
        document.assets.by_url |= cards.assets.by_url
        html = document.html.replace("</head>", f"{styles}</head>", 1)
        before, colophon, after = html.rpartition('<footer class="colophon"')
        return replace(document, html=f"{before}{sheets}{colophon}{after}")

    @cached_property
    def _variables(self) -> Data:
        deck = self._deck
        grid = Geometry(deck) if deck["sheets"] else None
        pages = [
            {
                "role": sheet.role,
                "slots": [slot._asdict() for slot in sheet.slots],
                "lines": [line._asdict() for line in sheet.lines],
            }
            for sheet in self._sheets
        ]
        return {
            "deck": deck,
            "faces": [face_data(face, deck["size"], self._job) for face in self._pack.faces],
            "copies": {card.front: card.copies for card in self._pack.cards},
            "pages": pages,
            "paper_size": dict(zip(("width", "height"), page_size(deck), strict=True)),
            "margins": grid and {"left": grid.xs[0] - grid.bleed, "top": grid.ys[0] - grid.bleed},
            "turns_sideways": grid and grid.turns_sideways,
            "is_measured": bool(self._plates),
            "portion": portion,
        }
