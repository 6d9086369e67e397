"""A battlefield takes all its wording from the catalogue."""

import pytest

from tests.languages import stray_words

MAP = "kind: battlefield\ntitle: Поле\nsize: 12x14\nbuildings: 2\ngems: 3\n"
# The bundled game's names for its stats, which its rule texts use.
NAMES = ("Atk", "Def", "Spd")


@pytest.mark.parametrize("more", ["tiled: true", "game: none\ngrid: hexes"])
def test_no_word_bypasses_the_catalogue(write, more):
    assert stray_words(write(MAP + more), NAMES) == []


def test_a_german_map_fits_small_sheets(printed):
    source = "kind: battlefield\nsize: 8x8\ngems: 2\ntiled: true\nblasts: [2]\nfootprints: []\n"
    english, german = (
        printed(source + f"language: {code}", paper="a5").page_texts for code in ("en", "de")
    )
    assert len(german) == len(english)
    assert "mit einem W6 erwürfelt" in german[0]
    assert "Blatt 3 links und Blatt 2 oben" in german[4]
