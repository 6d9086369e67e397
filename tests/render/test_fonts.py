import pytest

import generator

HANDOUT = "kind: handout\nsections:\n  - Plain\n  - {}"


@pytest.mark.parametrize("text", ["Žofie Ångström", "Дракон Δράκων", "26⅔ ×½ 1–4", "🐍", "สวัสดี"])
def test_other_scripts_print_from_bundled_fonts(printed, text):
    assert text in printed(HANDOUT.format(text)).text


def test_a_character_that_no_font_has_is_named_with_its_line(printed):
    with pytest.raises(generator.SourceError, match=r":4: warning: no font has .*U\+10FFFD"):
        printed(HANDOUT.format("\U0010fffd"))


def test_many_characters_that_no_font_has_get_one_warning(printed):
    with pytest.raises(generator.SourceError, match="or 25 more of the characters") as raised:
        printed(HANDOUT.format("".join(chr(0x10FF00 + number) for number in range(30))))
    assert [it.line for it in raised.value.problems] == [4]
