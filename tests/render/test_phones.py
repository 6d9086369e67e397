"""On a phone, nothing in the kit's HTML is cut or scrolls sideways."""

import pytest

import generator
from generator.builder.kit import KIT
from tests.browsers import PHONE, open_browser, open_page, what_is_cut

MOST_NAMED = 12


@pytest.fixture(scope="module")
def phone():
    with open_browser() as browser, open_page(browser, viewport=PHONE) as page:
        yield page


def check_files(phone, files):
    assert files
    faults = []
    for file in files:
        phone.goto(file.as_uri())
        faults += [f"{file.name}: {fault}" for fault in what_is_cut(phone)]
    if faults:
        pytest.fail("\n".join([f"{len(faults)} at 360 px:", *faults[:MOST_NAMED]]), pytrace=False)


@pytest.mark.parametrize(
    "source", sorted([*KIT.glob("*.yaml"), *KIT.glob("*.md")]), ids=lambda path: path.stem
)
def test_each_copy_fits(phone, source, tmp_path):
    check_files(phone, generator.build(source, output=tmp_path, formats="html"))


def test_a_card_wider_than_the_screen_is_shown_smaller(phone, write, tmp_path):
    deck = write("kind: cards\nsize: 120x80mm\nunits: [Medic Guy]")
    check_files(phone, generator.build(deck, output=tmp_path, formats="html"))


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ("width: 50px; overflow: auto", "scrolls sideways"),
        ("width: 50px; overflow: hidden", "is cut at the side"),
        ("width: 50px; overflow: hidden; text-overflow: ellipsis", "ends in an ellipsis"),
        ("height: 2px; overflow: hidden", "is cut above or below"),
        ("margin-left: -30px", "past the screen's edge"),
        ("margin-left: 340px", "past the screen's edge"),
    ],
)
def test_the_check_names_each_kind_of_fault(phone, style, fault):
    phone.set_content(f'<p>Sound</p><p class="route" style="{style}">Gallowscross</p>')
    (found,) = [line for line in what_is_cut(phone) if not line.startswith("the page")]
    assert found.startswith('p.route ("Gallowscross")')
    assert fault in found
