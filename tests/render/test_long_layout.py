"""Very long HTML is laid out in stretches. WeasyPrint's own layout of the whole is the oracle."""

import re

import pikepdf
import pytest
import yaml

from generator.render import long_layout, stretches
from tests.builder.test_book_pieces import assert_numbers_are_true, book
from tests.builder.test_pieces import bookmarks

COUNTING = """
body { counter-reset: part }
h2 { counter-increment: part; string-set: part content() }
h2::before { content: "No" counter(part, upper-roman) " " }
.run:nth-child(even) h3 { margin-left: 9mm }
.run:last-of-type h3 { margin-top: 9mm }
.run.new-page { break-before: right }
@page :left { margin-left: 30mm; @top-center { content: "left of " string(part) } }
@page :first { @top-center { content: "first" } }
@page :nth(2) { @bottom-center { content: "second" } }
@page :blank { @top-center { content: "blank" } }
@page cover { counter-reset: page 6 }
@page { @bottom-right { content: counter(page) " of " counter(pages, lower-roman) } }
h1::after { content: " in " counter(pages) }
a.see::after {
  content: " (" target-counter(attr(href), part) ":" target-counter(attr(href), page) ")"
}
"""
FRAMED = """{% extends "bundled/handout.html" %}
{% block styles %}{{ super() }}
main { counter-reset: room 10; padding: 8mm 0 }
main::before { content: "Begin" } main::after { content: "End" }
h3 { counter-increment: room } h3::before { content: counter(room) ". " }
a.see::after { content: " (" target-text(attr(href), before) ")" }
.stamp { bottom: -4mm; position: fixed; right: 0 }
.head { position: running(head) } @page { @top-center { content: element(head) } }
{% endblock %}
{% block content %}<div class="head">Head<b>line</b></div><main>{{ super() }}</main>
<div class="stamp">Draft</div>{% endblock %}"""


@pytest.fixture
def sizes(monkeypatch):
    """Makes a chapter or two a stretch, and gives the pages of each that is laid out."""
    found, lay_out = [], long_layout._Stretch._lay_out

    def counted(stretch):
        lay_out(stretch)
        found.append(len(stretch.pages))

    monkeypatch.setattr(stretches, "_LEAST_MEMORY", 1_500_000)
    monkeypatch.setattr(stretches, "_USUAL_MOST", 6_500_000)
    monkeypatch.setattr(long_layout._Stretch, "_lay_out", counted)
    return found


def shown(pdf):
    words = [
        [(it["text"], round(it["x0"]), round(it["top"])) for it in page.extract_words()]
        for page in pdf.pages
    ]
    with pikepdf.open(pdf.path) as opened:
        places = pikepdf.NameTree(opened.Root.Names.Dests)
        links = [
            [opened.pages.index(places[str(it.Dest)][0]) for it in page.get("/Annots", ())]
            for page in opened.pages
        ]
        title = str(opened.docinfo.Title)
    return words, links, bookmarks(pdf.path), title


@pytest.mark.parametrize(("css", "template"), [(COUNTING, None), ("", FRAMED)], ids=["css", "html"])
def test_stretches_print_as_the_whole_does(
    write, printed, tmp_path, monkeypatch, sizes, css, template
):
    write(css, "own.css")
    source = write(book("cover: true\nstyle: {css: own.css}"), "book.md")
    own = {"templates": write(template, "own/handout.html").parent} if template else {}
    monkeypatch.setattr("generator.builder.runner.JobRunner.call", lambda _, work, *it: work(*it))
    cut = printed(source, jobs=1, cache=False, **own)
    assert sizes and max(sizes) < len(cut.pages) * 2 / 3
    in_stretches = shown(cut)
    monkeypatch.setattr(stretches, "_USUAL_MOST", 10**12)
    assert in_stretches == shown(printed(source, jobs=1, cache=False, **own))


def test_html_that_starts_no_pages_is_cut_between_its_blocks(write, printed, monkeypatch, sizes):
    write("h2 { counter-increment: part }", "own.css")
    monkeypatch.setattr(stretches, "_LEAST_MEMORY", 6_000_000)  # a few pages
    source = write(book("chapter_pages: false\nstyle: {css: own.css}"), "book.md")
    pdf = printed(source, jobs=1)
    assert sizes
    assert_numbers_are_true(pdf)
    assert pdf.faults() == []
    monkeypatch.setattr(stretches, "_USUAL_MOST", 10**12)
    assert len(pdf.pages) == len(printed(source, jobs=1, cache=False).pages)


