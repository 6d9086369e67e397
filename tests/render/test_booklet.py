import re

import pikepdf
import pytest

from generator.render.pdf_files import folding_order


def booklet_of(pages):
    sections = "".join(
        f"\n  - {{text: Leaf{n}, title: Part, new_page: true}}" for n in range(1, pages + 1)
    )
    return f"kind: handout\ntitle: Lore\nbooklet: true\ncontents: false\nsections:{sections}"


def halves(page):
    middle = page.width / 2
    boxes = ((0, 0, middle, page.height), (middle, 0, page.width, page.height))
    return tuple("".join(re.findall(r"Leaf(\d+)", page.crop(box).extract_text())) for box in boxes)


def test_eight_pages_fold_as_on_two_sheets():
    assert folding_order(8) == [(7, 0), (1, 6), (5, 2), (3, 4)]


@pytest.mark.parametrize(("paper", "size"), [("a4", (297, 210)), ("letter", (279, 216))])
def test_a_booklet_is_padded_and_keeps_its_type_size(printed, paper, size):
    pdf = printed(booklet_of(5), paper=paper)
    assert pdf.sizes == {size}
    assert [halves(page) for page in pdf.pages] == [("", "1"), ("2", ""), ("", "3"), ("4", "5")]
    assert pdf.faults() == []


def test_a_booklet_keeps_its_title_language_bookmarks_and_bytes(printed):
    first = printed(booklet_of(3)).content
    pdf = printed(booklet_of(3), cache=False)
    assert pdf.content == first
    with pikepdf.open(pdf.path) as document, document.open_outline() as outline:
        assert (document.docinfo.Title, document.Root.Lang) == ("Lore", "en")
        assert [item.title for item in outline.root[0].children] == ["Part"] * 3


def test_cards_cannot_be_a_booklet(problems):
    assert problems("kind: cards\nbooklet: true\nunits: [Sniper Guy]")[0].startswith("2: ")
