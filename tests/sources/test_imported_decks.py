import csv
import html
import io
import re
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

import generator
from generator.render import markdown
from generator.sources.importers.cell_text import as_line, as_paragraphs

CSV = "Name,Atk,Def,Rng,Spd,Count\nÉel Ψ Ж 🐍,3,2,1,4,2\nRat,1,1,1,1\n"
RECORDS = [
    {"name": "Éel Ψ Ж 🐍", "atk": "3", "def": 2.0, "rng": 1, "spd": 4, "count": "2"},
    {"Name": "Rat", "stats": {"atk": 1, "def": 1, "rng": 1, "spd": 1}, "count": None},
]
# Points are half the sum of the four stats.
CARDS = [("Éel Ψ Ж 🐍", 2, 5), ("Rat", 1, 2)]


def summary(data):
    return [(card["name"], card["count"], card["points"]) for card in data["cards"]]


def values(card):
    return {value["label"]: value["text"] for value in card["values"]}


@pytest.mark.parametrize(
    "content",
    [
        CSV,
        CSV.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        CSV.replace(",", ";").replace(";3", ";3,0").encode("utf-8-sig"),
        CSV.replace(",", " ,\u00a0").replace("2\n", "2.0\n,,,\n\n"),
        CSV.replace(
            "Name,Atk,Def,Rng,Spd,Count", "UNIT NAME,Attack,Defence,Range (spaces),Move,qty"
        ),
        "Title:,Marsh\n\n" + CSV.replace("Count", "@count").replace("2\n", "x2\n"),
        RECORDS,
        dict(enumerate(RECORDS)),
        {"cards": RECORDS},
    ],
)
def test_every_form_gives_the_same_deck(save, imported, heard, load, content):
    path = save(content, "deck.txt")
    assert (summary(imported(path)), heard(path)) == (CARDS, "")
    assert summary(load("kind: cards\nunits: deck.txt")) == CARDS


def test_a_sheet_of_no_game_makes_plain_cards(save, imported):
    text = "ID,Title,Description,Cost,Range,Color,Notes\n1000001,Bolt,Deals **3**.,2.0,30 ft,R,"
    (card,) = imported(save(text + "long " * 20, "spells.csv"))["cards"]
    assert (card["name"], card["count"], card["stats"]) == ("Bolt", 1, [])
    assert values(card) == {"ID": "1000001", "Cost": "2", "Range": "30 ft", "Color": "R"}
    assert card["text"].startswith("Deals **3**.\n\n**Notes:** long")


def test_abilities_and_types_keep_their_meaning(save, imported):
    text = """Name,Type,Atk,Def,Rng,Spd,Cost,Carries,Abilities
Eel,Infantry,3,2,1,4,,,Slither (1): Ignores mud.
Barge,Vehicle,2,7,2,5,11,4,Floats well
"""
    eel, barge = imported(save(text, "deck.csv"))["cards"]
    assert eel["abilities"] == [{"name": "Slither", "text": "Ignores mud.", "cost": 1}]
    assert (eel["points"], values(eel)) == (6, {"Type": "Infantry"})
    assert (barge["points"], barge["carries"], barge["text"]) == (11, 4, "Floats well")


def test_headers_match_a_game_of_the_users_own(save, write, load):
    write(
        "kind: game\nid: k\nstats: [{key: fight, label: Ft}, move]\npoints: fight * move", "k.yaml"
    )
    save("Name,FT,Movement\nSquire,2,6\n", "men.csv")
    for keys in ("use: k.yaml\nunits: men.csv", "use: [men.csv, k.yaml]\nunits: [Squire]"):
        assert summary(load(f"kind: cards\n{keys}")) == [("Squire", 1, 12)]


def test_a_used_plain_deck_leaves_the_game_as_it_was(save, load):
    save("Name,Text\nBolt,Zap\n", "spells.csv")
    data = load("kind: cards\nuse: spells.csv\nunits: [Bolt, Trooper Guy]")
    assert [card["name"] for card in data["cards"]] == ["Bolt", "Trooper Guy"]


def test_a_line_headed_title_is_not_the_header(save, imported):
    data = imported(save("Title,Fen spells\nName,Text\nBolt,Zap\n", "d.csv"))
    assert (data["title"], summary(data)) == ("Fen spells", [("Bolt", 1, None)])


def test_bad_cells_are_all_reported_at_their_lines(save, heard):
    text = 'Name,Text,Count\nA,"two\nlines",many\nB,,1\nC,,-1\n'
    assert [line.split(":")[0] for line in heard(save(text, "d.csv")).split("\n")] == ["2", "5"]


