"""Every shipped source is built, and held to the print standard."""

import re
import statistics
from html import unescape
from pathlib import Path
from urllib.parse import unquote

import pikepdf
import pypdfium2
import pytest
from PIL import ImageStat

import generator
from generator import bundled
from generator.builder.kit import KIT, build_kit
from generator.kinds import KINDS
from generator.problems import Problems
from generator.settings import BuildSettings, Overrides
from tests.pdfs import A4, LETTER, MM, Pdf

SOURCES = sorted([*KIT.glob("*.yaml"), *KIT.glob("*.md")])
EXAMPLES = sorted((Path(__file__).parent / "examples").glob("*.yaml"))
# One source of each kind is built by `make test`, and the others by `make test-slow`.
ONE_OF_EACH = {
    "fen-road", "marsh-raiders", "hedge-irregulars", "pregens", "spring",
    "salt-road", "heron-keep", "turnip-fields", "reckoning", "hedge-knights", "gannet-company",
    "night-shift", "things-in-the-fog", "a-penny-a-lamp", "penny-letter", "mind-the-goose",
}  # fmt: skip
# These have counters or calendar cells, where type may be as small as on a card.
SMALL_TYPE = {"roster", "calendar", "weather", "journey"}


def check_print_standard(path, data, paper):
    pdf = Pdf(path)
    has_cards = data["kind"] == "cards" or data.get("deck")
    smallest = 7 if has_cards or data["kind"] in SMALL_TYPE else 9
    assert pdf.faults(smallest=smallest, margin=2 if has_cards else 10) == []
    # Cards and counters take a sheet of their own, however few they are.
    if len(pdf.pages) > 1 and not has_cards and not data.get("counters"):
        assert pdf.last_page_filled > 0.3
    assert pdf.sizes <= {paper, paper[::-1]}
    assert all(credit in pdf.text for credit in data["credits"])
    with pikepdf.open(path) as document, document.open_outline() as outline:
        assert (document.docinfo.Title, document.Root.Lang) == (data["title"], "en")
        assert outline.root


def check_black_and_white(path):
    """Nothing is painted in a third colour, and no page is more than a fifth black."""
    with pikepdf.open(path) as document:
        streams = [thing for thing in document.objects if isinstance(thing, pikepdf.Stream)]
        drawings = [stream for stream in streams if stream.get("/Subtype") == "/Form"]
        colours = {
            tuple(map(float, step.operands))
            for drawing in [*document.pages, *drawings]
            for step in pikepdf.parse_content_stream(drawing, "g G rg RG")
        }
    assert colours - {(0,), (1,), (1, 1, 1)} == {(0, 0, 0)}
    with pypdfium2.PdfDocument(path) as document:
        for page in document:
            assert ImageStat.Stat(page.render().to_pil().convert("L")).mean[0] > 0.8 * 255


def check_source(source, paper, tmp_path, **options):
    size = {"a4": A4, "letter": LETTER}[paper]
    files = generator.build(
        source, output=tmp_path, formats="pdf", paper=paper, strict=True, **options
    )
    for file in files:
        check_print_standard(file, generator.load(source, players="-players" in file.name), size)
    return files


def test_the_quick_tests_build_every_kind():
    quick = [path for path in SOURCES if path.stem in ONE_OF_EACH]
    assert len(quick) == len(ONE_OF_EACH)
    assert {generator.load(path)["kind"] for path in quick} == set(KINDS)


def test_the_adventure_has_a_prop_of_every_sort():
    props = [generator.load(path)["prop"] for path in SOURCES if path.stem.startswith("penny-")]
    assert set(props) - {None} == {"letter", "poster", "menu", "notice", "journal", "newspaper"}


def test_the_card_game_fills_two_sheets_and_prints_no_notes_or_ideas(printed):
    cards = generator.load(KIT / "mind-the-goose.yaml")["cards"]
    layouts = [card["layout"] for card in cards for _ in range(card["count"])]
    arts = [layout["art"] for layout in layouts if layout["shape"] == "card"]
    assert (len(arts), set(arts)) == (18, {"window", "full", "beside", "none"})
    assert {layout["shape"] for layout in layouts} == {"card", "round", "standee"}
    pdf = printed(KIT / "mind-the-goose.yaml")
    assert len(pdf.pages) == 4  # tokens and standees take a sheet each
    assert re.findall(r"(?i)designer|stuck|stale bun|base|\{", pdf.text) == []


def test_the_card_game_has_one_page_of_rules_with_its_icons(printed):
    [page] = printed(KIT / "goose-rules.md", paper="letter", theme="large-print").page_texts
    assert "{" not in page


