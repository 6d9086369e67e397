from generator.kinds.roster import layout

LOOK = {"small": "9pt", "dense": "10pt", "heading": "14pt"}
ROOM = {"width": 180, "height": 260}


def test_columns_are_shared_evenly_among_the_fewest_tables():
    # Seven columns of 20.5 mm fit beside the units' names.
    assert layout.match_up_tables(7, 180, LOOK).spans == [(0, 7)]
    assert layout.match_up_tables(9, 180, LOOK).spans == [(0, 5), (5, 9)]


def test_stats_get_no_columns_if_they_would_crowd_the_names_out():
    def stat_widths(count):
        unit = {"total": 5, "stats": [{"text": "1"}] * count}
        return layout.army_table([unit], [{"label": "A"}] * count, 180, LOOK).stat_widths

    assert len(stat_widths(4)) == 4
    assert stat_widths(14) == []


def test_a_counter_covers_its_footprint_only_if_both_faces_fit_the_page():
    def size(width, depth):
        counter = layout.counter({"name": "Ox", "size": {"width": width, "depth": depth}}, ROOM)
        return counter.across, counter.down

    assert size(3, 4) == (3, 4)
    assert size(4, 3) == size(1, 10) == (1, 1)


def test_a_name_too_long_for_its_counter_becomes_initials():
    unit = {"name": "Knight of the Burning Pestle", "size": None}
    assert layout.counter(unit, ROOM).name == "KOTBP"
