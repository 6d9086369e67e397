import re

import pikepdf
import pytest

import generator
from tests.pdfs import MM

DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 30"><text y="9">{}</text></svg>'
OURS = "---\nkind: handout\n{}\n---\n"
BOOK = """\
# The Mill

## The yard

The proof is in [[#The pit]].

> [!note] Light
> A candle lasts three rooms.

> [!secret]
> He jammed it, as [[#Motive]] tells.
>
> ### Motive

\\page

## The pit

Water.

\\page

More water.
"""


@pytest.fixture
def book(write, printed):
    return lambda text, keys="", **options: printed(
        write(OURS.format(keys) + text, "book.md"), **options
    )


def word(page, text):
    return next(found for found in page.extract_words() if found["text"] == text)


def test_a_cover_contents_and_running_heads(book):
    pdf = book(BOOK, "cover: true\nsubtitle: A tale")
    cover, first, _, last = (text.lower() for text in pdf.page_texts)
    assert cover == "the mill a tale referee’s copy"
    assert re.search(r"contents the yard \.+ 2 the pit \.+ 3", first)
    assert "the pit" in last
    assert pdf.faults() == []


@pytest.mark.parametrize("paper", ["a5", "letter"])
@pytest.mark.parametrize(
    "title", ["Mill", "Supercalifragilistic", "The long and winding road " * 5]
)
def test_a_cover_with_a_tall_picture_is_one_page(book, write, title, paper):
    write(DRAWING.format("x"), "art.svg")
    pdf = book("Words.", f"cover: art.svg\ntitle: {title}\nsubtitle: A tale", paper=paper)
    assert ["Words." in text for text in pdf.page_texts] == [False, True]


def test_a_link_has_its_page_number_and_is_live(book, tmp_path):
    pdf = book(BOOK, formats="pdf,html")
    assert "The proof is in The pit (p. 2)." in pdf.text
    with pikepdf.open(pdf.path) as document:
        assert len({str(link.Dest) for link in document.pages[0].Annots}) == 2
    html = pdf.path.with_suffix(".html").read_text("utf-8")
    target = re.search(r'href="#([^"]+)">The pit<', html)[1]
    assert f'id="{target}">The pit<' in html


@pytest.mark.parametrize(
    ("link", "number"),
    [
        ("[[#cellar]]", 1),
        ("[x](#cellar-1)", 2),
        ("[[#Inn#Cellar|x]]", 2),
        ("[x](#2-the-inns-end)", 3),
    ],
)
def test_each_tools_spelling_of_a_link(book, link, number):
    pages = f"## Cellar\n\n{link}\n\\page\n## Inn\n### Cellar\nA.\n\\page\n## 2. The Inn’s End\nB."
    assert f"(p. {number})" in book(pages).text


def test_a_dangling_link_is_a_warning_on_its_line(write):
    (problem,) = generator.check(write("## The pit\n\nSee\n[[#The pitt]].\n\n## Yard", "book.md"))
    assert (problem.line, problem.is_warning) == (4, True)
    assert 'did you mean "The pit"' in problem.message


def test_the_players_get_the_note_and_not_the_secret_box(book):
    assert "REFEREE ONLY He jammed it" in book(BOOK).text
    text = book(BOOK, players=True).text
    assert ("Light A candle" in text, re.search(r"jammed|Motive|\[!|REFEREE", text)) == (True, None)


def test_a_secret_map_stands_beside_the_players_one(book, write):
    write(DRAWING.format("o"), "open.svg")
    write(DRAWING.format("z"), "true.svg")
    maps = "![Known](open.svg) ![Hidden|secret](true.svg)"
    page = book(maps).pages[0]
    assert word(page, "Known")["top"] == pytest.approx(word(page, "Hidden")["top"], abs=1)
    assert not re.search("Hidden|z", book(maps, players=True).text)


def test_pictures_float_span_the_columns_and_fill_a_page(book, write):
    write(DRAWING.format("x"), "a.svg")
    text = "![|left](a.svg)\n\nBeside it.\n\n![Across|wide|20%](a.svg)\n\n"
    text += "![Alone|page](a.svg)\n\nAfter."
    first, alone, last = book(text, "columns: 2").pages
    assert word(first, "Beside")["x0"] > (15 + 0.4 * 86) * MM  # the margin, and 40% of a column
    across = word(first, "Across")
    assert across["x0"] < first.width / 2 < across["x1"]
    assert word(alone, "Alone")["top"] > 0.8 * alone.height
    assert "After." in last.extract_text()


@pytest.mark.parametrize(("keys", "is_hyphenated"), [("language: de", True), ("", False)])
def test_words_are_hyphenated_in_the_stated_language(book, keys, is_hyphenated):
    text = book("Der alte Donaudampfschifffahrtskapitän " * 30, f"columns: 3\n{keys}").text
    assert bool(re.search(r"(nau|dampf|schiff|fahrts|ka|pi)[-‐] ?\w", text)) == is_hyphenated


def test_a_folded_table_reads_in_order_over_its_pages(book):
    rows = "".join(f"| {number} | n{number}x |\n" for number in range(1, 401))
    pdf = book("Words.\n\n" * 12 + f"| d400 | Name |\n|-|-|\n{rows}")
    pages = [sorted(map(int, re.findall(r"n(\d+)x", text))) for text in pdf.page_texts]
    assert len(pages) in (2, 3, 4)
    assert [number for page in pages for number in page] == list(range(1, 401))


def test_a_heading_stays_with_its_roll_table(book):
    table = "### Weather\n\n| d6 | Sky |\n|-|-|\n" + "".join(
        f"| {n} | {'cloud ' * 9} |\n" for n in range(1, 7)
    )
    pages = "\\page\n".join("Words.\n\n" * lines + table + "\n" for lines in range(26, 38, 2))
    assert all(text.count("Weather") == text.count("Sky") for text in book(pages).page_texts)


@pytest.mark.parametrize("lines", [42, 44])
def test_a_heading_stays_with_the_picture_that_floats_under_it(book, write, lines):
    write(DRAWING.format("Archer"), "archer.svg")
    before = "# Book\n\n" + "<br>".join(["A line."] * lines)
    pdf = book(f"{before}\n\n### Gate\n\n![|left|40%](archer.svg)\n\n{'Words follow. ' * 300}")
    (page,) = (text for text in pdf.page_texts if "Gate" in text)
    assert "Archer" in page


def test_a_list_keeps_the_numbers_that_it_skips(book):
    text = book("1. Hall\n1. Stair\n5. Well\n6. Pit").text
    assert re.findall(r"(\d)\.", text) == ["1", "2", "5", "6"]


def test_a_table_of_one_row_has_no_die(printed):
    source = "kind: handout\ntables: [{id: a, rows: [A key]}]\nsections: [{table: a}, {roll: a}]"
    text = printed(source).text
    assert (text.count("A key"), "d1" in text) == (2, False)
