"""Makes the manual's pictures from its examples: python scripts/manual-pictures.py docs/cards.md

A picture, `![What it shows](pictures/NAME.png)`, is made from the next example that is Markdown or
has a `kind`. A comment on the line under it may say more, like `<!-- pages=1,2 width=700 -->`:

    of=FILE       Build the example that is named FILE in its first line, or else the starter kit's
                  source of that name. Several names put their pages side by side.
    pages=1,2     The pages to show side by side. `players:1` is from the players' copy.
    crop=L,T,R,B  The part of each page to keep, in percent. Blank margins are then trimmed.
    width=N       The picture's width in pixels, at most.
"""

import re
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageOps

import generator

HOME = Path(__file__).parents[1]
BLOCK = re.compile(r"^(`{3,})(\w*)\n(.*?)^\1$", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"(?:#|/\*|\{#) ([\w/-]+\.\w+)(?: \*/| #\})?\n")
PICTURE = re.compile(r"^!\[[^]]*\]\((\S*pictures/\S+)\)\n(?:<!-- (.*) -->)?", re.MULTILINE)
# The crop leaves out the footer, so that a short page is trimmed to its text.
DEFAULTS = {"pages": "1", "crop": "0,0,100,93", "width": "800"}
SCALE, MARGIN, GAP, COLOURS = 3, 30, 6, 32


def write_named_examples(page: Path, folder: Path) -> None:
    for other in [*sorted((HOME / "docs").glob("*.md")), page]:
        for _, language, block in BLOCK.findall(other.read_text(encoding="utf-8")):
            if name := FILE_NAME.match(block):
                (folder / name[1]).parent.mkdir(parents=True, exist_ok=True)
                text = block[name.end() :] if language == "csv" else block
                (folder / name[1]).write_text(text, encoding="utf-8")


def find_sources(names: str | None, text_below: str, folder: Path) -> list[Path]:
    if names:
        places = (folder, HOME / "data")
        return [next(it for at in places for it in at.rglob(name)) for name in names.split(",")]
    language, example = next(
        (language, block)
        for _, language, block in BLOCK.findall(text_below)
        if language == "markdown" or re.search(r"(?m)^kind:", block)
    )
    source = folder / ("example.md" if language == "markdown" else "example.yaml")
    source.write_text(example, encoding="utf-8")
    return [source]


def cut_out(pdf: Path, number: int, crop: str) -> Image.Image:
    page = pypdfium2.PdfDocument(pdf)[number - 1].render(scale=SCALE).to_pil().convert("RGB")
    edges = zip(crop.split(","), page.size * 2, strict=True)
    part = page.crop([round(float(percent) * size / 100) for percent, size in edges])
    paper = page.getpixel((0, 0))
    ink = ImageChops.difference(part, Image.new("RGB", part.size, paper)).getbbox()
    return ImageOps.expand(part.crop(ink), MARGIN, paper)


def side_by_side(parts: list[Image.Image], width: int) -> Image.Image:
    size = sum(part.width + GAP for part in parts) + GAP, max(it.height for it in parts) + 2 * GAP
    strip, left = Image.new("RGB", size, "#b9b2a8"), GAP
    for part in parts:
        full_height = Image.new("RGB", (part.width, size[1] - 2 * GAP), part.getpixel((0, 0)))
        full_height.paste(part)
        strip.paste(full_height, (left, GAP))
        left += part.width + GAP
    strip.thumbnail((width, strip.height), Image.Resampling.BOX)
    return strip.quantize(COLOURS, Image.Quantize.FASTOCTREE)


def make_picture(page: Path, picture: re.Match[str], folder: Path) -> Image.Image:
    settings = DEFAULTS | dict(it.split("=") for it in (picture[2] or "").split())
    write_named_examples(page, folder)
    templates = folder / "templates" if page.stem == "templates" else None
    parts = []
    for source in find_sources(settings.get("of"), picture.string[picture.end() :], folder):
        generator.build(source, output=folder, formats="pdf", templates=templates, cache=False)
        for wanted in settings["pages"].split(","):
            copy, _, number = wanted.rpartition(":")
            pdf = folder / f"{source.stem}{copy and '-'}{copy}.pdf"
            parts.append(cut_out(pdf, int(number), settings["crop"]))
    return side_by_side(parts, int(settings["width"]))


for page in map(Path, sys.argv[1:]):
    for picture in PICTURE.finditer(page.read_text(encoding="utf-8")):
        path = page.parent / picture[1]
        with tempfile.TemporaryDirectory() as folder:
            make_picture(page, picture, Path(folder)).save(path, optimize=True)
        sys.stdout.write(f"{path}: {path.stat().st_size // 1000} kB\n")
