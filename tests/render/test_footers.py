"""A long title, credit or footnote wraps in the footer, and prints whole."""

import pytest

import generator

CREDIT = (
    "Hedge Knights is by Ann Example and Bob Example, published by the Example Games Collective, "
    "used here under the Creative Commons Attribution ShareAlike 4.0 licence ENDWORD"
)
TITLE = "WHEN WE WERE MANY AND WARM, " * 4 + "Awhile"
GAME = "kind: game\nstats: [move]\n"


@pytest.mark.parametrize("paper", ["a5", "letter"])
def test_a_long_title_and_credit_print_whole_on_every_page(printed, paper):
    abilities = ", ".join(f"{{name: Knack {n}, text: {'Moves on. ' * 20}}}" for n in range(24))
    source = f'{GAME}title: "{TITLE}"\ncredit: {CREDIT}\nabilities: [{abilities}]'
    pdf = printed(source, paper=paper)
    assert pdf.faults() == []
    assert len(pdf.pages) > 1
    assert all(f"{TITLE} · Seed 1 {CREDIT}" in text for text in pdf.page_texts)


def test_a_long_title_prints_whole_on_pages_that_go_without_the_footnote(printed):
    pdf = printed(f'kind: characters\ntitle: "{TITLE}"\nroll: 2\nseed: 1')
    assert pdf.faults() == []
    assert all(f"{TITLE} · Seed 1" in text for text in pdf.page_texts)


@pytest.mark.parametrize("word", ["W" * 150, "🐍" * 60, "Жшщ" * 50])
def test_a_credit_of_one_long_word_is_broken(printed, word):
    pdf = printed(f"{GAME}paper: a5\ncredit: {word}")
    assert pdf.faults() == []
    assert word in pdf.text.replace(" ", "")


def test_a_footnote_of_any_length_prints_whole(printed, write, tmp_path):
    footnote = " ".join([CREDIT] * 8)
    template = f'{{% set footnote = "{footnote}" %}}{{% extends "base.html" %}}'
    write(template, "templates/handout.html")
    pdf = printed("kind: handout\npaper: a5\nsections: [Hi]", templates=tmp_path / "templates")
    assert pdf.faults() == []
    assert footnote in pdf.text.replace(" 1 / 1", "")


@pytest.mark.parametrize(("paper", "size"), [("a4", "poker"), ("letter", "poker"), ("a5", "mini")])
def test_a_long_credit_prints_whole_beside_cards(printed, write, paper, size):
    write(f"{GAME}credit: {CREDIT}", "game.yaml")
    units = "units: [{name: Rider, move: 3, count: 9}]"
    pdf = printed(f"kind: cards\nuse: [game.yaml]\nsize: {size}\n{units}", paper=paper)
    assert pdf.faults(smallest=7, margin=2) == []
    assert CREDIT in pdf.page_texts[0].replace(" 1 / 1", "")


@pytest.mark.parametrize("units", ["", "\nunits: [{name: Rider, move: 3}]"])
def test_a_credit_that_would_fill_the_page_is_cut_with_a_warning(write, tmp_path, units):
    source = write(f"{GAME}credit: {CREDIT * (8 if units else 80)}{units}")
    with pytest.raises(generator.SourceError, match=":3: warning: the footer has no room for all"):
        generator.build(source, output=tmp_path / "output", strict=True)