def test_what_is_left_behind_is_named(save, heard):
    found = heard(save("Deck\nBy Ann\nName,Art,Damage\nA,gone.png,4-Jan\n,,7\nB,,1,x\n", "d.csv"))
    for words in ('"By Ann"', '"gone.png"', '"4-Jan" is a date', '"7" has no name', "more cells"):
        assert words in found
    assert found.count("warning") == len(found.split("\n")) == 5


def test_a_workbook_joins_its_sheets_and_names_what_it_skips(workbook, imported, heard):
    path = workbook(
        Red=[["Name", "Qty"], ["Imp", 2.0]],
        Blue=[["Name", "Qty"], ["Elf", "=1+1"]],
        Drafts=[["Name"], ["Orc"]],
        change=lambda book: setattr(book["Drafts"], "sheet_state", "hidden"),
    )
    assert summary(imported(path)) == [("Imp", 2, None), ("Elf", 1, None)]
    assert 'hidden sheet "Drafts"' in heard(path)
    assert '2: warning: the formula in B2 of "Blue" has no saved result' in heard(path)


def test_a_formula_gives_its_saved_result(workbook):
    path = workbook(A=[["Name", "Qty"], ["Elf", "=1+2"]])
    with ZipFile(path) as old, ZipFile(path.with_name("saved"), "w") as new:
        for name in old.namelist():
            new.writestr(name, re.sub(rb"<v ?/>|<v></v>", b"<v>3</v>", old.read(name)))
    assert summary(generator.load(path.with_name("saved"))) == [("Elf", 3, None)]


@pytest.mark.parametrize("delimiter", ";\t|")
def test_commas_and_line_ends_in_quoted_cells_do_not_choose_the_delimiter(save, delimiter):
    text = '"One, two.\nThree, ""four"".\nFive, six."'
    sheet = f"Name;Text\r\nAcid;{text}\r\nWard;{text}\r\n".replace(";", delimiter)
    cards = generator.load(save(sheet, "spells.csv"))["cards"]
    assert [card["name"] for card in cards] == ["Acid", "Ward"]
    assert cards[1]["text"] == 'One, two.<br>Three, "four".<br>Five, six.'


def one_row(**cells):
    sheet = io.StringIO()
    csv.writer(sheet).writerows([["Name", *cells], ["Rope", *cells.values()]])
    return sheet.getvalue()


def drawn(text):
    """The HTML of a card's text, with its line ends and entities taken out."""
    return html.unescape(markdown.blocks(text, lambda address: None).replace("\n", ""))


def drawn_inline(text):
    return html.unescape(markdown.inline(text).replace("\n", ""))


@pytest.mark.parametrize(
    "typed",
    [
        "Roll 2*3 then 4*5",
        "(1+2)*(3+4)*(5+6) or 2**3 and 4**5",
        "A */* token gets +*/+*",
        "- 2 to hit",
        "- Only one line",
        "* 2",
        "+ 1",
        "> 3",
        "# of uses: 3",
        "1. Chop",
        "2) Stack",
        "a_b_c, Name: ____ Age: ____",
        r"a\b \\ \* \\n end" + "\\",
        "R&D &amp; &copy; &#35;",
        "---",
        "***",
        "~~~ waves",
        "[Fire]: burns",
        "[Attack](2) <Action:Move> <b>x</b>",
        "it`s Bob`s",
        "Gain {coin}{big_coin}*2 or {coin}*3",
    ],
)
def test_a_cell_prints_what_was_typed_wherever_it_goes(save, imported, typed):
    sheet = one_row(Text=typed, Flavour=typed, Note=typed, Back=typed, Abilities=f"Tie: {typed}")
    (card,) = imported(save(sheet, "deck.csv"))["cards"]
    for text in (card["text"], card["back"]["text"], card["abilities"][0]["text"]):
        assert drawn(text) == f"<p>{typed}</p>"
    for text in (card["flavour"], values(card)["Note"], card["abilities"][0]["text"]):
        assert drawn_inline(text) == typed


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("One.\nTwo.", "<p>One.<br>Two.</p>"),
        ("One.<br>Two.<BR/>\nThree.", "<p>One.<br>Two.<br>Three.</p>"),
        (r"One.\nnext\n\nTwo.", "<p>One.<br>next</p><p>Two.</p>"),
        ("Top\n---\n    Foot", "<p>Top<br>---<br>Foot</p>"),
        ("One\n\n- 2\n\n# 3", "<p>One</p><p>- 2</p><p># 3</p>"),
        ("- 2 to hit\n- Draw", "<p>- 2 to hit<br>- Draw</p>"),
        ("1. Miss\n6. Hit", "<p>1. Miss<br>6. Hit</p>"),
        ("**Deal 2*X** or 3*Y", "<p><strong>Deal 2*X</strong> or 3*Y</p>"),
        ("*Slow* and _wet_, 2*3", "<p><em>Slow</em> and <em>wet</em>, 2*3</p>"),
        ("**F**ire **a *b***", "<p><strong>F</strong>ire <strong>a <em>b</em></strong></p>"),
        ("**A:**\n**B**", "<p><strong>A:</strong><br><strong>B</strong></p>"),
        ("Pick:\n- Run\n- Hide\nRest", "<p>Pick:</p><ul><li>Run</li><li>Hide</li></ul><p>Rest</p>"),
        ("* Run 2*3*4<br>* Hide", "<ul><li>Run 2*3*4</li><li>Hide</li></ul>"),
        ("1. Chop\n2. Stack", "<ol><li>Chop</li><li>Stack</li></ol>"),
        ("One\n%%too\ngood?%%\nTwo <!-- 2*3 -->", "<p>One<br>Two</p>"),
    ],
)
@pytest.mark.parametrize("form", ["csv", "json"])
def test_lines_lists_and_emphasis_in_a_cell(save, imported, typed, expected, form):
    content = one_row(Text=typed) if form == "csv" else [{"name": "Rope", "text": typed}]
    (card,) = imported(save(content, f"deck.{form}"))["cards"]
    assert drawn(card["text"]) == expected


