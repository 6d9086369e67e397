from generator.kinds.characters import fitting, layout

LOOK = {"small": "9pt", "heading": "12pt", "title": "25pt"}


def feature(name, *grants):
    return {"name": name, "grants": list(grants)}


def kinds_by_page(characters, blank, half_size=False, look=LOOK, step=0):
    room = (275, 180) if half_size else (184, 262)
    sizes = layout.sheet_sizes(*room, margin=11, half_size=half_size, look=look)
    pages = fitting.leaves_by_page(
        characters, blank, half_size, sizes, room[1], lambda name, last: min(step, last)
    )
    return [[(leaf.kind, leaf.number) for leaf in page] for page in pages]


def test_a_tome_follows_its_owner_and_half_sheets_share_a_page_and_the_rules():
    mystic, warrior = {"tome": {"spells": []}, "features": []}, {"tome": None}
    assert kinds_by_page([warrior, mystic], blank=2, half_size=True) == [
        [("sheet", 1), ("sheet", 2)],
        [("tome", 2), ("sheet", 3)],
        [("sheet", 4), ("rules", 0)],
    ]


def test_the_rules_follow_a_full_sheet_only_if_it_has_no_room_for_them():
    apart = [[("sheet", 1)], [("rules", 1)]]
    assert kinds_by_page([], blank=1) == [[("sheet", 1)]]
    assert kinds_by_page([], blank=1, step=9) == apart
    assert kinds_by_page([], blank=1, look=LOOK | {"small": "12pt"}) == apart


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
