import sys

import pytest

INN = "kind: handout\ntables: [{id: patrons, rows: [Duke]}]"


@pytest.mark.parametrize(
    ("saved", "typed"), [("inn.yaml", "inn"), ("inn.yml", "inn"), ("inn.yaml.txt", "inn.yaml")]
)
def test_a_hidden_ending_may_be_left_off(dicepress, write, saved, typed):
    write(INN, saved)
    assert dicepress("check", typed).status == 0
    assert "Duke" in dicepress("roll", "patrons", "--from", typed).out


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        ("build inm.yaml", 'did you mean "inn.yaml"?'),
        ("build My Inn", "a name with spaces needs quotes"),
        ("build", "`dicepress new handout` starts one"),
        ("build inn --booklet", "`booklet: true` in the file"),
        ("build inn -o inn.pdf", "give a folder"),
        ("inn.yaml", 'dicepress build "inn.yaml"'),
        ("print inn.yaml", 'did you mean "build"?'),
        ("new deck", 'did you mean "cards"?'),
        ("roll patrons", "--from FILE"),
        ("roll guests --from inn", "this file has patrons"),
    ],
)
def test_a_wrong_call_is_told_the_right_one(dicepress, write, call, advice):
    write(INN, "inn.yaml")
    run = dicepress(*call.split())
    assert (run.status, advice in run.err) == (2, True), run.err


def test_help_is_a_command_too(dicepress):
    assert dicepress("help") == dicepress("--help")
    assert dicepress("help", "roll") == dicepress("roll", "--help")


def test_ctrl_c_gives_its_own_status_in_any_command(dicepress, write, monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr("generator.builder.loading.load_all", interrupt)
    assert dicepress("check", write(INN)).status == 130


def test_import_adds_the_ending(dicepress, write, tmp_path):
    write("Name,Text\nImp,Small", "deck.csv")
    dicepress("import", "deck.csv", "-o", "mine")
    assert "Imp" in (tmp_path / "mine.yaml").read_text()


def test_only_a_terminal_is_shown_the_faulty_line(dicepress, write, monkeypatch):
    write("kind: handout\ntitle: Act 1: Rain", "inn.yaml")
    assert len(dicepress("check", "inn").err.splitlines()) == 1
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "2 | title: Act 1: Rain" in dicepress("check", "inn").err
