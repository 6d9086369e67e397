import io
from importlib import import_module
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image

import generator

BOMB = "kind: handout\na0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


def zipped(**members):
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name.replace("_", "/"), text)
    return content.getvalue()


REFUSED = {
    "size": (lambda: "#" * 10_000_001, "limit of 10 MB"),
    "unpacked": (lambda: zipped(xl_sheet=" " * 10_000_001), "unpacked, this workbook is over"),
    "entities": (lambda: zipped(xl_sheet='<!DOCTYPE a [<!ENTITY b "c">]>'), "damaged"),
    "damaged": (lambda: zipped(xl_sheet="x")[:40], "damaged"),
    "other zip": (lambda: zipped(mimetype="ods"), "save it as XLSX"),
    "old excel": (lambda: b"\xd0\xcf\x11\xe0" + bytes(9), "save it as XLSX"),
    "binary": (lambda: b"ab\n\x01", "2: this line holds a control character"),
    "yaml nesting": (lambda: "kind: x\na: " + "[" * 5000, "2: this is nested over 40"),
    "json nesting": (lambda: "[" * 5000, "nested over 40"),
    "aliases": (lambda: BOMB, "aliases repeat over"),
    "cards": (lambda: "Name,Text\n" + "a,b\n" * 20_001, "20002: this deck is over the limit"),
    "json cards": (
        lambda: "[" + '{"Name": "a"},\n' * 20_001 + "{}]",
        "20001: this deck is over the limit",
    ),
    "listed cards": (
        lambda: "kind: cards\nunits:\n" + "- a\n" * 20_001,
        "20003: this deck is over",
    ),
    "word": (lambda: zipped(word_document="x"), "a Word document"),
    "used files": (lambda: "kind: handout\nuse: [" + "a," * 201 + "]", "200 files at most"),
    "rows": (lambda: "d6,a\n" + "1,b\n" * 100_001, "100,000 rows"),
    "cells": (lambda: [{f"k{n}": 1} for n in range(1001)], "1,000,000 cells"),
    "no source": (lambda: {"name": "some-package", "version": "1"}, "found no deck"),
    "empty": (lambda: "", "found no deck"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_is_refused(save, heard, case):
    content, complaint = REFUSED[case]
    assert complaint in heard(save(content(), "source"))


@pytest.mark.parametrize(
    ("text", "line"),
    [("kind: x\na:\n" + "- b\n" * 9, 8), ('{"kind": "x", "a":\n[\n' + '"b",\n' * 9 + "]}", 10)],
)
def test_values_are_counted_and_commas_in_text_are_not(save, heard, monkeypatch, text, line):
    monkeypatch.setattr("generator.limits.VALUES", 10)
    assert heard(save(text, "source")).startswith(f"{line}: this file is over the limit of 10 ")
    short = text.replace("b", "b, c: d - e" if "{" in text else "'b, c: d - e'")
    monkeypatch.setattr("generator.limits.VALUES", 14)
    assert "unknown kind" in heard(save(short, "source"))


@pytest.fixture
def five_cards(monkeypatch):
    import_module("generator.units.model")  # first, or it would keep 5 as the bound of `count`
    monkeypatch.setattr("generator.limits.CARDS", 5)


def test_only_units_count_as_cards(problems, five_cards):
    unit = "- name: a\n  abilities:\n  - {name: b, text: c}\n"
    assert problems("kind: cards\ngame: none\nunits:\n" + unit * 5) == []
    (found,) = problems("kind: cards\ngame: none\nunits:\n" + unit * 6)
    assert found.startswith("19: this deck is over")


@pytest.mark.parametrize(
    ("header", "rows", "refused"), [("Name", 5, False), ("Name", 6, True), ("d6", 6, False)]
)
def test_a_workbook_is_refused_at_its_first_card_too_many(
    workbook, heard, five_cards, header, rows, refused
):
    path = workbook(A=[["Imps"], [], [header, "Text"], *([n + 1, "Imp"] for n in range(rows))])
    assert heard(path).startswith("9: this deck is over") if refused else heard(path) == ""


@pytest.mark.parametrize("source", ["kind: cards\nunits: a.csv", "kind: handout\nuse: a.csv"])
def test_a_named_sheet_has_the_same_limit(save, heard, five_cards, source):
    save("Name,Text\n" + "a,b\n" * 6, "a.csv")
    assert "a.csv:7: this deck is over" in heard(save(source, "source.yaml"))


@pytest.mark.parametrize(
    "key", ["sections: [image: big.ttf]", "sections: [Hi]\nstyle: {text_font: big.ttf}"]
)
def test_a_picture_or_font_of_too_many_bytes(tmp_path, problems, key):
    with (tmp_path / "big.ttf").open("wb") as file:
        file.truncate(50_000_001)
    (found,) = problems(f"kind: handout\n{key}")
    assert '"big.ttf" is over the limit of 50 MB' in found


def test_a_cell_far_out_in_a_workbook_is_refused(workbook, heard):
    path = workbook(A=[["Name"], ["Imp"]], change=lambda book: book["A"].cell(1_048_576, 9, "x"))
    assert "100,000 rows" in heard(path)


def test_a_picture_with_too_many_pixels(tmp_path, problems):
    Image.new("1", (8000, 7000)).save(tmp_path / "map.png")
    (found,) = problems("kind: handout\nsections:\n  - image: map.png")
    assert found.startswith('3: "map.png" has over 50 million pixels')


@pytest.mark.parametrize(
    "source",
    [
        "kind: handout\nsections: [Hi]\nuse: NAME.csv",
        "kind: cards\nunits: NAME.csv",
        "kind: handout\nsections: [{image: NAME.png}]",
        "Name,Picture\nImp,NAME.png",
    ],
)
@pytest.mark.parametrize(
    "way", ["../secret", "..\\secret", "{folder}/secret", "link", "door/secret"]
)
def test_nothing_is_read_from_outside_the_folder(tmp_path, write, source, way):
    write("Name,Text\nHidden,Words\n", "secret.csv")
    Image.new("1", (9, 9)).save(tmp_path / "secret.png")
    path = write(source.replace("NAME", way.format(folder=tmp_path)), "inside/source")
    for ending in ("csv", "png"):
        (path.parent / f"link.{ending}").symlink_to(tmp_path / f"secret.{ending}")
    (path.parent / "door").symlink_to(tmp_path)
    (problem,) = generator.check(path)
    assert "--root" in problem.message
    assert problem.is_warning == source.startswith("Name")
    if problem.is_warning:  # an imported deck prints without it
        assert generator.load(path)["cards"][0]["picture"] is None
    assert generator.check(path, root=tmp_path) == []


def test_files_may_use_each_other(write):
    write("kind: handout\nuse: a.yaml\ntables: [{id: b, rows: [x]}]", "b.yaml")
    assert (
        generator.check(write("kind: handout\nuse: b.yaml\nsections: [table: b]", "a.yaml")) == []
    )


@pytest.mark.parametrize(
    ("row", "lists"),
    [("word " * 120, 1), ("word " * 60, 2), ("[[200d6]]", 1)],
    ids=["long", "two", "dice"],
)
def test_a_documents_rolled_lists_are_bounded_in_all(problems, row, lists):
    sections = "\n  - {roll: t, times: 10000}" * lists
    (found,) = problems(f'kind: handout\ntables: [{{id: t, rows: ["{row}"]}}]\nsections:{sections}')
    assert found.startswith(f"{3 + lists}: rolled lists may give 5,000,000 characters")
