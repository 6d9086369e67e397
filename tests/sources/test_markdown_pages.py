import re

import pytest

import generator

DRAWING = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><rect width="9" height="9"/></svg>'
)
NOISES = "| d2 | Noise |\n|---|---|\n| 1 | Drips |\n| 2 | Creaks |\n"


@pytest.fixture
def page(write, imported):
    """A page's text to its data, which the YAML that `import` makes of it must give too."""
    return lambda text: imported(write(text, "marsh-notes.md"))


@pytest.fixture
def prose(page):
    return lambda text: "\n\n".join(it["text"] for it in page(text)["sections"] if "text" in it)


@pytest.fixture
def warnings(write, heard):
    return lambda text: heard(write(text, "marsh-notes.md")).splitlines()


def rows_of(table):
    return [(row["label"], row["text"]) for row in table["rows"]]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("# The Mill\n\n## Overview\n\n#### Wanderers\n" + NOISES, "The Mill"),
        ("The Mill\n========\n\nWords.", "The Mill"),
        ("### The *Miller*&rsquo;s Purse\n\nWords.", "The Miller’s Purse"),
        ("{{margin-top:200px}}\n{{wide\n# The Mill\n}}\n\nWords.", "The Mill"),
        ("---\ntitle: Stated\n---\n# The Mill\n\nWords.", "Stated"),
        ("---\ntitle: Mill: a tale\n---\n# {{ title }}\n\nWords.", "Mill: a tale"),
        ("```metadata\ntitle: Brewed\n```\n\nWords.", "Brewed"),
        ("## One\n\nWords.\n\n## Two\n\n" + NOISES, "Marsh Notes"),
        ("> [!secret]\n> # The butler did it\n\nWords.", "Marsh Notes"),
        ("Only words.", "Marsh Notes"),
        ("# 2*3 **Dragons**\n\nWords.", "2*3 Dragons"),
    ],
)
def test_the_title(page, text, title):
    assert page(text)["title"] == title


def test_prose_and_a_wrapped_list_stay_what_they_are(page):
    bullets = (
        "- Nets.\n- Geese, and nobody will\n  catch them.\n- Smoke.\n- A ferry with its\n  oars."
    )
    data = page(f"# Sedge End\n\nA hamlet.\n\n## What you notice\n\n{bullets}\n")
    assert data["tables"] == []
    assert [it["text"] for it in data["sections"]] == [
        "A hamlet.",
        f"## What you notice\n\n{bullets}",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "| Level | Charms |\n|-|-|\n| 1 | 2 |\n| 2 | 3 |\n| 3 | 3 |\n| 4 | 4 |",
        "| Level | Uses |\n|-|-|\n| 3 | 1 |\n| 7 | 2 |\n| 11 | 3 |",
        "| Range | Penalty |\n|-|-|\n| 1-10 | 0 |\n| 11-20 | 2 |",
        "| Hit Dice | XP |\n|-|-|\n| 1 | 10 |\n| 2 | 20 |",
        "Roll d100.\n\n| Known | Lost | There |\n|-|-|-|\n| Well | 01-05 | 06-100 |",
        "| | Beasts | |\n|-|-|-|\n| Depth | 1 | 2 |\n| 1 | 1-16 | 17-20 |\n| 2 | 1-10 | 11-20 |",
        "Each takes 1d6 damage:\n\n- the door\n- the lid\n- the rug",
        "1. Knock\n2. Wait\n3. Knock again\n4. Run",
    ],
)
def test_what_has_no_die_prints_as_typed(page, warnings, text):
    data = page(f"# Notes\n\n{text}\n")
    printed = " ".join(section["text"] for section in data["sections"])
    assert re.findall(r"\w+", printed) == re.findall(r"\w+", text)
    assert (data["tables"], warnings(text)) == ([], [])


@pytest.mark.parametrize(
    ("text", "die", "rows"),
    [
        (NOISES, "d2", 2),
        (NOISES.replace("d2", "Roll"), "d2", 2),
        (NOISES.replace("d2", "W2"), "d2", 2),
        ("### Noises (d2)\n" + NOISES.replace("d2", "#"), "d2", 2),
        ("| | Noise |\n|-|-|\n| 2-7 | Drips |\n| 8-12 | Creaks |", "2d6", 2),
        ("### 1d4 errands\n\n1. Net\n2. Sluice\n3. Goose\n4. Letter", "d4", 4),
        ("Listen.\n1-3 Frogs\n4-6 A bell", "d6", 2),
        ("It is [[moods]].\n\n### Moods\n\n- Glad\n- Sad\n- Mad", "d3", 3),
        (
            "<table><tr><th>d2<th>Noise<tr><td>1</td><td>Drips</td><tr><td>2<td>Creaks</table>",
            "d2",
            2,
        ),
    ],
)
def test_what_plainly_has_a_die_gets_it(page, text, die, rows):
    data = page(f"---\nkind: handout\n---\n# Notes\n\n{text}\n")
    (table,) = data["tables"]
    assert (table["die"], len(table["rows"])) == (die, rows)
    assert [it["table"] for it in data["sections"] if it["type"] == "table"] == [table["id"]]