@pytest.mark.parametrize(
    "typed",
    [
        "Deal 2*X, or 2 * 3 * 4, to a_b_c & co. (#1) -1 +2 {coin}",
        "**Bold**, *slow*, ~~gone~~, `code` and [a link](https://example.com/a_b)",
        "### Higher levels\n\nMore.\n\n---\n\n| d4 | Slip |\n|---|---|\n| 1 | None |",
        "- **Run** far\n  - Or not\n- Hide",
    ],
)
def test_a_cell_that_markdown_prints_rightly_is_left_as_it_is(save, load, typed):
    save(one_row(Text=typed), "deck.csv")
    assert load("kind: cards\nunits: deck.csv")["cards"][0]["text"] == typed


@given(st.lists(st.sampled_from([*"ab12 -+#>.)(\\&;=|<:\n", "2*3", "a_b", "[c]"]), max_size=12))
def test_no_sign_in_a_cell_is_lost(pieces):
    typed = "".join(pieces).strip()
    for text in (drawn(as_paragraphs(typed)), drawn_inline(as_line(typed))):
        if not re.search("<(ul|ol|table|hr)", text):
            assert re.sub(r"</?p>|<br>|\s", "", text) == re.sub(r"\s", "", typed)


def test_lines_of_values_and_of_a_records_abilities_stay_apart(save, imported):
    record = {"name": "Rope", "uses": "Tie\nClimb", "abilities": [{"name": "A", "text": "B\n- 2"}]}
    (card,) = imported(save([record], "deck.json"))["cards"]
    assert drawn_inline(values(card)["Uses"]) == "Tie<br>Climb"
    assert drawn_inline(card["abilities"][0]["text"]) == "B<br>- 2"


def test_rolls_in_a_cell_are_made(save, imported):
    (card,) = imported(save(one_row(Text="[[d1*7]]*2 and [[d1*3]]*4"), "deck.csv"))["cards"]
    assert drawn(card["text"]) == "<p>7*2 and 3*4</p>"


@pytest.mark.parametrize(
    ("typed", "public"),
    [
        ('Safe\n<section class="secret">\nPoison 2*3\n</section>', "<p>Safe</p>"),
        ('<section class="secret">Poison</section> - 2 to hit', "<p>- 2 to hit</p>"),
        ("Safe\n> [!secret] Poison\n> Poison\nPoison\n\nEnd", "<p>Safe</p><p>End</p>"),
        ("Safe<br>\n> [!secret] Poison", "<p>Safe</p>"),
        ("Safe\n\n- > [!secret] Poison", "<p>Safe</p>"),
    ],
)
def test_secrets_in_a_cell_stay_secret(save, typed, public):
    path = save(one_row(Text=typed), "deck.csv")
    assert "Poison" in generator.load(path)["cards"][0]["text"]
    assert drawn(generator.load(path, players=True)["cards"][0]["text"]) == public


