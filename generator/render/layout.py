"""Lays a filled template out on pages with WeasyPrint, and writes them as a PDF."""

import logging
import re
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from functools import lru_cache
from typing import Any, ClassVar

from generator.names import quoted
from generator.render.fonts import (
    Face,
    FontSet,
    font_face_rule,
    font_file,
    is_bundled_family,
    with_fallbacks,
)
from generator.render.html import SCHEME, Asset, Html
from generator.render.job import Job, missing_character
from generator.render.marks import take_marks
from generator.render.optimise import Shortcut
from generator.render.optimise.columns import QuickColumns
from generator.render.optimise.icons import RepeatedIcons
from generator.render.optimise.lines import RememberedLines
from generator.render.optimise.piles import PiledPages
from generator.render.optimise.repeats import RepeatedParts
from generator.render.optimise.stand_ins import standing_in
from generator.render.optimise.styles import SharedStyles
from generator.render.optimise.stylesheets import ParsedStylesheets
from generator.render.pango import (
    collected_warnings,
    deferred_collection,
    environment_variable,
    font_configuration,
    scratch_cleared_at_exit,
    weasyprint,
)

# They are applied in this order, and checked and finished in the reverse.
_SHORTCUTS: tuple[type[Shortcut], ...] = (
    RepeatedParts,
    SharedStyles,
    RepeatedIcons,
    PiledPages,
    ParsedStylesheets,
    QuickColumns,
    RememberedLines,
)
_SLACK = 0.5  # CSS pixels
_CSS_FAULT = re.compile(r"Ignored (?P<rule>`.*`) at (?P<line>\d+):\d+(?P<fault>,.*?)\.?", re.DOTALL)


