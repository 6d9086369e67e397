import shutil
from pathlib import Path

import fontpkg_fira_sans_condensed
import pytest
from PIL import Image

import generator

HANDOUT = "kind: handout\ntitle: The Inn\nsections: ['## Rooms', {table: sky}]\n"


def colours(pdf):
    page = pdf.pages[0]
    filled = [shape for shape in page.chars + page.rects + page.curves if shape.get("fill", True)]
    found = (shape["non_stroking_color"] for shape in filled)
    return {tuple(round(255 * part) for part in colour) for colour in found}


def font_of(pdf, letter):
    return next(char["fontname"] for char in pdf.pages[0].chars if char["text"] == letter)


def test_an_accent_replaces_the_themes_everywhere(printed):
    oxblood, navy = (0x8C, 0x2A, 0x1C), (0x1F, 0x4E, 0x79)
    assert oxblood in colours(printed(HANDOUT))
    restyled = colours(printed(HANDOUT + "style:\n  accent: #1f4e79\n"))
    assert navy in restyled
    assert oxblood not in restyled


def test_a_font_can_be_a_bundled_name_or_a_file(printed, tmp_path):
    files = Path(fontpkg_fira_sans_condensed.__file__).parent / "files"
    shutil.copy(files / "FiraSansCondensed-Black.ttf", tmp_path / "mine.ttf")
    pdf = printed(HANDOUT + "style: {display_font: mine.ttf, text_font: Fira Sans Condensed}")
    assert "Own-display-font" in font_of(pdf, "T")
    assert "Fira" in font_of(pdf, "z")


def test_a_font_that_is_not_installed_is_a_warning(printed):
    with pytest.raises(generator.SourceError, match=r':5: warning: nothing .* "Quillwright"'):
        printed(HANDOUT + "style:\n  text_font: Quillwright")


def test_own_css_comes_last_and_may_use_the_theme_and_pictures(printed, write, tmp_path):
    Image.new("RGB", (4, 4), "green").save(tmp_path / "paper.png")
    write("h1 { color: var(--accent); font-size: 40pt; background: url(paper.png) }", "mine.css")
    pdf = printed(HANDOUT + "style: {css: mine.css}")
    assert round(max(char["size"] for char in pdf.pages[0].chars)) == 40
    assert pdf.pages[0].images or b"/Pattern" in pdf.content


@pytest.mark.parametrize(
    ("css", "complaint"),
    [
        ("\nh1 { background: url('../up.png') }", "2: .* outside the source's folder"),
        ("h1 { background: url(http://127.0.0.1:9/a.png) }", "1: .* nothing is fetched"),
        ("\n\n@import 'more.css';", "3: @import is not read"),
    ],
)
def test_css_reaches_nothing_outside_the_folder(write, css, complaint):
    write("", "mine.css").write_text(css)
    with pytest.raises(generator.SourceError, match=f"mine.css:{complaint}"):
        generator.load(write(HANDOUT + "style: {css: mine.css}"))


def test_css_and_titles_cannot_end_the_style_element(write, tmp_path):
    write('h1::after { content: "</style><script>" }', "mine.css")
    source = write(
        "kind: handout\ntitle: '</style><script>\"{{ 7*7 }}'\nsections: [a]\nstyle: {css: mine.css}"
    )
    (page,) = generator.build(source, output=tmp_path / "out", formats="html")
    html = page.read_text(encoding="utf-8")
    assert "</style><script>" not in html
    assert "{{ 7*7 }}" in html
    assert "default-src 'none'" in html


def test_bad_style_values_are_errors(problems, write):
    write("not a font", "fake.ttf")
    found = problems(
        HANDOUT + "style:\n  accent: sunset\n  text_font: fake.ttf\n  display_font: 'a\"; b'"
    )
    assert [problem.split(" is not ")[0] for problem in found] == [
        '5: accent: "sunset"',
        '6: "fake.ttf"',
        '7: "a"; b"',
    ]
