import pytest

import generator

WITH_COPY = "kind: handout\nsections: [Hello, {text: Hidden, secret: true}]"
ALL_SECRET = WITH_COPY + "\nsecret: true"


@pytest.fixture
def output(tmp_path):
    return tmp_path / "output"


@pytest.fixture
def build(write, output):
    """Builds a source's text, and gives the names of all the files in the output folder."""

    def build_text(text, name="inn.yaml", formats="html", **options):
        generator.build(write(text, name), output=output, formats=formats, **options)
        return {path.name for path in output.iterdir() if path.is_file()}

    return build_text


def test_a_page_that_has_become_secret_is_removed(build, output):
    source = "kind: handout\nsections: [Hi, {text: x, secret: true}, {text: TRAITOR, new_page: true"
    assert "inn-players-2.png" in build(source + "}]", formats="png,html")
    (output / "inn-3.png").write_text("my own map")
    assert build(source + ", secret: true}]", formats="png", strict=True) == {
        *("inn-1.png", "inn-2.png", "inn-players-1.png"),
        *("inn.html", "inn-players.html", "inn-3.png"),
    }


@pytest.mark.parametrize("cache", [True, False])
def test_another_format_is_cleared_when_it_is_next_built(build, cache):
    build(WITH_COPY, formats="html,json", cache=cache)
    assert build(ALL_SECRET, cache=cache) == {"inn.html", "inn.json", "inn-players.json"}
    assert build(ALL_SECRET, formats="json", cache=cache) == {"inn.html", "inn.json"}


def test_a_file_that_the_user_changed_stays_with_a_warning(build, output):
    build(WITH_COPY)
    (output / "inn-players.html").write_text("with my notes")
    with pytest.raises(generator.SourceError, match=r"inn-players\.html is not from this build"):
        build(ALL_SECRET, strict=True)
    assert (output / "inn-players.html").read_text() == "with my notes"


def test_another_sources_files_stay(build):
    build(WITH_COPY, "north/inn.yaml")
    assert "inn-players.html" in build(ALL_SECRET, "south/inn.yaml")


def test_a_source_named_like_a_players_copy_keeps_its_files(build):
    build("kind: handout\nsections: [Hello]", "inn-players.yaml")
    assert build(ALL_SECRET, strict=True) == {"inn.html", "inn-players.html"}


def test_a_source_that_was_moved_is_the_same_source(build, tmp_path):
    build(WITH_COPY)
    (tmp_path / "inn.yaml").unlink()
    assert build(ALL_SECRET, "towns/inn.yml") == {"inn.html"}


def test_a_build_that_fails_removes_nothing(build, output):
    build(WITH_COPY)
    with pytest.raises(generator.SourceError):
        build(ALL_SECRET + "\npaper: scroll")
    assert (output / "inn-players.html").exists()


def test_a_damaged_record_stops_no_build(build, output):
    build(WITH_COPY)
    (output / ".written" / "inn.json").write_text("[1")
    assert build(WITH_COPY, strict=True) == {"inn.html", "inn-players.html"}


def test_a_players_file_in_another_format_gets_a_warning_once_all_is_secret(build, output):
    build(WITH_COPY, formats="html,json")
    build(WITH_COPY, strict=True)
    with pytest.raises(generator.SourceError, match=r"inn-players\.json is from an earlier build"):
        build(ALL_SECRET, strict=True)
    assert (output / "inn-players.json").exists()
