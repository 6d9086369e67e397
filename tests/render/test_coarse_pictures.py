"""A picture with too few pixels for its place on a card is warned of, once and at its line."""

import re

import pypdfium2
import pytest
from PIL import Image

import generator

SHOP = "kind: cards\ngame: none\nprint_for: game-crafter\nbacks: duplex\n"
GAME = "kind: game\nid: tiny\npicture: art.png\nstats: [move]\n"


@pytest.fixture
def picture(tmp_path):
    def save(width, height, name="art.png"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        Image.new("RGB", (width, height), "blue").save(tmp_path / name)

    return save


@pytest.fixture
def warnings(write, tmp_path):
    """A source's text to the warnings of its build, each as (file, line, message)."""

    def build(text):
        try:
            generator.build(write(text), output=tmp_path / "out", formats="pdf", strict=True)
        except generator.SourceError as error:
            assert all(problem.is_warning for problem in error.problems)
            return [(each.file.name, each.line, each.message) for each in error.problems]
        return []

    return build


def test_a_coarse_back_is_reported_once_by_check_and_by_every_build(picture, problems, warnings):
    picture(60, 84)
    deck = SHOP + "back: art.png\nunits: [{name: Spark, picture: art.png, count: 3}]"
    # With its bleed the back is 2¾ inches wide: 60 ÷ 2.75 is 21.8, and 2.75 × 300 is 825.
    message = (
        '"art.png" prints at 22 dpi, and a shop needs 200; '
        "use a larger picture, such as 825×1155 pixels for 300 dpi"
    )
    assert problems(deck) == [f"5: warning: {message}"]
    assert warnings(deck) == warnings(deck) == [("source.yaml", 5, message)]


@pytest.mark.parametrize("others", [0, 30])  # a long deck is laid out in pieces
def test_coarse_art_is_reported_once_by_cold_and_cached_builds(picture, warnings, others):
    picture(60, 60)
    deck = SHOP + "units:\n- name: Spark\n  picture: art.png\n- {name: Ember, picture: art.png}\n"
    deck += "".join(f"- name: Card {number}\n" for number in range(others))
    cold = warnings(deck)
    assert [(file, line) for file, line, _ in cold] == [("source.yaml", 7)]
    assert warnings(deck) == cold


@pytest.mark.parametrize(
    ("size", "keys"),
    [
        ((60, 60), "units: [{name: A, picture: art.png}]"),
        ((200, 40), "units: [{name: A, picture: art.png}]"),
        ((60, 60), f"units: [{{name: A, picture: art.png, text: {'Strike WIDE. ' * 28}}}]"),
        ((30, 30), f"units: [{{name: A, picture: art.png, text: {'Strike hard. ' * 85}}}]"),
        ((200, 280), "units: [{name: A, back: art.png}]"),
        ((200, 100), "units: [{name: A, back: art.png}]"),
        ((50, 200), "size: tarot\nback: art.png\nunits: [{name: A}]"),
        ((90, 90), "use: [game.yaml]\nunits: [{name: A}]"),
    ],
    ids=["art", "wide art", "shrunk art", "badge", "own back", "crest", "tall crest", "emblem"],
)
def test_the_dpi_is_that_of_the_picture_in_the_pdf(picture, write, printed, warnings, size, keys):
    picture(*size)
    write(GAME, "game.yaml")
    deck = f"kind: cards\nprint_for: shop\nbacks: duplex\n{keys}"
    ((_, _, message),) = warnings(deck)
    widths = []
    for page in pypdfium2.PdfDocument(printed(deck, strict=False).content):
        for image in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
            if image.get_px_size() == size:
                left, _, right, _ = image.get_bounds()
                widths.append((right - left) / 72)
    (inches,) = widths
    assert int(re.search(r"at (\d+) dpi", message)[1]) == pytest.approx(size[0] / inches, abs=0.6)


@pytest.mark.parametrize(
    ("print_for", "width", "expected"),
    [
        ("home", 240, "96 dpi, and a home printer needs 100"),
        ("home", 250, None),
        ("shop", 490, "196 dpi, and a shop needs 200"),
        ("make-playing-cards", 490, "196 dpi, and a shop needs 200"),
        ("shop", 500, None),
        ("tabletop-simulator", 10, None),
    ],
)
def test_each_way_of_printing_has_its_least(picture, problems, print_for, width, expected):
    picture(width, width * 7 // 5)
    found = problems(f"""
        kind: cards
        print_for: {print_for}
        size: 2.5x3.5in
        bleed: 0
        backs: duplex
        back: art.png
        units: [{{name: A}}]
    """)
    assert [expected in problem for problem in found] == ([True] if expected else [])


def test_drawings_and_pictures_that_are_not_printed_pass(picture, write, warnings):
    picture(9, 9)
    write(GAME, "game.yaml")
    write('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>', "dot.svg")
    units = "[{name: A, picture: dot.svg, back: art.png}, {name: B, picture: art.png, count: 0}]"
    assert warnings(f"kind: cards\nuse: [game.yaml]\nbacks: none\nunits: {units}") == []


def test_the_line_is_the_one_that_names_that_very_file(picture, write, warnings):
    picture(900, 900)
    picture(900, 900, "foes/big-art.png")
    picture(9, 9, "foes/art.png")
    write(
        """
        kind: cards
        units:
          # art.png is a stand-in
          - {name: Ogre, picture: big-art.png}
          - name: Imp
            picture: ./art.png
        """,
        "foes/foes.yaml",
    )
    ((file, line, message),) = warnings(
        "kind: cards\nuse: [foes/foes.yaml]\nunits: [{name: A, picture: art.png}, Ogre, Imp]"
    )
    assert (file, line) == ("foes.yaml", 6)
    assert message.startswith('"foes/art.png" prints at')


def test_a_spreadsheets_picture_is_reported_at_its_row(picture, write, warnings):
    picture(9, 9, "my art.png")
    write("Name,Picture,Text\nOgre,,Big\nImp,my art.png,Small\n", "deck.csv")
    ((file, line, _),) = warnings("kind: cards\ngame: none\nunits: deck.csv")
    assert (file, line) == ("deck.csv", 3)


def test_a_secret_card_adds_no_second_warning(picture, warnings):
    picture(20, 20)
    wordy = f"{{name: B, picture: art.png, text: {'Strike hard. ' * 30}}}"
    assert (
        len(warnings(SHOP + f"units: [{{name: A, picture: art.png, secret: yes}}, {wordy}]")) == 1
    )


def test_a_rosters_cards_are_checked_too(picture, warnings):
    picture(9, 9)
    ((_, line, message),) = warnings(
        "kind: roster\ncards: true\nunits: [{unit: Medic Guy, picture: art.png}]"
    )
    assert line == 3
    assert "a home printer needs 100" in message