def test_a_column_with_no_heading_is_a_column(page):
    (table,) = page("| d6 | Clan | |\n|-|-|-|\n| 1-3 | Orrin | diggers |\n| 4-6 | Maul | smiths |")[
        "tables"
    ]
    assert (table["columns"], table["rows"][1]["cells"]) == (["Clan", ""], ["Maul", "smiths"])


def test_a_table_whose_rolls_are_odd_does_not_stop_the_page(page, warnings):
    text = f"{NOISES}\nWords.\n\n| d6 | Odd |\n|-|-|\n| 1-3 | Low |\n| 6-4 | High |\n"
    data = page(text)
    assert (len(data["tables"]), "| 6-4 | High |" in data["sections"][-1]["text"]) == (1, True)
    assert warnings(text) == [
        "11: warning: this prints as a plain table, since "
        '"6-4" runs backwards; put the lower number first'
    ]


@pytest.mark.parametrize("between", ["\n```\n```\n\n", "\n\\column\n\n", "\n\\page\n"])
def test_a_split_table_is_one(page, between):
    half = "| d4 | Smell |\n|:-:|:-|\n| {} | {} |\n| {} | {} |\n".format
    text = half(1, "Tar", 2, "Smoke") + between + half(3, "Salt", 4, "Mud")
    data = page(f"<div style='column-count:2'>\n{text}</div>\n")
    (table,) = data["tables"]
    assert rows_of(table) == [("1", "Tar"), ("2", "Smoke"), ("3", "Salt"), ("4", "Mud")]
    assert (table["title"], len(data["sections"])) == ("Marsh Notes", 1)


def test_a_list_that_is_named_from_outside_can_be_rolled(write, load):
    path = write(
        "# Town\n\n## Sights\n\n- Geese, and nobody will\n  catch them.\n- Nets.\n", "town.md"
    )
    results = {"Geese, and nobody will catch them.", "Nets."}
    assert {each["text"] for each in generator.roll("sights", times=30, source=path)} == results
    (table,) = load("kind: handout\nuse: town.md\nsections: [{table: sights}]")["tables"]
    assert {row["text"] for row in table["rows"]} == results


def test_a_folder_build_takes_a_note_only_with_a_kind_or_a_table(write, tmp_path):
    write("# Diary\n\n- Slept.\n- Woke.\n\nKind: words\n", "vault/diary.md")
    write("---\ntitle: Imp\n---\n```statblock\nname: Imp\n```\n", "vault/imp.md")
    write("---\nkind: handout\n---\nWords.\n", "vault/tale.md")
    write(NOISES, "vault/noises.md")
    files = generator.build(tmp_path / "vault", output=tmp_path / "out", formats="json")
    assert sorted(file.stem for file in files) == ["noises", "tale"]


def test_a_folder_build_reports_our_faulty_front_matter(write, tmp_path):
    write("---\nkind: handout\nsubtitle: [open\n---\nWords.\n", "vault/tale.md")
    (problem,) = generator.check(tmp_path / "vault")
    assert (problem.file.name, problem.is_warning) == ("tale.md", False)


