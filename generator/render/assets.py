"""The pictures on a page. A template can reach these and no other file."""

import re
from base64 import b64encode
from collections import Counter
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from generator import bundled
from generator.render.job import RenderError
from generator.render.themes import Theme

SCHEME = "dicepress"
# The colours that bundled drawings are made in, each replaced by the theme's own.
_DRAWING_COLOURS = {"#211c18": "ink", "#8c2a1c": "accent", "#e8dcc6": "shade"}
_DRAWING_COLOUR = re.compile("|".join(_DRAWING_COLOURS))
_URL = rf"{SCHEME}:/[0-9a-f]{{16}}"
_SVG = "image/svg+xml"
_RASTER_TYPES = {b"\x89PNG": "image/png", b"GIF8": "image/gif", b"RIFF": "image/webp"}


class Asset(NamedTuple):
    content: bytes
    media_type: str

    @property
    def data_url(self) -> str:
        return f"data:{self.media_type};base64,{b64encode(self.content).decode()}"


class Assets:
    """Gives each picture a short address, made from its content."""

    def __init__(self, pictures: dict[str, Path], theme: Theme) -> None:
        self.by_url: dict[str, Asset] = {}
        self._pictures = pictures
        self._theme = theme
        self._urls: dict[Path, str] = {}

    def add(self, asset: Asset) -> str:
        url = f"{SCHEME}:/{sha256(asset.content).hexdigest()[:16]}"
        self.by_url[url] = asset
        return url

    def drawing(self, svg: str) -> str:
        """The address of an SVG that a template has drawn, or of a bundled one."""
        themed = _DRAWING_COLOUR.sub(lambda found: self._theme[_DRAWING_COLOURS[found[0]]], svg)
        return self.add(Asset(themed.strip().encode(), _SVG))

    def icon(self, name: str) -> str:
        path = bundled.TEMPLATES / "icons" / f"{name}.svg"
        if path not in self._urls and not (re.fullmatch(r"[\w-]+", name) and path.is_file()):
            raise RenderError(f'there is no icon "{name}"')
        return self._file(path, is_bundled=True)

    def picture(self, name: str) -> str:
        if name not in self._pictures:
            raise RenderError(f'the source names no picture "{name}"')
        return self._file(self._pictures[name], is_bundled=name.startswith("bundled:"))

    def _file(self, path: Path, is_bundled: bool) -> str:
        if path not in self._urls:
            content = path.read_bytes()
            if path.suffix.lower() != ".svg":
                url = self.add(Asset(content, _RASTER_TYPES.get(content[:4], "image/jpeg")))
            else:
                url = (
                    self.drawing(content.decode()) if is_bundled else self.add(Asset(content, _SVG))
                )
            self._urls[path] = url
        return self._urls[path]

    def inlined(self, html: str) -> tuple[str, str]:
        """`html` with its pictures inside it, and the CSS that holds those it shows many times."""
        uses = Counter(re.findall(f'src="({_URL})"', html))
        repeated = [url for url, count in uses.items() if count > 2 and url in self.by_url]
        numbers = {url: number for number, url in enumerate(repeated)}

        def inline(found: re.Match[str]) -> str:
            opening, url = found.groups()
            if opening == 'src="' and url in numbers:
                return f'src="data:," data-picture="{numbers[url]}"'
            return f'{opening}{self.by_url[url].data_url}"' if url in self.by_url else found[0]

        css = "".join(
            f'[data-picture="{number}"] {{ content: url("{self.by_url[url].data_url}") }}\n'
            for url, number in numbers.items()
        )
        return re.sub(rf'(src="|url\(")({_URL})"', inline, html), css
