from pathlib import Path

import pikepdf
import pytest
from PIL import Image

import generator
from tests.pdfs import MM

RAIDERS = Path(__file__).parents[1] / "examples" / "marsh-raiders.yaml"
# Eleven cards leave the second sheet part-filled, and only two have backs of their own.
MIXED = """
kind: cards
back: Shared
units:
  - {name: One, back: Behind one}
  - {name: Filler, count: 9}
  - {name: Last, back: Behind last}
"""


def placed(pdf, size=(63, 88), bleed=0):
    """For each page: each card's text, its centre in mm from the top left, and if it is upright."""
    pages = []
    with pikepdf.open(pdf.path) as document:
        for page, read in zip(document.pages, pdf.pages, strict=True):
            cards = []
            for operands, operator in pikepdf.parse_content_stream(page, "cm Do"):
                if str(operator) == "cm":
                    matrix = pikepdf.Matrix(*operands)
                elif str(operands[0]).startswith("/Face"):
                    x, y = matrix.transform([(side / 2 + bleed) * MM for side in size][:2])
                    y = float(read.height) - y
                    text = "".join(
                        char["text"]
                        for char in read.chars
                        if abs(char["x0"] - x) < size[0] * MM / 2
                        and abs(char["top"] - y) < size[1] * MM / 2
                    )
                    cards.append((text, x / MM, y / MM, matrix.a > 0))
            pages.append(cards)
    return pages


@pytest.mark.parametrize(
    ("settings", "size", "mirrored", "offset"),
    [
        ("", (63, 88), "sideways", (0, 0)),
        ("paper: letter\noffset: {right: 3, down: -1.5mm}", (63, 88), "sideways", (3, -1.5)),
        ("flip: short-edge\noffset: {down: 2}", (63, 88), "over", (0, 2)),
        ("size: 88x63", (88, 63), "over", (0, 0)),  # the sheet lies on its side
        ("size: 88x63\nflip: short edge", (88, 63), "sideways", (0, 0)),
    ],
)
def test_each_back_is_behind_its_own_front(printed, settings, size, mirrored, offset):
    pdf = printed(f"{MIXED}backs: duplex\n{settings}")
    width, height = pdf.pages[0].width / MM, pdf.pages[0].height / MM
    pages = placed(pdf, size)
    assert [len(page) for page in pages] == [9, 9, 2, 2]
    for fronts, backs in (pages[:2], pages[2:]):
        for front, x, y, _ in fronts:
            behind = (width - x, y) if mirrored == "sideways" else (x, height - y)
            at = pytest.approx((behind[0] + offset[0], behind[1] + offset[1]), abs=0.01)
            [(back, upright)] = [(card[0], card[3]) for card in backs if card[1:3] == at]
            assert {"One": "Behind one", "Fil": "Shared", "Las": "Behind last"}[front[:3]] in back
            assert upright == (mirrored == "sideways")


def test_a_folded_back_touches_its_front(printed):
    cards = [
        card for page in placed(printed(f"{MIXED}backs: fold\nbleed: 2"), bleed=2) for card in page
    ]
    assert len(cards) == 22
    for front, back in zip(cards[::2], cards[1::2], strict=True):
        assert back[1:3] == pytest.approx((front[1] + 63, front[2]), abs=0.01)
    assert "Behind last" in cards[-1][0]


@pytest.mark.parametrize(("count", "pages"), [(9, 1), (10, 2), (18, 2)])
def test_a_full_sheet_is_not_followed_by_a_blank_one(printed, count, pages):
    assert len(printed(f"kind: cards\nunits: [{{name: A, count: {count}}}]").pages) == pages


def test_cut_marks_line_up_with_the_trim_past_bleed_and_gap(printed):
    pdf = printed("kind: cards\nbleed: 1\ngap: 1\nunits: [{name: A, count: 9}]")
    lines = pdf.pages[0].lines
    down = sorted({round(line["x0"] / MM, 1) for line in lines if line["width"] == 0})
    across = sorted({round(line["top"] / MM, 1) for line in lines if line["height"] == 0})
    assert down == [7.5, 70.5, 73.5, 136.5, 139.5, 202.5]
    assert across == [13.5, 101.5, 104.5, 192.5, 195.5, 283.5]
    assert placed(pdf, bleed=1)[0][0][1:3] == pytest.approx((39, 57.5), abs=0.01)


def test_the_calibration_sheet_comes_first_and_is_true_to_scale(printed):
    pdf = printed("kind: cards\nbacks: duplex\ncalibration: yes\nunits: [{name: A}]")
    assert ["Calibration" in text for text in pdf.page_texts] == [True, True, False, False]
    assert any(line["width"] / MM == pytest.approx(100) for line in pdf.pages[0].lines)
    front, back = ([c for c in page.curves if c["width"] > 5 * MM] for page in pdf.pages[:2])
    dot, ring = (((each["x0"] + each["x1"]) / 2 / MM) for each in (front[0], back[0]))
    assert dot + ring == pytest.approx(210, abs=0.01)
    assert pdf.faults(smallest=7, margin=4.5) == []