def test_our_front_matter_is_checked_and_another_tools_is_not(page, warnings):
    assert warnings("---\nkind: handout\ncolums: 2\n---\nWords.")[0].startswith(
        '3: unknown key "colums"'
    )
    theirs = "---\ntags: [a]\ntheme: horror\nsize: Large\ncolumns: 2\nlang: de\n---\nWords."
    data = page(theirs)
    assert (data["theme"], data["columns"], data["language"]) == ("classic", 2, "de")
    assert warnings(theirs) == [
        '3: warning: these properties are not carried over: "theme", "size"'
    ]


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("> [!tip]- Light\n> A candle.", "> [!tip] Light\n>\n> A candle."),
        ("```ad-note\ntitle: Light\nA candle.\n```", "> [!note] Light\n>\n> A candle."),
        ("> [!multi-column]\n> A candle.", "A candle."),
        ("Ask [[People/Tom|the miller]] or [[Ann]].", "Ask the miller or Ann."),
        ("## Pit\n\nSee [[marsh-notes#Pit|it]].\n\n## B", "## Pit\n\nSee [it](<#Pit>).\n\n## B"),
        ('{{<box title="A">}}\nWords.{: .big }\n{% endbox %}', "Words."),
        ("\\column\nType `{{monster` and `}}`.", "Type `{{monster` and `}}`."),
        ("A ==bright== day ^first", "A **bright** day"),
        ("Take `dice: 1d4|nodice` hits.", "Take `1d4` hits."),
        ("- [ ] Rope\n- [x] Oil", "- ☐ Rope\n- ☑ Oil"),
        ("Deep.[^a]\n\n[^a]: Very.", "Deep.¹\n\n¹ Very."),
        ("**AC** 12\n**HP** 9", "**AC** 12<br>**HP** 9"),
        ("Gains:\n• One\n• Two", "Gains:<br>• One<br>• Two"),
        ("A - Hall\n  two rats\nB - Pit", "A - Hall<br>two rats<br>B - Pit"),
        ("A <b>bold </b>word, <name> and `<b>`", "A **bold** word, <name> and `<b>`"),
        (
            "See [the map][m].\n\n[m]: https://example.org/m",
            "See [the map](https://example.org/m).",
        ),
        ("{{note\n##### Rope\nBring one.\n}}", "> [!note] Rope\n>\n> Bring one."),
        ("{{descriptive\nIt drips.}}\n\nAfter.", "> [!read]\n>\n> It drips.\n\nAfter."),
        ("{{note\nOpen.\n\\page\nAfter.", "> [!note]\n>\n> Open.\n\nAfter."),
        ("{{monster\n## Rat\nHP :: 2\n}}", "> [!statblock] Rat\n>\n> **HP** 2"),
        ("___\n> ## Rat\n> - **HP** 2", "> [!statblock] Rat\n>\n> - **HP** 2"),
        ("<div class='descriptive'>It drips.</div>", "> [!read]\n>\n> It drips."),
        ("One {{color:red red}} word.\n:::\n\\column\nTwo.", "One red word.\n\nTwo."),
        ("[who]: Old Tom\n\n\\column\nAsk $[who].", "Ask Old Tom."),
        ("\\column\nOne.\n\n```\n\nTwo.", "One.\n\nTwo."),
    ],
)
def test_other_tools_markup_becomes_ours(prose, theirs, ours):
    assert prose(f"# Notes\n\n{theirs}\n") == ours


@pytest.mark.parametrize(
    "text",
    [
        "[Guard]: Halt.",
        "1. Hall\n2. Crypt\n4. Well",
        "Roll <a crit or b> now. If HP <i or AC >5.",
        "The code is 3 ^2",
        "| Power |\n| --- |\n| 2^ |\n| 3 |",
        "Type `a\nB` here.",
    ],
)
def test_words_that_only_look_like_markup_stay(prose, text):
    assert prose(f"# Notes\n\n{text}\n") == text


def test_what_cannot_be_printed_is_named_once(prose, warnings):
    foot = (
        "{{pageNumber 1}}\n{{footnote Part one}}\n![x](https://example.org/a.png){top:0}\n\\page\n"
    )
    text = (
        f"<style>\np {{ color: red }}\n\n</style>\n\nOne.\n{foot}Two.\n{foot}```css\np {{}}\n```\n"
    )
    assert prose(text) == "One.\n\nTwo."
    assert [re.findall(r'"(.*?)"', line) for line in warnings(text)] == [
        ["<style>", "css"],
        ["pagenumber", "footnote"],
        ["a.png"],
        ["\\page"],
    ]


@pytest.mark.parametrize(
    ("front", "words", "is_kept"),
    [("", 10, True), ("", 900, False), ("---\nkind: handout\n---\n", 900, True)],
)
def test_a_page_break_counts_unless_the_homebrewery_needed_it(page, front, words, is_kept):
    sections = page(f"{front}{'word ' * words}\n\\page\n## Two\n\n## Three")["sections"]
    assert [section["new_page"] for section in sections] == [False, is_kept, False]


def test_a_homebrewery_cover(page, write):
    write(DRAWING, "art/front.svg")
    cover = "{{frontCover}}\n# The Mill\n## A tale\n![bg](https://example.org/front.svg){top:0}\n"
    data = page(f"{cover}\\page\n{{{{wide\nWords.\n}}}}\n")
    assert (data["title"], data["subtitle"]) == ("The Mill", "A tale")
    assert (data["cover"], data["columns"]) == ({"picture": "art/front.svg"}, 2)
    assert [(it["text"], it["wide"]) for it in data["sections"]] == [("Words.", True)]


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("![[Old Map.svg|350]]", "![|50%](art/Old%20Map.svg)"),
        ("![[old map.svg|right]] Words.", "![|right|40%](art/Old%20Map.svg)\n\nWords."),
        ("![The fen](/site/art/Old%20Map.svg#center)", "![The fen](art/Old%20Map.svg)"),
        ('<img src="art/Old Map.svg" align="left" width="25%">', "![|left|25%](art/Old%20Map.svg)"),
    ],
)
def test_a_picture_is_found_by_its_name(prose, write, theirs, ours):
    write(DRAWING, "art/Old Map.svg")
    assert prose(theirs) == ours


