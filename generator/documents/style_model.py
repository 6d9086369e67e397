"""The `style` key of a source."""

from typing import Annotated

from generator.colours import Colour
from generator.sources.models import Model


class Style(Model):
    accent: Annotated[Colour | None, 'The accent colour: a name, or "#1f4e79".'] = None
    display_font: Annotated[str, "For headings: a font's name, or a .ttf or .otf file."] = ""
    text_font: Annotated[str, "For text: a font's name, or a .ttf or .otf file."] = ""
    css: Annotated[str, "A CSS file, applied after the theme."] = ""
