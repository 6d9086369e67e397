"""A user's picture has the pixels that its place needs, and still looks as it did."""

import re
import subprocess
import sys
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageCms, ImageDraw

import generator
from benchmarks import printers, sources

RED, GREEN, BLUE, YELLOW = (200, 30, 30), (30, 160, 60), (30, 60, 200), (230, 210, 40)
LARGE = (3200, 2400)
CARD = "kind: cards\nunits: [{name: Heron, picture: NAME}]"
FIGURE = "kind: handout\ncolumns: 2\nsections: [{image: NAME}]"
HERON = "{name: Heron, atk: 1, def: 1, rng: 1, spd: 1, picture: NAME"
PLACES = {
    "emblem": CARD,
    "crest": "kind: cards\nprint_for: shop\nbacks: duplex\nunits: [{name: Heron, back: NAME}]",
    "game's emblem": "kind: cards\nuse: [game.yaml]\nbacks: duplex\nunits: [{name: Heron}]",
    "figure": FIGURE,
    "narrow figure": "kind: handout\nsections: [{image: NAME, width: 30}]",
    "text": "kind: handout\nsections: ['![](NAME)']",
    "portrait": "kind: characters\ncharacters: [{name: Wren, portrait: NAME}]",
    "sheet's notes": "kind: characters\ncharacters: [{name: Wren, notes: '![](NAME)'}]",
    "estimate's notes": "kind: estimate\nitems: [{engine: ballista}]\nnotes: '![](NAME)'",
}


def quarters(size=LARGE, mode="RGB"):
    picture = Image.new("RGB", (2, 2))
    picture.putdata([RED, GREEN, BLUE, YELLOW])
    return picture.convert(mode).resize(size, Image.Resampling.NEAREST)


