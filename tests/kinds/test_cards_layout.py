from generator.kinds.cards import layout

LOOK = {"small": "9pt", "tiny": "7pt"}


def bars(*labels):
    stats = [{"label": label, "text": "1", "icon": ""} for label in labels]
    return layout.stat_bars(stats, 63, 1, figure_height=7, label_size=8, look=LOOK)


def test_stats_are_shared_evenly_among_bars_that_have_room_for_their_labels():
    assert [len(bar.stats) for bar in bars(*"ABCDEF")] == [6]
    assert [len(bar.stats) for bar in bars(*"ABCDEFG")] == [4, 3]
    assert [len(bar.stats) for bar in bars("Constitution", *"ABCDE")] == [3, 3]


def test_a_bar_whose_label_may_wrap_has_no_exact_height():
    assert bars("Move")[0].exact_height
    assert bars("Move rate")[0].exact_height is None


def test_boxes_come_in_rows_of_ten_or_of_five_on_a_narrow_card():
    assert layout.ticks("W", 23, card_width=63, scale=1).rows == [10, 10, 3]
    assert layout.ticks("Wounds", 10, card_width=30, scale=0.62).rows == [5, 5]


def test_a_longer_name_is_smaller_but_never_below_the_least_size():
    short, middling, long = (
        layout.head("x" * length, "", False, 63, 1, LOOK).name_size for length in (5, 20, 200)
    )
    assert (short, long) == (14, 7)
    assert short > middling > long


def test_the_footer_runs_up_the_side_when_only_that_margin_is_wide():
    paper = {"width": 200, "height": 300}
    upright = layout.footer(paper, {"left": 5, "top": 10})
    turned = layout.footer(paper, {"left": 10, "top": 5})
    assert (upright.is_upright, upright.length) == (True, 180)
    assert (turned.is_upright, turned.length) == (False, 280)
