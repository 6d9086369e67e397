"""The pages of character sheets, which may be a form to type into."""

from functools import cached_property

from generator.plain_data import Data
from generator.render.layout import Layout, fitted_layout
from generator.render.pages import Pages


class FormPages(Pages):
    @classmethod
    def can_be_folded(cls, data: Data) -> bool:
        return not data.get("fillable")

    @cached_property
    def layout(self) -> Layout:
        return fitted_layout(self.template, self.job, pdf_forms=self.job.data["fillable"])

    def pdf(self) -> bytes:
        if not self.job.data["fillable"]:
            return super().pdf()
        from generator.render.pdf_files import with_finished_fields

        return with_finished_fields(super().pdf())