def corners(picture):
    picture = picture.convert("RGB")
    return [
        picture.getpixel((picture.width * x // 4, picture.height * y // 4))
        for y in (1, 3)
        for x in (1, 3)
    ]


def alike(colours):
    return [pytest.approx(colour, abs=8) for colour in colours]


def placed(pdf):
    """Each picture's pixels to the inch, and its size in pixels."""
    images = [image for page in pdf.pages for image in page.images]
    return [(image["srcsize"][0] * 72 / image["width"], image["srcsize"]) for image in images]


def drawn(pdf):
    """The first picture, as a viewer draws it on the page."""
    image = pdf.pages[0].images[0]
    with pypdfium2.PdfDocument(pdf.content) as document:
        page = document[0].render().to_pil()
    return page.crop([image[edge] for edge in ("x0", "top", "x1", "bottom")])


@pytest.fixture
def embedded(write, tmp_path):
    """The content of each picture of pixels in a source's HTML."""

    def pictures(source):
        [html] = generator.build(write(source), output=tmp_path / "web", formats="html")
        found = re.findall(r"data:image/(?!svg)\w+;base64,([^\"]+)", html.read_text("utf-8"))
        return [b64decode(each) for each in dict.fromkeys(found)]

    return pictures


@pytest.mark.parametrize("place", PLACES)
def test_a_photo_has_300_dpi_wherever_it_is_placed(printed, embedded, write, tmp_path, place):
    write("kind: game\npicture: photo.jpg\nstats: [move]", "game.yaml")
    quarters().save(tmp_path / "photo.jpg")
    source = PLACES[place].replace("NAME", "photo.jpg")
    pdf = printed(source)
    assert 298 < min(dpi for dpi, _ in placed(pdf)) < 400
    assert all(image["x1"] < page.width for page in pdf.pages for image in page.images)
    in_html = {Image.open(BytesIO(each)).size for each in embedded(source)}
    assert in_html == {size for _, size in placed(pdf)}


def test_a_roster_has_enough_for_its_largest_counter(printed, tmp_path):
    quarters().save(tmp_path / "photo.jpg")
    units = (
        f"[{HERON}}}, {HERON.replace('Heron', 'Roc')}, type: mega, size: 3x3, hp: 4, points: 9}}]"
    )
    pdf = printed(f"kind: roster\ncounters: true\nunits: {units}".replace("NAME", "photo.jpg"))
    assert min(dpi for dpi, _ in placed(pdf)) > 298
    assert max(width for _, (width, _) in placed(pdf)) <= 3 * 300


def test_a_photo_that_css_enlarges_stays_sharp(printed, write, tmp_path):
    quarters().save(tmp_path / "photo.jpg")
    write("figure img { width: 170mm !important }", "own.css")
    source = "kind: handout\nstyle: {css: own.css}\nsections: [{image: photo.jpg, width: 10}]"
    [(dpi, _)] = placed(printed(source))
    assert dpi > 298


def test_a_photo_taken_upright_covers_a_shops_card_and_its_bleed(printed, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    quarters().save(tmp_path / "photo.jpg", exif=exif)
    [(dpi, size)] = placed(printed(PLACES["crest"].replace("NAME", "photo.jpg")))
    assert (round(dpi), size) == (300, (844, 1125))


@pytest.mark.parametrize("size", [(40, 30), (825, 1125)])
def test_a_picture_with_no_pixels_to_spare_is_untouched(embedded, tmp_path, size):
    quarters(size).save(tmp_path / "art.jpg")
    source = PLACES["crest"].replace("NAME", "art.jpg")
    assert embedded(source) == [(tmp_path / "art.jpg").read_bytes()]


@pytest.mark.parametrize(
    ("orientation", "shown"),
    [
        (2, [GREEN, RED, YELLOW, BLUE]),
        (3, [YELLOW, BLUE, GREEN, RED]),
        (6, [BLUE, RED, YELLOW, GREEN]),
        (8, [GREEN, YELLOW, RED, BLUE]),
    ],
)
def test_a_photo_is_turned_as_its_camera_says(printed, embedded, tmp_path, orientation, shown):
    exif = Image.Exif()
    exif.update({0x0112: orientation, 0x013B: "Ann Example"})
    quarters().save(tmp_path / "photo.jpg", exif=exif)
    source = FIGURE.replace("NAME", "photo.jpg")
    assert corners(drawn(printed(source))) == alike(shown)
    assert b"Ann Example" not in embedded(source)[0]


@pytest.mark.parametrize("name", ["a.png", "a.webp", "a.gif"])
def test_what_is_transparent_stays_so(printed, tmp_path, name):
    picture = quarters(mode="RGBA")
    picture.paste((0, 0, 0, 0), (0, 0, LARGE[0] // 2, LARGE[1] // 2))
    picture.save(tmp_path / name)
    pdf = printed(FIGURE.replace("NAME", name))
    assert corners(drawn(pdf)) == alike([(255, 255, 255), GREEN, BLUE, YELLOW])
    assert placed(pdf)[0][0] < 310


@pytest.mark.parametrize(
    ("name", "mode", "colour", "shown"),
    [
        ("a.jpg", "CMYK", (0, 255, 255, 0), (255, 0, 0)),
        ("a.jpg", "L", 90, (90, 90, 90)),
        ("a.png", "I;16", 0x4040, (64, 64, 64)),
        ("a.png", "1", 1, (255, 255, 255)),
    ],
)
def test_colours_of_every_depth_are_kept(embedded, tmp_path, name, mode, colour, shown):
    Image.new(mode, LARGE, colour).save(tmp_path / name)
    [content] = embedded(CARD.replace("NAME", name))
    assert corners(Image.open(BytesIO(content))) == alike([shown] * 4)
    assert Image.open(BytesIO(content)).width < 750


@pytest.mark.parametrize("size", [LARGE, (80, 60)])
def test_a_colour_profile_is_obeyed(printed, tmp_path, size):
    """The profile is sRGB's with red and blue exchanged, under another name."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    exchanged = {b"rXYZ": b"bXYZ", b"bXYZ": b"rXYZ"}
    profile = re.sub(rb"[rb]XYZ", lambda tag: exchanged[tag[0]], profile, count=2)
    profile = profile.replace("sRGB".encode("utf-16-be"), "sBGR".encode("utf-16-be"))
    quarters(size).save(tmp_path / "photo.jpg", icc_profile=profile)
    pdf = printed(FIGURE.replace("NAME", "photo.jpg"))
    assert corners(drawn(pdf)) == alike([colour[::-1] for colour in (RED, GREEN, BLUE, YELLOW)])
    assert placed(pdf)[0][1][0] <= size[0]


def test_a_line_drawing_stays_a_png_and_a_photo_does_not(embedded, tmp_path):
    plan = Image.new("RGB", LARGE, "white")
    ImageDraw.Draw(plan).ellipse((100, 100, 3000, 2300), outline="black", width=9)
    plan.save(tmp_path / "plan.png")
    sources.photo(0).resize((1600, 1200)).save(tmp_path / "photo.png", compress_level=1)
    pictures = [embedded(CARD.replace("NAME", name))[0] for name in ("plan.png", "photo.png")]
    assert [Image.open(BytesIO(each)).format for each in pictures] == ["PNG", "JPEG"]


def test_a_photo_that_is_cut_short_still_prints(printed, tmp_path):
    quarters().save(path := tmp_path / "photo.jpg")
    path.write_bytes(path.read_bytes()[:-20_000])
    assert corners(drawn(printed(FIGURE.replace("NAME", "photo.jpg"))))[:2] == alike([RED, GREEN])


def test_a_photo_that_is_replaced_is_scaled_again(embedded, tmp_path):
    for colour in (RED, BLUE):
        Image.new("RGB", LARGE, colour).save(tmp_path / "photo.jpg")
        [content] = embedded(CARD.replace("NAME", "photo.jpg"))
        assert corners(Image.open(BytesIO(content))) == alike([colour] * 4)


@pytest.mark.slow
def test_thirty_photos_on_cards_take_little_memory_and_make_small_files(write, tmp_path):
    source = write(sources.photo_deck(30, tmp_path))
    build = printers.dicepress("build", source, "-o", tmp_path / "output", "--jobs", "1")
    # A small process starts the build, whose peak memory would otherwise begin at pytest's.
    peak = "import sys; from benchmarks.timing import timed; print(timed(sys.argv[1:]).megabytes)"
    megabytes = subprocess.check_output(
        [sys.executable, "-c", peak, *build], cwd=Path(__file__).parents[2]
    )
    sizes = [path.stat().st_size for path in (tmp_path / "output").glob(f"{source.stem}.*")]
    assert len(sizes) == 2
    assert max(sizes) < 15e6
    assert float(megabytes) < 300