def test_a_design_is_stored_once_however_many_copies_there_are(printed):
    pdf = printed("kind: cards\nunits: [{name: A, count: 900}, {name: B, count: 180}]")
    with pikepdf.open(pdf.path) as document:
        forms = {it.objgen for page in document.pages for _, it in page.Resources.XObject.items()}
        assert (len(document.pages), len(forms)) == (120, 2)


def test_the_pdf_has_its_title_language_bookmarks_and_footer(printed):
    pdf = printed(RAIDERS)
    with pikepdf.open(pdf.path) as document, document.open_outline() as outline:
        assert (document.docinfo.Title, document.Root.Lang) == ("Marsh Raiders", "en")
        titles = [item.title for item in outline.root]
    assert titles == ["Sniper Guy", "Trooper Guy", "Eel Rider", "Mud Barge"]
    assert all(word in pdf.page_texts[0] for word in ("Seed 1", "Hoffman", "1 / 2"))
    assert pdf.faults(smallest=7, margin=4.5) == []
    assert printed(RAIDERS, cache=False).content == pdf.content


def test_a_shop_gets_one_design_a_page_with_its_boxes_and_a_safe_margin(printed):
    pdf = printed("""
        kind: cards
        print_for: shop
        backs: duplex
        units: [{unit: Rocket Launcher Guy, count: 5}, Mega Bunny]
    """)
    with pikepdf.open(pdf.path) as document:
        assert len(document.pages) == 3
        for page in document.pages:
            assert [*map(float, page.BleedBox)] == pytest.approx([0, 0, 198, 270])
            assert [*map(float, page.TrimBox)] == pytest.approx([9, 9, 189, 261])
    assert pdf.faults(smallest=7, margin=6.35) == []


def pictures(write, tmp_path, text):
    files = generator.build(write(text, "deck.yaml"), output=tmp_path / "out", formats="png")
    return {file.name: Image.open(file).copy() for file in files if file.suffix == ".png"}


@pytest.mark.parametrize(
    ("shop", "size"), [("game-crafter", (825, 1125)), ("make-playing-cards", (822, 1122))]
)
def test_a_shop_gets_a_picture_of_each_design_to_the_pixel(write, tmp_path, shop, size):
    found = pictures(write, tmp_path, f"{MIXED}print_for: {shop}\nbacks: duplex\ncolour: navy")
    names = ["01-one", "01-one-back", "02-filler", "03-last", "03-last-back", "back"]
    assert set(found) == {f"deck-{name}.png" for name in names}
    for picture in found.values():
        assert (picture.size, round(picture.info["dpi"][0])) == (size, 300)
        assert picture.getpixel((0, 0)) == picture.getpixel((-1, -1)) == (0, 0, 128)


def test_a_back_of_the_cards_shape_fills_it_and_another_is_not_cropped(write, tmp_path):
    for name, size in (("tall", (50, 70)), ("wide", (70, 50))):
        Image.new("RGB", size, "blue").save(tmp_path / f"{name}.png")
    text = "kind: cards\nbacks: fold\nback: tall.png\nunits: [{name: A, back: wide.png}]"
    found = pictures(write, tmp_path, text)
    tall, wide = found["deck-back.png"], found["deck-01-a-back.png"]
    assert tall.getpixel((5, 5)) == wide.getpixel((372, 520)) == (0, 0, 255)
    assert wide.getpixel((372, 100)) != (0, 0, 255)


def test_tabletop_simulator_sheets_keep_their_last_slot_for_the_hidden_face(write, tmp_path):
    found = pictures(
        write,
        tmp_path,
        """
        kind: cards
        print_for: tabletop-simulator
        colour: navy
        units: [{name: A, count: 70, colour: red}, {name: B, colour: lime, back: Mine}]
        """,
    )
    names = ["back", "sheet-1-10x7-69-cards", "sheet-2-2x2-2-cards", "sheet-2-2x2-2-cards-backs"]
    assert set(found) == {f"deck-{name}.png" for name in [*names, "saved-object"]}
    full = found["deck-sheet-1-10x7-69-cards.png"]
    assert (full.mode, max(full.size) <= 4096) == ("RGB", True)
    width, height = full.width // 10, full.height // 7
    corners = [full.getpixel((slot % 10 * width, slot // 10 * height)) for slot in range(70)]
    assert corners == [(255, 0, 0)] * 69 + [(0, 0, 128)]
    backs = found["deck-sheet-2-2x2-2-cards-backs.png"]
    assert [backs.getpixel((x, 0)) for x in (0, backs.width // 2)] == [(0, 0, 128), (0, 255, 0)]
