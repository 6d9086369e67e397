"""Makes the PDF of character sheets, which may be a form."""

from functools import cached_property

from generator.plain_data import Data
from generator.render.fitting import fitted_layout
from generator.render.job import Files, Job
from generator.render.layout import Layout
from generator.render.pages import Pages


class FormPages(Pages):
    """Pages whose places to write are form fields, if the source says `fillable`."""

    def __init__(self, job: Job, pieces: list[Files], with_layout: bool) -> None:
        super().__init__(job, pieces, with_layout)
        if "game" in job.data:
            self.template = "own-characters.html"

    @classmethod
    def why_not_folded(cls, data: Data) -> str | None:
        return "a fillable form cannot be folded" if data.get("fillable") else None

    @cached_property
    def layout(self) -> Layout:
        return fitted_layout(self.template, self.job, pdf_forms=self.job.data["fillable"])

    def pdf(self) -> bytes:
        if not self.job.data["fillable"]:
            return super().pdf()
        from generator.render.forms import finished_form

        return finished_form(super().pdf())
