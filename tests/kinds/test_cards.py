import pytest


def deck(*lines):
    return "\n".join(["kind: cards", "units: [Medic Guy]", *lines])


@pytest.mark.parametrize(
    ("size", "width", "height"),
    [
        ("Poker", 63, 88),
        ("bridge", 57.15, 88.9),
        ("mini", 44.45, 63.5),
        ("tarot", 69.85, 120.65),
        ("square", 88.9, 88.9),
        ("70x120", 70, 120),
        ("2½ × 3.5 in", 63.5, 88.9),
        ("6cm by 90mm", 60, 90),
    ],
)
def test_sizes(load, size, width, height):
    found = load(deck(f"size: {size}"))["size"]
    assert (found["width"], found["height"]) == (width, height)


@pytest.mark.parametrize(
    ("paper", "cards"), [("a4", 9), ("letter", 9), ("a5", 4), ("legal", 10), ("a3", 18)]
)
def test_poker_cards_to_a_sheet(load, paper, cards):
    sheets = load(deck(f"paper: {paper}"))["sheets"]
    assert sheets["columns"] * sheets["rows"] == cards


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
@pytest.mark.parametrize("size", ["poker", "bridge", "mini", "tarot", "square", "100x40"])
@pytest.mark.parametrize(("bleed", "gap"), [(0, 0), (3, 2)])
def test_the_grid_always_fits_the_paper(load, paper, size, bleed, gap):
    data = load(deck(f"paper: {paper}", f"size: {size}", f"bleed: {bleed}", f"gap: {gap}"))
    for side, count in (("width", "columns"), ("height", "rows")):
        taken = data["sheets"][count] * (data["size"][side] + 2 * bleed + gap) - gap
        assert 0 < taken <= data["sheets"][side] - 10


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("size: 250x300", "does not fit on a4 paper"),
        ("size: 2.5x3.5", "for inches write it like 2.5x3.5in"),
        ("size: pokr", 'did you mean "poker"?'),
        ("bleed: -1mm", "less than nothing"),
        ("gap: 3in", "20mm is the most"),
        ("gap: wide", "is not a length"),
        ("backs: yes", "use one of: none, duplex, fold"),
        ("back: Mine", "warning: this back is not printed"),
        ("calibration: true", "warning: calibration does nothing without `backs: duplex`"),
    ],
)
def test_a_fault_is_named_with_its_line(problems, line, message):
    [problem] = problems(deck(line))
    assert problem.startswith("3: ")
    assert message in problem


def test_an_empty_deck_is_an_error(problems):
    assert problems("kind: cards") == ["1: there are no cards to print; list some under `units`"]


def test_counts_are_bounded_in_all(problems):
    [problem] = problems("kind: cards\nunits:\n- {name: A, count: 9000}\n- {name: B, count: 12000}")
    assert problem.startswith("4: the counts add up to 21,000 cards")


def test_a_cards_own_colour_and_faction_beat_the_decks(load):
    cards = load("""
        kind: cards
        colour: navy
        faction: Blues
        units: [{name: A}, {name: B, colour: "#c00", faction: Reds}]
    """)["cards"]
    found = [(card["colour"], card["faction"]) for card in cards]
    assert found == [("#000080", "Blues"), ("#cc0000", "Reds")]