@pytest.mark.slow
def test_the_whole_kit_on_a4_with_its_gallery(tmp_path):
    problems = Problems()
    index = build_kit(
        BuildSettings(tmp_path, ["pdf", "html"], Overrides(paper="a4"), jobs=2), problems
    )
    assert list(problems) == []
    html = index.read_text(encoding="utf-8")
    links = {unquote(unescape(link)) for link in re.findall(r'href="([^#].*?)"', html)}
    copied = [tmp_path / "sources" / source.name for source in SOURCES]
    assert {path.name for path in tmp_path.glob("sources/*")} == {it.name for it in KIT.iterdir()}
    written = [*tmp_path.glob("*.pdf"), *tmp_path.glob("*.html"), *copied]
    assert links == {path.relative_to(tmp_path).as_posix() for path in written} - {"index.html"}
    assert html.count("data:image/webp") == len(SOURCES) + html.count('class="tile"')
    for source in SOURCES:
        check_print_standard(tmp_path / f"{source.stem}.pdf", generator.load(source), A4)


@pytest.mark.parametrize(
    "source",
    [
        pytest.param(path, id=path.stem, marks=() if path.stem in ONE_OF_EACH else pytest.mark.slow)
        for path in SOURCES
    ],
)
@pytest.mark.parametrize("theme", bundled.theme_names())
def test_the_kit_on_letter_in_every_theme(source, theme, tmp_path):
    files = check_source(source, "letter", tmp_path, theme=theme)
    if theme == "ink-saver":
        for file in files:
            check_black_and_white(file)


@pytest.mark.slow
@pytest.mark.parametrize("source", EXAMPLES, ids=lambda path: path.stem)
def test_the_examples_build_as_written(source, tmp_path):
    check_source(source, "a4", tmp_path)


def test_the_dagger_is_explained_once_on_each_page(printed):
    pages = printed(KIT / "wargame-rules.yaml").page_texts
    assert [page.count("† marks a dicepress default") for page in pages] == [1, 1]


def test_a_lone_table_does_not_repeat_the_title(printed, write):
    table = write("d4,Rumour\n1-3,The mill is haunted\n4,A comet is due\n", "tavern-talk.csv")
    # Once at the head of the page, and once in its footer.
    assert printed(table).text.lower().count("tavern talk") == 2


def test_a_full_line_before_an_emphasis_keeps_its_first_word(printed):
    # Of these lengths, one fills the line all but the space that follows it.
    lines = [f"Past {'broad ' * 12}{'i' * length} **bold**" for length in range(1, 81)]
    text = "\\n\\n".join(lines)
    pdf = printed(f'kind: handout\nsections: ["{text}"]')
    assert "Past" not in [line["text"] for page in pdf.pages for line in page.extract_text_lines()]


def test_a_chance_is_not_broken_across_lines(printed):
    lines = [f"Past {'broad ' * 11}{'i' * length} `2-in-6`." for length in range(1, 81)]
    text = "\\n\\n".join(lines)
    pdf = printed(f'kind: handout\nsections: ["{text}"]')
    found = [line["text"] for page in pdf.pages for line in page.extract_text_lines()]
    assert sum("2-in-6." in line for line in found) == len(lines)
    assert "Past" not in found
    assert not pdf.faults()


@pytest.mark.parametrize("players", [False, True])
def test_the_siege_train_has_no_page_for_a_few_lines(printed, players):
    assert len(printed(KIT / "siege-train.yaml", players, paper="letter").pages) == 4


def test_a_large_print_screen_stays_large(printed):
    pdf = printed(KIT / "players-reference.yaml", theme="large-print")
    sizes = [letter["size"] for page in pdf.pages for letter in page.chars]
    assert statistics.median(sizes) > 12.9


def test_a_sheet_keeps_its_usual_text_while_there_is_room(printed):
    words = printed(KIT / "night-shift.yaml", paper="letter").pages[0].extract_words()
    assert next(it["height"] for it in words if it["text"] == "wanted.") > 10


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_a_sheet_says_that_breath_is_rounded_up(printed, paper):
    assert "Breath is rounded up" in printed(KIT / "blank-sheet.yaml", paper=paper).text


def test_a_home_printer_can_reach_the_footer_under_tokens(printed):
    page = printed(KIT / "mind-the-goose.yaml", paper="letter").pages[2]
    assert page.height - max(it["bottom"] for it in page.chars) > 5 * MM


def test_a_long_name_on_a_counter_is_as_bold_as_the_rest(printed):
    pdf = printed("kind: roster\ncounters: true\nunits: [Rocket Launcher Guy, Medic Guy]")
    words = pdf.pages[-1].extract_words(extra_attrs=["fontname"])
    assert len({it["fontname"] for it in words if it["text"] in ("Rocket", "Medic")}) == 1