def test_a_picture_outside_the_folder_is_not_read(write):
    write(DRAWING, "outside.svg")
    path = write("Words.\n\n![](../outside.svg)\n", "inner/page.md")
    assert [section["pictures"] for section in generator.load(path)["sections"]] == [{}]
    assert '"outside.svg"' in str(*generator.check(path))
    assert [*generator.load(path, root=path.parent.parent)["sections"][0]["pictures"]] == [
        "../outside.svg"
    ]


IMP = """\
```statblock
name: Marsh Imp
size: Small
type: fiend
ac: 12
hp: 9
hit_dice: 2d6+2
stats: [6, 14, 12, 9, 10, 8]
saves: [dexterity: 4]
actions:
  - {name: Nip, desc: 1d4 damage.}
reactions:
  - {name: Duck, desc: It ducks.}
```
"""


def test_a_page_of_stat_blocks_is_a_deck(page):
    (imp,) = page(f"---\nstatblock: inline\n---\n\n{IMP}")["cards"]
    assert (imp["name"], imp["flavour"]) == ("Marsh Imp", "Small fiend")
    assert [(it["label"], it["text"]) for it in imp["values"]] == [
        ("AC", "12"),
        ("HP", "9 (2d6+2)"),
        ("Saves", "Dexterity 4"),
    ]
    assert [(it["name"], it["text"]) for it in imp["abilities"]] == [
        ("Nip (action)", "1d4 damage."),
        ("Duck (reaction)", "It ducks."),
    ]
    assert imp["profiles"][0]["rows"][0]["cells"] == [
        "6 (−2)",
        "14 (+2)",
        "12 (+1)",
        "9 (−1)",
        "10 (+0)",
        "8 (−1)",
    ]


def test_a_stat_block_among_prose_is_printed_in_its_place(page):
    sections = page(f"Before.\n\n{IMP}\nBetween.\n\n{IMP.replace('ac: 12', 'ac: 15')}")["sections"]
    assert [section["type"] for section in sections] == ["text", "unit", "text", "unit"]
    assert [section["unit"]["values"][0]["text"] for section in sections[1::2]] == ["12", "15"]


def test_a_page_with_a_game_checks_its_stat_blocks_and_embeds(page, write, warnings):
    write("kind: game\nstats: [grit]\nunits: [{name: Shrew, grit: 7}]", "burrow.yaml")
    text = "---\nuse: burrow.yaml\n---\n![[Shrew]]\n\n```statblock\nname: Pike\ngrit: 12\n```\n"
    units = [section["unit"] for section in page(text)["sections"]]
    assert [(it["name"], it["stats"][0]["value"]) for it in units] == [("Shrew", 7), ("Pike", 12)]
    assert re.match(r'8: .*"gritt"', warnings(text.replace("grit:", "gritt:"))[0])
    assert re.match(
        r'4: warning: .*did you mean "Shrew"', warnings(text.replace("Shrew", "Shrw"))[0]
    )


def test_tags_that_are_never_closed_are_an_error_once_too_deep(warnings):
    assert "nested over 40 deep" in warnings("\\column\n" + "<div>\n" * 60 + "Words.")[0]
    assert warnings("\\column\n" + "<div></div>" * 2000 + "Words.") == []


def test_a_web_sites_settings_give_a_title_and_keep_a_secret_but_do_not_print(save, imported):
    page = '+++\ntitle = "The Weir"\nsecret = true\n[extra]\nbanner = "wide"\n+++\n\nEels.\n'
    data = imported(save(page, "a.md"))
    assert data == imported(save("---\ntitle: The Weir\nsecret: true\n---\n\nEels.\n", "a.md"))
    assert data != imported(save(page.replace("true", "false"), "a.md"))
    assert [it["text"] for it in data["sections"]] == ["Eels."]


def test_a_title_in_front_matter_loses_its_escapes(save, imported):
    path = save("---\ntitle: Mud \\& Magic\nsubtitle: 50\\% more\n---\nGo on.\n", "a.md")
    data = imported(path)
    assert (data["title"], data["subtitle"]) == ("Mud & Magic", "50% more")
