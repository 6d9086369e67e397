"""Whatever is marked secret among another tool's tables stays from the players."""

import pytest

import generator

RAIN = {
    "name": "Rain",
    "rows": [{"range": "1-4", "result": "Dry"}, {"range": "5-6", "result": "Wet"}],
}
ROWS = [{"range": "1-4", "result": "Mimic"}, {"range": "5-6", "result": "Pit"}]
MARKED_ROWS = [ROWS[0] | {"secret": True}, ROWS[1]]
TRAPS = {"name": "Traps", "rows": ROWS}
TEXTS = ["Mimic", "Pit", "Darts", "Net"]


def foundry(name, text, **more):
    return {"name": name, "formula": "1d2", "results": [{"range": [1, 2], "text": text, **more}]}


def printed(path):
    """The text of the referee's pages, and that of the players'."""
    generator.build(path, output=path.parent / "out", formats=["html"])
    pages = {
        it.stem.endswith("-players"): it.read_text("utf-8") for it in path.parent.glob("out/*.html")
    }
    return pages[False], pages[True]


@pytest.mark.parametrize(
    "file",
    [
        [RAIN, TRAPS | {"secret": True}],
        [RAIN, TRAPS | {"Geheim": "ja"}],
        [RAIN, TRAPS | {"secret": "**yes**"}],
        [RAIN, TRAPS | {"rows": [ROWS[0] | {"secret": "_Yes_"}, ROWS[1] | {"secret": "no"}]}],
        {
            "tables": [
                {"name": "Rain", "value": ["Dry", "Wet", "Fog", "Hail"]},
                {"name": "Traps", "value": TEXTS, "secret": True},
            ]
        },
        [
            RAIN,
            {"name": "Traps", "table": {"1": "Mimic", "2": "Pit", "3-4": "Net", "secret": True}},
        ],
        [RAIN, {"secret": True, "rows": ROWS}],
        [RAIN, {"metadata": {"name": "Traps", "secret": True}, "rows": ROWS}],
        [RAIN, TRAPS | {"metadata": {"secret": True}}],
        [RAIN, {"name": "Crypt", "secret": True, "tables": [TRAPS]}],
        [RAIN, {"name": "Traps", "rows": MARKED_ROWS}],
        [
            RAIN,
            {
                "name": "Traps",
                "secret": True,
                "rows": [ROWS[0], {"range": "5-6", "result": {"1": "Mimic", "2": "Net"}}],
            },
        ],
        {"rain": RAIN, "secret": {"traps": TRAPS}},
        {"rain": RAIN, "traps": {"secret": "yes", "1-4": "Mimic", "5-6": "Pit"}},
        {"rain": RAIN, "traps": {"secret": True, "level": ["1", "5"], "foe": ["Mimic", "Pit"]}},
        {
            "rain": RAIN,
            "traps": {"d2": ["1", "2"], "foe": ["Mimic", "Pit"], "secret": [True, False]},
        },
        {
            "tables": {
                "rain": ["Dry", "Wet", "Hail", "Fog"],
                "crypt": {"secret": True, "traps": TEXTS},
            }
        },
        [foundry("Rain", "Dry"), foundry("Traps", "Mimic") | {"secret": True}],
        [foundry("Rain", "Dry"), foundry("Traps", "Mimic", secret=True)],
    ],
)
@pytest.mark.parametrize("name", ["lot.json", "lot.yaml"])
def test_a_marked_table_row_or_group_reaches_no_player(save, imported, file, name):
    path = save(file, name)
    imported(path)
    referee, players = printed(path)
    assert "Mimic" in referee and "Dry" in players
    assert "Mimic" not in players and "Traps" not in players


def test_a_table_that_says_no_is_public_and_needs_no_warning(save, heard):
    path = save([RAIN | {"die": "d6", "secret": False}, TRAPS | {"secret": True}], "lot.json")
    assert "Dry" in printed(path)[1]
    assert heard(path) == ""


def test_a_secret_column_hides_its_table(save, heard):
    path = save("d2,Rain\n1,Dry\n2,Wet\nd2,Traps,Secret\n1,Mimic,x\n2,Pit,\n", "lot.csv")
    players = printed(path)[1]
    assert "Dry" in players and "Mimic" not in players
    assert heard(path) == "4: warning: a row of this table is secret, so the whole table is"


def test_a_hidden_secret_column_still_hides_its_table(workbook):
    def hide(book):
        book["Traps"].column_dimensions["C"].hidden = True

    traps = [["d2", "Trap", "Secret"], [1, "Mimic", "x"], [2, "Pit"]]
    path = workbook(change=hide, Rain=[["d2", "Sky"], [1, "Dry"], [2, "Wet"]], Traps=traps)
    assert "Mimic" not in printed(path)[1]
