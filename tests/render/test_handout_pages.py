import re

import pytest
from PIL import Image

import generator
from tests.pdfs import A4, LETTER, MM, Pdf

MARKDOWN = """
kind: handout
sections:
  - |
    ## The gate
    Some **heavy** and *slanted* words, <script>run()</script> and {{ 7 * 7 }}.

    > Read aloud.

    - outer
      - inner

    | Season | What happens |
    |---|---|
    | Midsummer | LONG |
""".replace("LONG", "and so on " * 40)


def one_table(rows, keys="", section=""):
    listed = ", ".join(f'"{row}"' for row in rows)
    return (
        f"kind: handout\n{keys}\ntables: [{{id: finds, rows: [{listed}]}}]\n"
        f"sections: [{{table: finds, {section}}}]"
    )


def word(page, text):
    found = page.extract_words(extra_attrs=["fontname"])
    return next(one for one in found if one["text"] == text)


def test_markdown_is_set_and_other_markup_stays_text(printed):
    pdf = printed(MARKDOWN)
    assert pdf.faults() == []
    assert "<script>run()</script> and {{ 7 * 7 }}" in pdf.text
    assert "Midsummer" in pdf.text
    page = pdf.pages[0]
    assert "Bold" in word(page, "heavy")["fontname"]
    assert "Italic" in word(page, "slanted")["fontname"]
    assert word(page, "inner")["x0"] > word(page, "outer")["x0"]


def test_pictures_keep_to_their_width_and_to_the_page(printed, tmp_path):
    Image.new("RGB", (400, 100), "olive").save(tmp_path / "wide.png")
    Image.new("RGB", (300, 3000), "teal").save(tmp_path / "tall map.png")
    pdf = printed("""
        kind: handout
        sections:
          - {image: wide.png, width: 50, title: The ford}
          - "![](tall%20map.png)"
    """)
    wide, tall = (image for page in pdf.pages for image in page.images)
    assert wide["width"] / MM == pytest.approx(90, abs=1)
    assert tall["height"] / tall["width"] == pytest.approx(10, abs=0.1)
    assert tall["bottom"] / MM < 280
    assert "The ford" in pdf.text


def test_secrets_are_in_none_of_the_players_files(write, tmp_path):
    Image.new("RGB", (40, 40), "teal").save(tmp_path / "lair.png")
    source = write("""
        kind: handout
        seed: 8675309
        contents: true
        sections:
          - "## Welcome"
          - {title: Treachery, text: The miller did it., secret: true}
          - {image: lair.png, secret: true}
    """)
    output = tmp_path / "output"
    generator.build(source, output=output, formats="pdf,html,json", strict=True)

    def seen(name):
        pdf = Pdf(output / f"{name}.pdf")
        html, data = ((output / f"{name}.{end}").read_text("utf-8") for end in ("html", "json"))
        secrets = ("Treachery", "miller", "8675309")
        shown = [
            secret.lower() in text.lower() for secret in secrets for text in (pdf.text, html, data)
        ]
        return {*shown, bool(pdf.pages[0].images), "image/png" in html, "lair.png" in data}

    assert (seen("source"), seen("source-players")) == ({True}, {False})


def test_a_wholly_secret_handout_gives_players_a_page_for_notes(printed):
    pdf = printed("kind: handout\nsections: [{text: Hush, secret: true}]", players=True)
    assert len(pdf.pages) == 1
    assert "notes" in pdf.text.lower()
    assert "Hush" not in pdf.text


@pytest.mark.parametrize(("section", "folded"), [("", True), ("fold: false", False)])
def test_short_rows_fold_side_by_side(printed, section, folded):
    page = printed(one_table(["ash", "elm", "fir", "oak"], section=section)).pages[0]
    assert (word(page, "ash")["top"] == word(page, "fir")["top"]) == folded
    assert word(page, "ash")["x0"] == word(page, "elm")["x0"]


def test_odds_are_printed_when_asked_for(printed):
    assert "33.3%" in printed(one_table("abc", "odds: true")).text
    assert "%" not in printed(one_table("abc")).text


@pytest.mark.parametrize(("columns", "paper", "size"), [(1, "a4", A4), (2, "letter", LETTER)])
def test_a_long_table_runs_on_under_its_header(printed, columns, paper, size):
    rows = [
        f"find{number}x lies under a heap of rotten sacking and old rope" for number in range(90)
    ]
    pdf = printed(one_table(rows, f"columns: {columns}"), paper=paper)
    assert (pdf.faults(), pdf.sizes) == ([], {size})
    assert re.findall(r"find(\d+)x", pdf.text) == [str(number) for number in range(90)]
    assert len(pdf.pages) > 1
    assert [text.count("d90 Result") for text in pdf.page_texts] == [columns] * len(pdf.pages)


@pytest.mark.parametrize("columns", [1, 2])
def test_a_row_longer_than_a_page_and_a_word_longer_than_a_line(printed, columns):
    essay = " ".join(f"w{number}x" for number in range(700))
    pdf = printed(one_table([essay, "Q" * 200], f"columns: {columns}"), paper="a5")
    assert pdf.faults() == []
    assert "Finds" in pdf.page_texts[0]
    assert "w0x" in pdf.page_texts[0]
    assert len(set(re.findall(r"w\d+x", pdf.text))) == 700
    assert pdf.text.count("Q") == 200


def test_a_table_of_many_columns_runs_across_the_page_with_its_words_whole(printed):
    pdf = printed("""
        kind: handout
        columns: 2
        tables:
          - id: folk
            columns: [Name, Trade, Manner, Secret, Wish]
            rows: [[Bartholomew, candlemaker, apprehensive, embezzlement, forgiveness]]
        sections: [One side., The other., "## Townsfolk", table: folk]
    """)
    assert pdf.faults() == []
    assert "Bartholomew candlemaker apprehensive embezzlement forgiveness" in pdf.text
    assert word(pdf.pages[0], "Townsfolk")["x0"] == pytest.approx(15 * MM, abs=1)


def test_a_long_handout_lists_its_contents_with_the_right_pages(printed):
    chapters = [f'{{text: "## Part{n}\\n{"la " * 800}", new_page: true}}' for n in range(5)]
    source = f"kind: handout\nsections: [{', '.join(chapters)}]"
    entries = re.findall(r"Part(\d)[ .]+(\d)", printed(source).page_texts[0])
    assert entries == [(str(number), str(number + 1)) for number in range(5)]
    assert "..." not in printed(source + "\ncontents: false").text


def test_a_long_text_to_read_aloud_starts_on_the_first_page(printed):
    quotation = "The road winds on through the fen. " * 70
    pdf = printed(f'kind: handout\ncolumns: 2\nsections: [Intro., "> {quotation}"]', paper="a5")
    assert "winds" in pdf.page_texts[0]
    assert pdf.text.count("winds") == 70
