"""Every shipped source is built, and held to the print standard."""

import re
from html import unescape
from pathlib import Path
from urllib.parse import unquote

import pikepdf
import pytest

import generator
from generator import bundled
from generator.builder.kit import KIT, build_kit
from generator.builder.printing import Order
from generator.documents.kinds import KINDS
from generator.documents.loading import Settings
from generator.problems import Problems
from tests.pdfs import A4, LETTER, Pdf

SOURCES = sorted(KIT.glob("*.yaml"))
EXAMPLES = sorted((Path(__file__).parent / "examples").glob("*.yaml"))
# These have cards or calendar cells, where type may be as small as 7 pt.
SMALL_TYPE = {"cards", "roster", "calendar", "weather", "journey"}


def check_print_standard(path, data, paper):
    pdf = Pdf(path)
    has_cards = data["kind"] == "cards" or data.get("deck")
    assert (
        pdf.faults(smallest=7 if data["kind"] in SMALL_TYPE else 9, margin=2 if has_cards else 10)
        == []
    )
    assert pdf.sizes <= {paper, paper[::-1]}
    assert all(credit in pdf.text for credit in data["credits"])
    with pikepdf.open(path) as document, document.open_outline() as outline:
        assert (document.docinfo.Title, document.Root.Lang) == (data["title"], "en")
        assert outline.root


def check_source(source, paper, tmp_path, **options):
    size = {"a4": A4, "letter": LETTER}[paper]
    files = generator.build(
        source, output=tmp_path, formats="pdf", paper=paper, strict=True, **options
    )
    for file in files:
        check_print_standard(file, generator.load(source, players="-players" in file.name), size)


def test_the_kit_has_every_kind():
    assert {generator.load(source)["kind"] for source in SOURCES} == set(KINDS)


def test_the_whole_kit_on_a4_with_its_gallery(tmp_path):
    problems = Problems()
    index = build_kit(Order(tmp_path, ["pdf", "html"], Settings(paper="a4"), jobs=2), problems)
    assert list(problems) == []
    html = index.read_text(encoding="utf-8")
    links = {unquote(unescape(link)) for link in re.findall(r'href="(.*?)"', html)}
    written = [*tmp_path.glob("*.pdf"), *tmp_path.glob("*.html"), *tmp_path.glob("sources/*.yaml")]
    assert links == {path.relative_to(tmp_path).as_posix() for path in written} - {"index.html"}
    assert html.count("data:image/webp") == len(SOURCES)
    for source in SOURCES:
        check_print_standard(tmp_path / f"{source.stem}.pdf", generator.load(source), A4)


@pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.stem)
@pytest.mark.parametrize("theme", bundled.theme_names())
def test_the_kit_on_letter_in_every_theme(source, theme, tmp_path):
    check_source(source, "letter", tmp_path, theme=theme)


@pytest.mark.parametrize("source", EXAMPLES, ids=lambda path: path.stem)
def test_the_examples_build_as_written(source, tmp_path):
    check_source(source, "a4", tmp_path)