def test_text_in_yaml_stays_markdown(load):
    data = load('kind: cards\nunits: [{name: Rope, text: "- 2\\nto hit"}]')
    assert data["cards"][0]["text"] == "- 2\nto hit"


def test_wide_rows_whose_first_numbers_repeat_are_cards(save, imported):
    spells = zip((1, 2, 1, 2), ("Glow", "Mend", "Hush", "Leap"), strict=True)
    rows = "".join(f"{level},{name},Air,Touch,1 hour,It works.\n" for level, name in spells)
    data = imported(save(f"Lvl,Spell,School,Reach,Lasts,Text\n{rows}", "spells.csv"))
    assert [card["name"] for card in data["cards"]] == ["Glow", "Mend", "Hush", "Leap"]


def test_a_second_row_of_headings_divides_the_one_above(save, imported, heard):
    path = save("Name,Damage,,Price\n,Near,Far,\nSling,2,1,5\nBow,4,3,20\n", "bows.csv")
    values = [(it["label"], it["text"]) for it in imported(path)["cards"][0]["values"]]
    assert values == [("Damage Near", "2"), ("Damage Far", "1"), ("Price", "5")]
    assert heard(path) == ""


def test_lists_of_texts_that_are_called_cards_make_one_deck(save, imported):
    asks = ["Who rang the bell?", "Last words: what were they?", "Where is the goat?", "Why me?"]
    answers = ["The miller.", "A wet dog.", "Nobody at all.", "Soup."]
    lists = {"question_cards": asks, "answer_cards": answers}
    text = "".join(f"{key}:\n" + "".join(f"- {it}\n" for it in lists[key]) for key in lists)
    assert [card["name"] for card in imported(save(text, "a.yaml"))["cards"]] == asks + answers


def test_a_sheet_copied_from_a_web_page_has_plain_names_and_words_for_icons(save, imported):
    row = '<u><a href="s?id=1">{}</a></u>\t<img src="r.png?2" alt="Rare">\t<b>&nbsp;Hit:</b> 2\n'
    path = save("Name\tRarity\tText\n" + row.format("Glow") + row.format("Hush"), "a.tsv")
    card = imported(path)["cards"][0]
    assert (card["name"], card["values"][0]["text"], card["text"]) == ("Glow", "Rare", "**Hit:** 2")


def test_foundrys_own_settings_do_not_print_on_an_item(save, imported, heard):
    item = {"_id": "a1", "name": "Oil", "sort": 0, "flags": {"core": {"glow": 3}}}
    item |= {"system": {"cost": 2}, "ownership": {"default": 0}, "_stats": {"coreVersion": "10"}}
    path = save([item], "a.json")
    assert [it["label"] for it in imported(path)["cards"][0]["values"]] == ["Cost"]
    assert '"flags"' in heard(path)


@pytest.mark.parametrize(
    "rows",
    ["Type,Fire,Ice\nText,It burns.,It chills.", "Harm,3,1\nReach,10,5\nHue,red,pale\nAim,foe,all"],
)
def test_a_sideways_sheet_needs_no_name_in_its_corner(save, imported, heard, rows):
    path = save(f"Spell,Ember,Rime\n{rows}\n", "a.csv")
    assert [card["name"] for card in imported(path)["cards"]] == ["Ember", "Rime"]
    assert "each column makes a card" in heard(path)


def test_a_sheet_of_words_and_figures_stays_upright(save, imported):
    path = save("Spell,Harm,Hue\nEmber,3,red\nRime,1,pale\nBody,2,grey\n", "a.csv")
    assert [card["name"] for card in imported(path)["cards"]] == ["Ember", "Rime", "Body"]


def test_a_programs_tree_of_tags_is_warned_of(save, heard):
    tree = [{"content": "Rule:", "parts": [{"tags": [{"sort": "a", "val": "b"}], "say": "Go."}]}]
    path = save([{"name": "Flail", "markup": tree}, {"name": "Club"}], "a.json")
    assert 'may be hard to read, under "markup"' in heard(path)


def test_a_header_that_only_repeats_itself_is_no_fault_of_ours(save, heard):
    assert "fault in dicepress" not in heard(save("No,Name\nNo,Name\n", "a.csv"))


def test_a_comment_above_a_count_of_one_is_no_title(save, imported):
    path = save("Qty,Name\n2,Rope\n# Food\n1,Pie\n", "a.csv")
    assert [card["name"] for card in imported(path)["cards"]] == ["Rope", "Pie"]
