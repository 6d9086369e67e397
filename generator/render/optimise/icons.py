"""Draws an icon once, however often the pages show it. WeasyPrint would draw every one.

It is given a dummy picture for each icon, and in its PDF the drawing takes the dummy's place.
"""

import re
from collections import Counter
from contextlib import ExitStack
from functools import lru_cache
from typing import TYPE_CHECKING

from generator.render.html import Asset, Html
from generator.render.optimise import Shortcut
from generator.render.pango import font_configuration, weasyprint

if TYPE_CHECKING:
    from pikepdf import Pdf

_SIDE = 48  # CSS pixels
_ICON = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_SIDE} {_SIDE}" '
_ICON += f'width="{_SIDE}" height="{_SIDE}">'
_SHAPES = re.compile(rb"(\s*</?(svg|g|path|circle|rect)\b[^<>]*>)+\s*")  # no text, no links
# CSS that stretches, turns or sizes a picture of pixels otherwise than a drawing.
_TELLS_THEM_APART = re.compile(
    r"object-fit\s*+:\s*+(?!contain|cover)|image-(orientation|resolution)|\[\s*src\b", re.IGNORECASE
)
_ENDING = "-dummy"
_FEWEST_USES = 4
_WORTHWHILE = 90  # uses in all


class RepeatedIcons(Shortcut):
    FINISHES_THE_PDF = True

    def apply(self, text: str) -> str | None:
        self._icons = _repeated_icons(self.html)
        if not self._icons or "<style>" not in text:
            return None
        if self.job.has_own_styles and _TELLS_THEM_APART.search(text):
            return None
        header = b"P5 %d %d 255\n" % (_SIDE, _SIDE)
        for url in self._icons:
            self.assets[url + _ENDING] = Asset(header + _pixels(url), "image/x-portable-graymap")
            text = text.replace(f'src="{url}"', f'src="{url}{_ENDING}"')
        # A drawing keeps its shape in a box of any shape, so a dummy must.
        rule = f'img:where([src$="{_ENDING}"]) {{ object-fit: contain }}'
        return text.replace("<style>", f"<style>{rule}\n", 1)

    def finish(self, pdf: "Pdf", sources: ExitStack) -> bool:
        """Fails unless every dummy is found, since one that is missed would print as a square."""
        from pikepdf import Dictionary, Name, Stream

        from generator.render.pdf_files import open_pdf

        by_pixels = {_pixels(url): icon for url, icon in self._icons.items()}
        points, replaced = _SIDE * 0.75, set()
        for image in [each for each in pdf.objects if isinstance(each, Stream)]:
            is_like = image.get("/Width") == _SIDE and image.get("/Filter") == Name.FlateDecode
            if is_like and (icon := by_pixels.get(image.read_bytes())):
                drawn = sources.enter_context(open_pdf(_icon_pdf(icon)))
                image.stream_dict = Dictionary(
                    Type=Name.XObject,
                    Subtype=Name.Form,
                    BBox=[0, 0, points, points],
                    Matrix=[1 / points, 0, 0, 1 / points, 0, 0],  # a picture is a unit square
                    Resources=pdf.copy_foreign(drawn.make_indirect(drawn.pages[0].Resources)),
                )
                image.write(drawn.pages[0].Contents.read_bytes())
                replaced.add(icon)
        return len(replaced) == len(self._icons)


def _repeated_icons(html: Html) -> dict[str, Asset]:
    uses = Counter(re.findall(r'<img [^<>]*?src="([^"]+)"', html.text))
    icons = {
        url: asset
        for url, asset in html.assets.by_url.items()
        if uses[url] >= _FEWEST_USES
        and asset.content.startswith(_ICON.encode())
        and _SHAPES.fullmatch(asset.content)
        and uses[url] == html.text.count(url)
    }
    return icons if sum(uses[url] for url in icons) >= _WORTHWHILE else {}


def _pixels(url: str) -> bytes:
    """Gives a dummy's pixels. They spell its icon's address, so that it can be found again."""
    return url.encode().ljust(_SIDE * _SIDE)


@lru_cache(maxsize=256)
def _icon_pdf(icon: Asset) -> bytes:
    """Draws an icon by itself, as a PDF."""
    html = (
        f"<style>@page {{ size: {_SIDE}px; margin: 0 }} body {{ margin: 0 }}</style>"
        f'<img src="{icon.data_url}" style="display: block">'
    )
    fetcher = weasyprint().urls.URLFetcher(allowed_protocols=["data"])
    page = weasyprint().HTML(string=html, url_fetcher=fetcher)
    content: bytes = page.write_pdf(font_config=font_configuration(with_system_fonts=False))
    return content
