import codecs
from pathlib import Path

import pytest

import generator
from generator import bundled
from generator.problems import Problems
from generator.sources.files import bundled_files, read_file
from generator.sources.text import UnknownFormat, decode

RUSSIAN = "Name,Text\nГоблин,Кусает ближайшего врага\nВолк,Воет на луну\n"
LONG = "Name,Text\n" + "Imp,Bites the nearest foe\n" * 12_000
GUESS = "read as Windows-1251 (Cyrillic), which is a guess; check its letters, and save it as UTF-8"


def decoded_quietly(content):
    problems = Problems()
    text = decode(content, Path("a.csv"), problems)
    assert [*problems] == []
    return text


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("word", ["Imp", "Café", "1–4", "Imp’s", "🐉", "Гоблин", "哥布林"])
def test_unicode(encoding, word):
    text = f"Name,Text\n{word},Bites\n"
    assert decoded_quietly(text.encode(encoding)) == text


@pytest.mark.parametrize("form", ["Name,Text\n{},Bites\n", "kind: handout\ntitle: {}"])
@pytest.mark.parametrize(
    "words",
    [
        "Le garçon a volé l’épée",
        "Große Räuber",
        "¿Dónde está el dragón?",
        "Poção de cura",
        "Trollet på fjället",
        "Bjørn",
        "Déjà vu",
        "Perché è così",
        "Öl",
        "æøå",
        "×××",
        "£5",
        "1½ miles",
        "2×3",
        "Café",
        "Imp’s lair",
        "1–4",
    ],
)
def test_short_windows_1252(form, words):
    text = form.format(words)
    assert decoded_quietly(text.encode("cp1252")) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_lone_accent_at_the_end_of_a_long_file(encoding):
    text = LONG + "Café,Open\n"
    assert decoded_quietly(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "text", ["", "a", "+AGEAYgBj-", "+/v8-abc", "~{<:Ky2;S{#,NpJ)l6HK!#~}", "BMX,Café\n"]
)
def test_text_that_looks_like_something_else(text):
    assert decoded_quietly(text.encode()) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-be"])
def test_a_final_ctrl_z_is_dropped(encoding):
    assert decoded_quietly("Name\r\nCafé\r\n\x1a".encode(encoding)) == "Name\nCafé\n"


def test_a_utf_8_mark_before_windows_1252():
    assert decoded_quietly(codecs.BOM_UTF8 + b"Name\nCaf\xe9\n") == "Name\nCafé\n"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("rows", [5, 50])
@pytest.mark.parametrize("control", ["\0", "\x01", "\x1a", "\x1b$B"])
def test_a_control_character_is_refused_on_its_line(encoding, rows, control):
    text = f"Name,Text\nCafé,{control}Open\n" + "Imp,Bites the nearest foe\n" * rows
    with pytest.raises(UnknownFormat, match=rf"a.csv:2: .*\(U\+{ord(control[0]):04X}\)"):
        decode(text.encode(encoding), Path("a.csv"))


def test_a_windows_1251_sheet_reads_with_a_warning(save, heard):
    path = save(RUSSIAN.encode("cp1251"), "deck.csv")
    assert [card["name"] for card in generator.load(path)["cards"]] == ["Гоблин", "Волк"]
    assert heard(path) == f"2: warning: this file is not UTF-8, so it was {GUESS}"


@pytest.mark.parametrize(
    ("encoding", "name", "row"),
    [
        ("cp1251", "Windows-1251", "Меч,Острый"),
        ("cp1253", "Windows-1253", "Δράκος,Ο λύκος δαγκώνει τον εχθρό"),
        ("cp1251", "Windows-1251", "ГОБЛИН,КУСАЕТ БЛИЖАЙШЕГО ВРАГА"),
        ("cp1253", "Windows-1253", "ΔΡΑΚΟΣ,Ο ΛΥΚΟΣ ΔΑΓΚΩΝΕΙ ΤΟΝ ΕΧΘΡΟ"),
    ],
)
def test_another_script_is_read_and_its_encoding_is_named(encoding, name, row):
    text, problems = f"Name,Text\n{row}\n", Problems()
    assert decode(text.encode(encoding), Path("a.csv"), problems) == text
    [warning] = problems
    assert (warning.line, warning.is_warning) == (2, True)
    assert f"read as {name} (" in warning.message


@pytest.mark.parametrize(
    ("source", "name", "text"),
    [
        ("kind: cards\nunits: a.csv", "a.csv", RUSSIAN),
        ("kind: cards\nuse: a.csv\nunits: [Волк]", "a.csv", RUSSIAN),
        ("kind: cards\nuse: a.csv\nunits: a.csv", "a.csv", RUSSIAN),
        (
            "kind: handout\nsections: [Hi]\nstyle: {css: a.css}",
            "a.css",
            'h1::after {\n  content: "Заметки о старом болоте" }',
        ),
    ],
)
def test_a_guess_about_another_file_is_one_warning(save, source, name, text):
    other = save(text.encode("cp1251"), name)
    (problem,) = generator.check(save(source, "source.yaml"))
    assert (problem.file, problem.line, problem.is_warning) == (other, 2, True)
    assert GUESS in problem.message


def test_bundled_files_read_as_a_users_would():
    folders = ("calendars", "giant-cat", "itdr", "kit")
    patterns = ("cards.yaml", *(f"{folder}/**/*.yaml" for folder in folders))
    files = [file for pattern in patterns for file in bundled_files(pattern)]
    assert bundled.DATA / "cards.yaml" in [file.place.file for file in files]
    assert all(file == read_file(file.place.file) for file in files)