def test_css_that_puts_text_on_the_lead_page_means_a_whole_layout(write, printed, sizes):
    write("h2 { counter-increment: part } html { columns: 2 }", "own.css")
    assert_numbers_are_true(printed(write(book("style: {css: own.css}"), "book.md"), jobs=1))
    assert not sizes


def test_css_that_forbids_page_breaks_still_gets_stretches(write, printed, sizes):
    write("h2 { counter-increment: part } html > * { break-after: auto !important }", "own.css")
    assert_numbers_are_true(printed(write(book("style: {css: own.css}"), "book.md"), jobs=1))
    assert sizes


def test_one_long_table_keeps_its_rows_its_header_and_its_count(write, printed, monkeypatch, sizes):
    monkeypatch.setattr(stretches, "_MOST_STAND_INS", 10)
    monkeypatch.setattr(stretches, "_LEAST_MEMORY", 6_000_000)  # over two pages
    css = """tbody { counter-reset: row } tbody tr { counter-increment: row }
    td:last-child::after { content: " No" counter(row) }
    tr:nth-child(3n) td:last-child::before { content: "Third " }"""
    write(css, "own.css")
    rows = "".join(f"| Thing{n} | {n} gp |\n" for n in range(1, 301))
    text = (
        "---\nkind: handout\nstyle: {css: own.css}\n---\n# Loot\n\n| Find | Worth |\n|-|-|\n" + rows
    )
    pdf = printed(write(text, "loot.md"), jobs=1)
    assert max(sizes) < len(pdf.pages) / 2
    assert re.findall(r"Thing.*?No\d+", pdf.text) == [
        f"Thing{n} {'Third ' * (n % 3 == 0)}{n} gp No{n}" for n in range(1, 301)
    ]
    assert all(page.lower().count("find worth") == 1 for page in pdf.page_texts)
    assert len({page.count("Thing") for page in pdf.page_texts[1:-1]}) == 1


def test_one_long_list_goes_on_counting(write, printed, sizes):
    items = "".join(f"{n}. Thing{n}\n" for n in range(1, 701))
    pdf = printed(yaml.safe_dump({"kind": "handout", "sections": [items]}), jobs=1)
    assert sizes
    lines = "\n".join(page.extract_text() for page in pdf.pages)
    assert re.findall(r"\d+\. Thing\d+", lines) == items.splitlines()


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("<h2>A</h2><p>B</p><h2>C</h2><p>D</p>", "AB CD"),
        ("<dl><dt>A</dt><dd>B</dd><dt>C</dt><dd>D</dd></dl>", "AB CD"),
        (
            "<table><thead><tr><th>A</th></tr></thead><tr><td>B</td></tr><tr><td>C</td></tr>",
            "AB AC",
        ),
        (
            "<table><tr><td>A</td></tr><tr><td>B</td></tr><tfoot><tr><td>C</td></tr></tfoot>",
            "AC BC",
        ),
        ("<table><tr><td><p>A</p><p>B</p></td></tr></table>", "A B"),
        ("<table><tr><td><p>A</p><p>B</p></td><td>C</td></tr><tr><td>D</td></tr></table>", "ABC D"),
        ("<table><tr><td rowspan=2>A</td></tr><tr><td>B</td></tr><tr><td>C</td></tr>", "AB C"),
        ("<ul><li><p>A<li><p>B</ul><p>C</p><p>D</p>", "AB C D"),
        ("<p>" + "<b>A</b>" * 99 + "</p><p>B</p>", ""),
    ],
    ids=["heading", "term", "header", "footer", "frame", "cells", "span", "unclosed", "lopsided"],
)
def test_a_cut_parts_nothing_that_belongs_together(monkeypatch, body, expected):
    monkeypatch.setattr(stretches, "_LEAST_MEMORY", 1)
    monkeypatch.setattr(stretches, "_USUAL_MOST", 2)
    monkeypatch.setattr(stretches, "_LARGEST_SHARE", 0.9)
    found = stretches.stretches_of(f"<html><head></head><body>{body}</body></html>")
    assert ["".join(re.findall(r">([A-Z])<", it)) for it in found or ()] == expected.split()
