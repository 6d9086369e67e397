"""Very long HTML is laid out in stretches. WeasyPrint's own layout of the whole is the oracle."""

import re

import pikepdf
import pytest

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


def test_html_that_starts_no_pages_is_cut_between_its_blocks(write, printed, sizes):
    write("h2 { counter-increment: part }", "own.css")
    source = write(book("chapter_pages: false\nstyle: {css: own.css}"), "book.md")
    pdf = printed(source, jobs=1)
    assert sizes
    assert_numbers_are_true(pdf)
    assert pdf.faults() == []


def test_css_that_puts_text_on_the_lead_page_means_a_whole_layout(write, printed, sizes):
    write("h2 { counter-increment: part } html > * { break-after: auto !important }", "own.css")
    assert_numbers_are_true(printed(write(book("style: {css: own.css}"), "book.md"), jobs=1))
    assert not sizes


def test_a_cut_falls_neither_in_a_table_nor_after_a_heading(monkeypatch):
    monkeypatch.setattr(stretches, "_LEAST_MEMORY", 1)
    monkeypatch.setattr(stretches, "_USUAL_MOST", 2)
    part = "<h2>Part{0}</h2><table><tr><td><p>Cell{0}</p><p>Next{0}</p></td></tr></table>"
    text = "<html><head></head><body>" + "".join(map(part.format, range(3))) + "</body></html>"
    found = [re.findall(r">([A-Z]\w+)<", it) for it in stretches.stretches_of(text)]
    assert found == [[f"Part{n}", f"Cell{n}", f"Next{n}"] for n in range(3)]
    assert stretches.stretches_of(text.replace("Next0", "<b>Next</b>" * 99)) == []
