from generator.kinds.estimate import layout


def item(what, count=1, sort="structure"):
    return {"type": sort, "what": what, "count": count, "material": "stone"}


def test_the_rows_of_the_progress_chart_are_even():
    boxes = [{"week": week} for week in range(1, 13)]
    # A box of three digits at 10 pt needs 9.4 mm, so ten fit in a row; but 10 and 2 is uneven.
    chart = layout.progress_chart(boxes, 1, 100, {"small": "10pt"})
    assert chart.rows == [boxes[:6], boxes[6:]]
    assert 99 < 6 * chart.box_percent < 100


def test_the_works_stand_round_the_first_piece_and_engines_face_outwards():
    items = [item("cannon", 5, "engine"), item("keep")]
    works = layout.elevation(items, {"keep": (100, 1), "cannon": (50, 2)})
    assert works.left == (720 - 200) / 2
    assert [(piece.what, piece.x, piece.mirrored) for piece in works.pieces] == [
        ("cannon", 310, True),
        ("keep", 310, False),
        ("cannon", 410, False),
    ]


def test_what_is_too_wide_is_left_out_and_an_unknown_structure_is_a_building():
    items = [item("keep", 2), item("folly"), item("moat"), item("keep", sort="extra")]
    works = layout.elevation(items, {"keep": (400, 2), "building": (70, 3)})
    assert [piece.what for piece in works.pieces] == ["building", "keep"]


def test_battlements_begin_and_end_with_a_merlon():
    assert layout.wall_face(0, 21, 20, wood=False).outline == "M0 0v-20h7.0v6h7.0v-6h7.0V0z"


def test_each_structure_and_each_length_begun_has_a_box_for_its_hp():
    boxes = [layout.hp_boxes(item("wall", count)) for count in (1, 2, 4.5, 7, 900)]
    assert boxes == [[1], [2], [5], [5, 2], [5, 5, 5, 5]]
