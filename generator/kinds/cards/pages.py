"""A deck's pages: each design is laid out once, and then placed on sheets as often as needed."""

from dataclasses import replace
from functools import cached_property

from generator.kinds.cards.faces import card_set_of, face_data, first_faces
from generator.kinds.cards.fitting import (
    SMALLEST_BATCH,
    LaidOutFace,
    batch_jobs,
    laid_out_faces,
    lay_out_batch,
    portion,
)
from generator.kinds.cards.resolution import warn_of_coarse_backs, warn_of_coarse_emblems
from generator.kinds.cards.sheets import (
    blank_sheet_jobs,
    face_size,
    lay_out_blank_sheets,
    paper_variables,
    sheets_of,
)
from generator.plain_data import Data
from generator.render.html import Html, fill_template
from generator.render.job import Files, Job, Run
from generator.render.pages import Pages
from generator.render.pango import PangoMissing

_MANY_COPIES = 500


class PagesWithDeck(Pages):
    """A document's own pages, followed by the cards under its key `deck`, if it has any."""

    @classmethod
    def deck_data(cls, data: Data) -> Data | None:
        return data.get("deck")

    @classmethod
    def warn_before_layout(cls, job: Job) -> None:
        if deck := cls.deck_data(job.data):
            warn_of_coarse_backs(deck, job)

    @classmethod
    def is_long(cls, job: Job) -> bool:
        cards = deck["cards"] if (deck := cls.deck_data(job.data)) else []
        return len(cards) > SMALLEST_BATCH or sum(card["count"] for card in cards) > _MANY_COPIES

    @classmethod
    def lay_out_pieces(cls, job: Job, run: Run) -> list[Files]:
        """The faces come first, since the number of blank sheets depends on how text ran on."""
        deck = cls.deck_data(job.data)
        assert deck is not None
        faces = first_faces(deck, job)
        pieces = run(lay_out_batch, batch_jobs(faces, deck, job))
        divided = [[part.face for part in parts] for parts in laid_out_faces(faces, pieces)]
        card_set = card_set_of(deck, divided, replace(job, notices=[]))
        return pieces + run(lay_out_blank_sheets, blank_sheet_jobs(deck, card_set, job))

    @classmethod
    def reaches_the_edge(cls, data: Data) -> bool:
        return bool(cls.deck_data(data))

    @classmethod
    def why_not_folded(cls, data: Data) -> str | None:
        return None if cls.deck_data(data) is None else "cards cannot be folded"

    @cached_property
    def deck(self) -> "Deck | None":
        data = self.deck_data(self.job.data)
        return Deck(data, self.job, self.pieces) if data else None

    def html(self) -> Html:
        return self.deck.added_to(super().html()) if self.deck else super().html()

    def pdf(self) -> bytes:
        if not self.deck:
            return super().pdf()
        from generator.render.pdf_files import join_pdfs

        return join_pdfs([super().pdf(), self.deck.pdf()])

    def pictures(self, pdf: bytes) -> Files:
        """A shop or a virtual table needs the cards' own pictures, in place of their pages'."""
        deck = self.deck_data(self.job.data)
        if not self.deck or not deck or deck["print_for"] == "home":
            return super().pictures(pdf)
        return super().pictures(super().pdf()) | self.deck.pictures()


class CardPages(PagesWithDeck):
    """A deck alone. Its template is only the frame of its HTML, and is not laid out."""

    deck: "Deck"

    @classmethod
    def deck_data(cls, data: Data) -> Data:
        return data

    def html(self) -> Html:
        return self.deck.added_to(fill_template(self.template, self.job))

    def pdf(self) -> bytes:
        return self.deck.pdf()

    def pictures(self, pdf: bytes) -> Files:
        return self.deck.pictures()


class Deck:
    """A deck's faces, laid out and given their places on sheets, to be written in any format.

    Without Pango nothing can be measured. Only the HTML is then made, with cards that grow.
    """

    def __init__(self, deck: Data, job: Job, pieces: list[Files]) -> None:
        """`pieces` are those that have been laid out already."""
        self._deck, self._job = deck, job
        self._blanks = [piece["blank"] for piece in pieces if "blank" in piece]
        batched = [piece for piece in pieces if "blank" not in piece]
        faces = first_faces(deck, job)
        self._laid_out: list[LaidOutFace] = []
        try:
            batched = batched or list(map(lay_out_batch, batch_jobs(faces, deck, job)))
        except PangoMissing:
            divided = [[face] for face in faces]
        else:
            laid_out = list(laid_out_faces(faces, batched))
            self._laid_out = [each for parts in laid_out for each in parts]
            divided = [[each.face for each in parts] for parts in laid_out]
        self._card_set = card_set_of(deck, divided, job)
        warn_of_coarse_emblems(deck, self._card_set.faces, job)
        self._sheets = sheets_of(deck, self._card_set, in_black=job.data["theme"] == "ink-saver")

    def pdf(self) -> bytes:
        from generator.kinds.cards.imposition import place_cards
        from generator.render.pdf_files import join_pdfs

        jobs = [] if self._blanks else blank_sheet_jobs(self._deck, self._card_set, self._job)
        blanks = self._blanks or [lay_out_blank_sheets(job)["blank"] for job in jobs]
        return place_cards(
            join_pdfs(blanks), self._sheets, self._laid_out, self._card_set, self._deck
        )

    def pictures(self) -> dict[str, bytes]:
        from generator.kinds.cards.pictures import deck_pictures

        return deck_pictures(self._laid_out, self._card_set, self._deck)

    def added_to(self, document: Html) -> Html:
        """Gives `document` with the cards after its own content."""
        cards = fill_template(
            "cards/deck.html",
            self._job,
            surface=face_size(self._deck),
            **self._template_variables(),
        )
        styles, _, sheets = cards.text.partition("</head>")
        document.assets.by_url |= cards.assets.by_url
        html = document.text.replace("</head>", f"{styles}</head>", 1)
        before, colophon, after = html.rpartition('<footer class="colophon"')
        return replace(document, text=f"{before}{sheets}{colophon}{after}")

    def _template_variables(self) -> Data:
        deck = self._deck
        pages = [
            {
                "role": sheet.role,
                "slots": [slot._asdict() for slot in sheet.slots],
                "lines": [line._asdict() for line in sheet.lines],
            }
            for sheet in self._sheets
        ]
        return paper_variables(deck, len(self._sheets), self._job) | {
            "deck": deck,
            "faces": [face_data(face, deck["size"], self._job) for face in self._card_set.faces],
            "copies": {card.front: card.copies for card in self._card_set.cards},
            "pages": pages,
            "is_measured": bool(self._laid_out),
            "portion": portion,
        }
