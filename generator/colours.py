"""Colours as users type them."""

from dataclasses import dataclass

from generator.names import quoted


@dataclass(frozen=True)
class Colour:
    code: str  # always #rrggbb, so it is safe in CSS and SVG

    @staticmethod
    def parse(text: str) -> "Colour":
        from PIL import ImageColor

        name = text.replace(" ", "").replace("-", "")
        for spelling in (name, f"#{name}"):
            try:
                channels = ImageColor.getrgb(spelling)[:3]
            except ValueError:
                continue
            return Colour("#" + "".join(f"{min(channel, 255):02x}" for channel in channels))
        raise ValueError(f'{quoted(text)} is not a colour; write a name like navy, or "#1f4e79"')
