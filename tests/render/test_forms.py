"""A form's values are drawn, so that a viewer which draws none of its own still shows them."""

import pikepdf
import pytest

from tests.pdfs import Pdf

FORM = """
kind: characters
fillable: true
characters:
  - {name: Łucja Żak, str: 13, money: 987654g, features: [Healer], gear: [Sling]}
"""
STORY = " ".join(f"żółw{number}" for number in range(60))
OWN_FIELDS = f"""
{{% extends "bundled/characters.html" %}}
{{% block content %}}
<textarea name="story" style="width: 60mm; height: 30mm">First line
{STORY}</textarea>
<input name="motto" style="width: 40mm" value="{"Never again, " * 8}ever">
{{% endblock %}}
"""


@pytest.fixture
def drawn(tmp_path):
    """A form to a PDF with a page for each field's picture, and the fields' names in that order."""

    def pictures(form):
        with pikepdf.open(form.path) as source, pikepdf.new() as pages:
            assert not source.Root.AcroForm.NeedAppearances
            texts = [field for field in source.Root.AcroForm.Fields if field.FT == "/Tx"]
            filled = [field for field in texts if str(field.V)]
            for field in filled:
                picture = pages.copy_foreign(field.AP.N)
                page = pages.add_blank_page()
                page.MediaBox, page.Resources = picture.BBox, picture.Resources
                page.Contents = pages.make_stream(picture.read_bytes())
            pages.save(tmp_path / "pictures.pdf")
            return Pdf(tmp_path / "pictures.pdf"), [str(field.V) for field in filled]

    return pictures


def check_pictures(pictures, values):
    assert pictures.page_texts == [" ".join(value.split()) for value in values]
    for page in pictures.pages:
        assert min(letter["x0"] for letter in page.chars) > -0.1
        assert max(letter["x1"] for letter in page.chars) < page.width + 0.1
        assert all(0 < letter["matrix"][5] < page.height for letter in page.chars)


def test_each_filled_field_shows_its_whole_value(printed, drawn):
    pictures, values = drawn(printed(FORM))
    assert {"Łucja Żak", "13", "84½", "987654"} <= set(values)
    check_pictures(pictures, values)


def test_long_and_many_line_values_are_made_to_fit(printed, drawn, write):
    own = write(OWN_FIELDS, "own/characters.html")
    pictures, values = drawn(printed(FORM, templates=own.parent))
    check_pictures(pictures, values)
    assert pictures.pages[0].extract_text().startswith("First line\nżółw0 żółw1")


def test_each_box_has_a_picture_of_the_state_that_it_is_in(printed):
    with pikepdf.open(printed(FORM).path) as pdf:
        boxes = [field for field in pdf.Root.AcroForm.Fields if field.FT == "/Btn"]
        is_drawn = {(str(box.AS), bool(box.AP.N[box.AS].read_bytes())) for box in boxes}
    assert is_drawn == {("/on", True), ("/Off", False)}
