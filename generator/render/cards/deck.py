"""A deck, laid out and ready to be written in any format."""

from dataclasses import replace

from generator.render.cards.batches import batches
from generator.render.cards.faces import Data, face_data
from generator.render.cards.pack import first_faces, packed
from generator.render.cards.paper import blank, blank_jobs, paper_variables
from generator.render.cards.portions import portion
from generator.render.cards.sheets import sheets_of
from generator.render.cards.typesetting import Plate, plates_of, typeset
from generator.render.job import Files, Job, Run
from generator.render.markup import Filled, fill
from generator.render.pango import PangoMissing


class Deck:
    """Without Pango nothing can be measured: only the HTML is made, with cards that grow."""

    def __init__(self, deck: Data, job: Job, pieces: list[Files]) -> None:
        """`pieces` are those that have been laid out already."""
        self._deck, self._job = deck, job
        self._blanks = [piece["blank"] for piece in pieces if "blank" in piece]
        batched = [piece for piece in pieces if "blank" not in piece]
        faces = first_faces(deck, job)
        self._plates: list[Plate] = []
        try:
            batched = batched or list(map(typeset, batches(deck, job)))
        except PangoMissing:
            divided = [[face] for face in faces]
        else:
            plates = list(plates_of(faces, batched))
            self._plates = [plate for parts in plates for plate in parts]
            divided = [[plate.face for plate in parts] for parts in plates]
        self._pack = packed(deck, divided, job)
        self._sheets = sheets_of(deck, self._pack, in_black=job.data["theme"] == "ink-saver")

    def pdf(self) -> bytes:
        from generator.render.cards.imposition import imposed
        from generator.render.merging import merged

        blanks = self._blanks or [blank(job)["blank"] for job in self.blank_jobs()]
        return imposed(merged(blanks), self._sheets, self._plates, self._pack, self._deck)

    def blank_jobs(self) -> list[Job]:
        return blank_jobs(self._deck, self._sheets, self._job)

    def pictures(self) -> dict[str, bytes]:
        from generator.render.cards.pictures import deck_pictures

        return deck_pictures(self._plates, self._pack, self._deck)

    def added_to(self, document: Filled) -> Filled:
        """`document` with the cards after its own content."""
        cards = fill("cards/deck.html", self._job, **self._variables())
        styles, _, sheets = cards.html.partition("</head>")
        document.assets.by_url |= cards.assets.by_url
        html = document.html.replace("</head>", f"{styles}</head>", 1)
        before, colophon, after = html.rpartition('<footer class="colophon"')
        return replace(document, html=f"{before}{sheets}{colophon}{after}")

    def _variables(self) -> Data:
        deck = self._deck
        pages = [
            {
                "role": sheet.role,
                "slots": [slot._asdict() for slot in sheet.slots],
                "lines": [line._asdict() for line in sheet.lines],
            }
            for sheet in self._sheets
        ]
        return paper_variables(deck, self._sheets) | {
            "deck": deck,
            "faces": [face_data(face, deck["size"], self._job) for face in self._pack.faces],
            "copies": {card.front: card.copies for card in self._pack.cards},
            "pages": pages,
            "is_measured": bool(self._plates),
            "portion": portion,
        }


def deck_pieces(deck: Data, job: Job, run: Run) -> list[Files]:
    """Its batches, and then its blank sheets, whose number depends on how the text ran on."""
    pieces = run(typeset, batches(deck, job))
    return pieces + run(blank, Deck(deck, replace(job, notices=[]), pieces).blank_jobs())
