from generator.kinds.characters import layout

LOOK = {"small": "9pt", "heading": "12pt", "title": "25pt"}


def feature(name, *grants):
    return {"name": name, "grants": list(grants)}


def test_a_tome_follows_its_owner_and_half_sheets_share_a_page():
    mystic, warrior = {"tome": {"spells": []}}, {"tome": None}
    assert layout.leaves_by_page([warrior, mystic], blank=2, half_size=True) == [
        [(warrior, 1, False), (mystic, 2, False)],
        [(mystic, 2, True), (None, 3, False)],
        [(None, 4, False)],
    ]


def test_two_half_sheets_and_their_gutter_fill_the_width():
    sizes = layout.sheet_sizes(280, 180, margin=10, half_size=True, look=LOOK)
    assert sizes.narrow
    assert 2 * (sizes.side + sizes.gap + sizes.main) + 2 * 10 == 280


def test_a_name_shrinks_from_the_title_size_to_the_heading_size():
    short, middling, long = (layout.name_line("a" * n, 115, False, LOOK) for n in (3, 20, 80))
    assert short.font_size == 25 > middling.font_size > long.font_size == 12
    assert middling.fits_a_field
    assert not long.fits_a_field
    assert not layout.name_line("Иван", 115, False, LOOK).fits_a_field


def test_gifts_go_under_the_feature_that_grants_them_and_other_fields_go_last():
    gifted, plain = feature("Thaumaturge", "gifts"), feature("Warrior")
    who = {"features": [gifted, plain, gifted], "gifts": [{"name": "Bind"}], "fields": ["Law"]}
    assert layout.feature_entries(who) == [
        (gifted, 2, [], [{"name": "Bind"}]),
        (plain, 1, ["Law"], []),
    ]