class Layout:
    """Some HTML, laid out on pages. Raises PangoMissing. `options` are WeasyPrint's."""

    MAY_FINISH_THE_PDF: ClassVar[bool] = True  # whether it may use the shortcuts that do

    def __init__(self, html: Html, job: Job, **options: Any) -> None:
        self.html = html
        self._job = job
        self._options = options
        self._allowed = [
            each for each in _SHORTCUTS if self.MAY_FINISH_THE_PDF or not each.FINISHES_THE_PDF
        ]
        self._shortcuts: list[Shortcut] = []
        self._records: list[logging.LogRecord] = []
        self._lay_out()

    def _lay_out(self) -> None:
        text = with_fallbacks(self.html.text, self.html.fonts)
        assets = dict(self.html.assets.by_url)
        self._shortcuts = []
        for shortcut in [each(self.html, self._job) for each in self._allowed]:
            if changed := shortcut.apply(text):
                text = changed
                assets |= shortcut.assets
                self._shortcuts.append(shortcut)
        stand_ins = {name: it for each in self._shortcuts for name, it in each.stand_ins.items()}
        with deferred_collection(), collected_warnings() as self._records, standing_in(stand_ins):
            fonts = _font_configuration(self.html.fonts)
            html = weasyprint().HTML(
                string=text, base_url=f"{SCHEME}:/", url_fetcher=_fetcher(assets)
            )
            self.document = self._render(html, fonts)
        self.marks = take_marks(self.pages)
        for shortcut in reversed(self._shortcuts):
            if not shortcut.check_layout(self.pages, self.marks):
                self._lay_out_without(shortcut)
                break

    def _render(self, html: Any, fonts: Any) -> Any:
        return html.render(font_config=fonts, **self._options)

    def _lay_out_without(self, failed: Shortcut) -> None:
        self._allowed.remove(type(failed))
        self._lay_out()

    @property
    def pages(self) -> list[Any]:
        pages: list[Any] = self.document.pages
        return pages

    def overflowing(self) -> list[str]:
        """Lists each NAME whose `end-NAME` element fell outside its `box-NAME`, or off the page."""
        names = []
        for page in self.pages:
            for anchor, (_, _, right, bottom) in page.anchors.items():
                if anchor.startswith("box-"):
                    end = page.anchors.get(f"end-{anchor[4:]}")
                    if end is None or end[0] > right + _SLACK or end[1] > bottom + _SLACK:
                        names.append(anchor[4:])
        return names

    def pdf(self) -> bytes:
        """Writes the pages as a PDF, and turns WeasyPrint's complaints into the job's warnings."""
        with (
            deferred_collection(),
            collected_warnings() as records,
            environment_variable("SOURCE_DATE_EPOCH", "0"),
        ):
            content: bytes = self.document.write_pdf(**self._options)
        finished = _finish_shortcuts(content, self._shortcuts)
        if isinstance(finished, Shortcut):
            self._lay_out_without(finished)
            return self.pdf()
        for record in self._records + records:
            self._report(record)
        self._report_unused_fonts()
        return finished

    def printed_families(self) -> set[str]:
        return {font.family.casefold() for font in self.document.fonts.values()}

    def _report_unused_fonts(self) -> None:
        printed = self.printed_families()
        for family in self.html.families:
            if family.casefold() not in printed and not is_bundled_family(family):
                self._job.warn(
                    f"nothing was printed in the font {quoted(family)}; check that it is "
                    "installed under that name, or name its .ttf file",
                    about=family,
                )

    def _report(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if message.startswith(".notdef") and isinstance(record.args, tuple):
            self._job.notices.append(missing_character(str(record.args[0])))
        elif (found := _CSS_FAULT.fullmatch(message)) and not self._job.templates:
            line = int(found["line"]) - 1  # its `style` element starts a line earlier
            self._job.warn(f"line {line} of your CSS is ignored: {found['rule']}{found['fault']}")
        else:
            self._job.warn(f"while laying out the pages: {message}")


def _finish_shortcuts(content: bytes, shortcuts: list[Shortcut]) -> bytes | Shortcut:
    """Gives the PDF once every shortcut has added its part, or else the shortcut that failed."""
    if not any(shortcut.FINISHES_THE_PDF for shortcut in shortcuts):
        return content  # most documents are spared importing pikepdf
    from pikepdf import PdfError

    from generator.render.pdf_files import open_pdf, pdf_bytes

    with ExitStack() as sources:
        pdf = sources.enter_context(open_pdf(content))
        for shortcut in reversed(shortcuts):
            # A part of the PDF is missing, or is of another type: to pikepdf 8, a RuntimeError.
            with suppress(LookupError, AttributeError, PdfError, RuntimeError):
                if shortcut.finish(pdf, sources):
                    continue
            return shortcut
        return pdf_bytes(pdf)


def _font_configuration(fonts: FontSet) -> Any:
    # Whole faces let one font configuration serve every page that has no rare characters.
    faces = tuple(
        (font.face, font.characters if font.is_fallback else None) for font in fonts.fonts
    )
    return _loaded_fonts(faces, fonts.needs_system_fonts)


@lru_cache(maxsize=4)
def _loaded_fonts(
    faces: tuple[tuple[Face, frozenset[str] | None], ...], with_system_fonts: bool
) -> Any:
    files = {
        f"{SCHEME}:/font-{number}": Asset(font_file(face, characters), "font/ttf")
        for number, (face, characters) in enumerate(faces)
    }
    rules = "".join(font_face_rule(face, url) for (face, _), url in zip(faces, files, strict=True))
    configuration = font_configuration(with_system_fonts)
    with scratch_cleared_at_exit():
        weasyprint().CSS(string=rules, font_config=configuration, url_fetcher=_fetcher(files))
    return configuration


def _fetcher(assets: Mapping[str, Asset]) -> Any:
    """Serves the page's own assets and `data:` addresses: no file, and nothing on the network."""
    urls = weasyprint().urls

    class Confined(urls.URLFetcher):  # type: ignore[name-defined,misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if asset := assets.get(url):
                return urls.URLFetcherResponse(
                    url, asset.content, {"Content-Type": asset.media_type}
                )
            if url.startswith("data:"):
                return super().fetch(url, headers)
            raise ValueError("only pictures that the source names are read")

    return Confined(allowed_protocols=["data"])
