"""The controls, the pages and the download agree, and the reader is never thrown off."""

import pytest
from playwright.sync_api import expect

from tests.browsers import PHONE, what_is_cut
from tests.pdfs import A4, LETTER, Pdf
from tests.preview.looking import choose, chosen, download, roll_again, shown_pdf, wait_for_rebuild

HANDOUT = "kind: handout\ntitle: The Inn\nsections: [Welcome, {roll: injuries, secret: true}]\n"
PUBLIC = HANDOUT.replace(", secret: true", "")
LONG = "kind: handout\ntitle: The Inn\nsections:\n" + "  - {text: Ale, new_page: true}\n" * 5
MISTAKE = "colums: 2\n"
WARNED = LONG + "  - An unknown sign, \U0010fffd\n"


def scroll_to_page(page, number):
    picture = page.get_by_alt_text(f"Page {number}")
    picture.evaluate("i => i.scrollIntoView({block: 'center'})")
    picture.evaluate("i => i.decode()")
    # A picture's height changes by a fraction of a pixel when it loads.
    return picture, pytest.approx(picture.bounding_box()["y"], abs=5)


def check_agreement(page, folder, copy, paper):
    wait_for_rebuild(page)
    assert (chosen(page, "copy"), chosen(page, "paper")) == (copy, paper)
    name, downloaded = download(page)
    assert name == {"Referee’s": "source.pdf", "Players’": "source-players.pdf"}[copy]
    for pdf in (downloaded, shown_pdf(page, folder)):
        assert ("Injuries" in pdf.text) == (copy == "Referee’s")
        assert pdf.sizes == {LETTER if paper == "Letter" else A4}


def test_saving_refreshes_the_pages_and_shows_problems(page, serve, write):
    page.goto(serve(write(HANDOUT)).url)
    assert (
        page.get_by_alt_text("Page 1").evaluate("i => i.decode().then(() => i.naturalHeight)") > 999
    )
    write(HANDOUT + MISTAKE)
    expect(page.locator(".error")).to_contain_text('source.yaml:4: unknown key "colums"')
    write(HANDOUT.replace("Inn", "Tavern"))
    expect(page.locator("h1")).to_have_text("The Tavern")
    expect(page.locator(".error")).to_have_count(0)


def test_the_controls_change_what_is_downloaded(page, serve, write):
    page.goto(serve(write(HANDOUT)).url)
    assert f"Seed {roll_again(page)}" in download(page)[1].text
    choose(page, paper="letter", theme="large-print", copy="players")
    name, pdf = download(page)
    assert (name, pdf.sizes) == ("source-players.pdf", {LETTER})
    assert "Injuries" not in pdf.text
    assert not any("Cinzel" in char["fontname"] for char in pdf.pages[0].chars)


def test_all_agree_after_back_forward_and_reload(page, serve, write, tmp_path):
    write(HANDOUT)
    page.goto(serve(tmp_path).url + "?source=source.yaml")
    choose(page, copy="players", paper="letter")
    for step, copy, paper in (
        (page.go_back, "Players’", "As in the file"),
        (page.go_back, "Referee’s", "As in the file"),
        (page.reload, "Referee’s", "As in the file"),
        (page.go_forward, "Players’", "As in the file"),
        (page.go_forward, "Players’", "Letter"),
        (page.reload, "Players’", "Letter"),
    ):
        step()
        check_agreement(page, tmp_path, copy, paper)
    page.get_by_text("All files").click()
    expect(page.locator(".sources")).to_be_visible()
    page.go_back()
    check_agreement(page, tmp_path, "Players’", "Letter")


def test_going_back_to_the_files_seed_changes_nothing_else(page, serve, write, tmp_path):
    page.goto(serve(write(HANDOUT)).url + "?copy=players&paper=letter&seed=77")
    page.get_by_text("Back to the file’s seed").click()
    expect(page.locator(".seed")).to_have_count(0)
    check_agreement(page, tmp_path, "Players’", "Letter")
    choose(page, copy="referee")
    assert "Seed 1 " in download(page)[1].text


def test_a_mistake_keeps_the_pages_and_the_place(page, serve, write):
    page.goto(serve(write(LONG)).url)
    picture, place = scroll_to_page(page, 3)
    write(LONG + MISTAKE)
    expect(page.locator(".error")).to_be_in_viewport(ratio=1)
    expect(page.locator("a.download")).to_have_count(0)
    assert picture.bounding_box()["y"] == place
    # A page that was not in sight before can still be fetched, even after a reload.
    page.reload()
    expect(picture).to_be_in_viewport()
    scroll_to_page(page, 5)
    picture, place = scroll_to_page(page, 3)
    write(LONG.replace("Inn", "Tavern"))
    expect(page.locator("h1")).to_have_text("The Tavern")
    assert picture.bounding_box()["y"] == place


@pytest.mark.parametrize("is_folder", [False, True])
def test_a_missing_file_keeps_the_pages_and_the_place(page, serve, write, is_folder):
    path = write(LONG)
    page.goto(serve(path.parent if is_folder else path).url + "?source=source.yaml")
    picture, place = scroll_to_page(page, 3)
    path.unlink()
    expect(page.get_by_text("there is no such file")).to_be_in_viewport(ratio=1)
    assert picture.bounding_box()["y"] == place
    write(LONG)
    expect(page.locator(".error")).to_have_count(0)
    assert picture.bounding_box()["y"] == place


def test_a_change_of_paper_keeps_the_pages_and_the_place(page, serve, write, layout):
    page.goto(serve(write(LONG)).url)
    picture, place = scroll_to_page(page, 4)
    layout.clear()
    page.select_option("[name=paper]", "a3")
    expect(page.get_by_text("Rebuilding")).to_be_in_viewport(ratio=1)
    assert picture.bounding_box()["y"] == place
    layout.set()
    wait_for_rebuild(page)
    expect(picture).to_be_in_viewport(ratio=0.3)
    page.go_back()
    wait_for_rebuild(page)
    assert picture.bounding_box()["y"] == place
    page.reload()
    expect(picture).to_be_in_viewport(ratio=0.3)


def test_notices_stay_in_sight_when_scrolled(page, serve, write, layout):
    server = serve(write(WARNED))
    page.goto(server.url)
    scroll_to_page(page, 3)
    expect(page.locator(".warning")).to_be_in_viewport(ratio=1)
    layout.clear()
    write(LONG)
    expect(page.get_by_text("Rebuilding")).to_be_in_viewport(ratio=1)
    layout.set()
    wait_for_rebuild(page)
    server.shutdown()
    server.server_close()
    expect(page.get_by_text("The preview has stopped")).to_be_in_viewport(ratio=1)


def test_a_download_during_a_rebuild_waits_for_it(page, serve, write, layout):
    page.goto(serve(write(HANDOUT)).url)
    layout.clear()
    write(HANDOUT.replace("Welcome", "Farewell"))
    with page.expect_download() as started:
        page.get_by_text("Download PDF").click()
        expect(page.get_by_text("The download will start")).to_be_visible()
        layout.set()
    assert "Farewell" in Pdf(started.value.path()).text


def test_the_referees_copy_is_out_of_reach_while_the_players_is_built(page, serve, write, layout):
    page.goto(serve(write(HANDOUT)).url)
    layout.clear()
    page.select_option("[name=copy]", "players")
    expect(page.get_by_alt_text("Page 1")).to_be_hidden()
    expect(page.locator("[href$='.pdf']")).to_have_count(0)
    with page.expect_download() as started:
        page.get_by_text("Download PDF").click()
        layout.set()
    assert started.value.suggested_filename == "source-players.pdf"
    assert "Injuries" not in Pdf(started.value.path()).text


def test_the_last_good_pages_are_never_the_other_copys(page, serve, write):
    page.goto(serve(write(HANDOUT)).url)
    write(HANDOUT + MISTAKE)
    expect(page.get_by_text("the last good pages")).to_be_visible()
    choose(page, copy="players")
    expect(page.locator(".error")).to_be_visible()
    expect(page.locator("main img, a.download")).to_have_count(0)


def test_a_secret_file_has_no_pages_for_players(page, serve, write):
    page.goto(serve(write(HANDOUT)).url + "?copy=players")
    expect(page.get_by_alt_text("Page 1")).to_be_visible()
    write(PUBLIC + "secret: true\n")
    expect(page.get_by_text("The whole of source.yaml is secret")).to_be_visible()
    expect(page.get_by_text("Download PDF")).to_have_count(0)
    expect(page.locator("main img")).to_have_count(0)
    write(PUBLIC + "secret: true\n" + MISTAKE)
    expect(page.locator(".error")).to_be_visible()
    expect(page.locator("main img, a.download")).to_have_count(0)
    write(PUBLIC + "secret: true\n")
    choose(page, copy="referee")
    assert "Injuries" in download(page)[1].text


def test_controls_keep_the_keyboards_focus(page, serve, write):
    page.goto(serve(write(HANDOUT)).url)
    paper, roll = page.locator("[name=paper]"), page.get_by_text("Roll again")
    paper.focus()
    for name in ("A4", "Letter"):
        page.keyboard.press("ArrowDown")
        wait_for_rebuild(page)
        expect(paper).to_be_focused()
        assert chosen(page, "paper") == name
    roll.press("Enter")
    expect(page.locator(".seed")).to_be_visible()
    expect(roll).to_be_focused()
    page.get_by_text("Back to the file’s seed").press("Enter")
    expect(page.locator(".seed")).to_have_count(0)
    expect(roll).to_be_focused()
    page.keyboard.press("Tab")
    write(HANDOUT + MISTAKE)
    expect(page.locator(".error")).to_be_visible()
    write(HANDOUT.replace("Inn", "Tavern"))
    expect(page.locator("h1")).to_have_text("The Tavern")
    expect(page.get_by_text("Download PDF")).to_be_focused()


def test_the_preview_fits_a_phone(page, serve, write):
    page.set_viewport_size(PHONE)
    page.goto(serve(write(HANDOUT)).url + "?seed=77")
    write(HANDOUT + "x" * 90 + ": 2")
    expect(page.locator(".error")).to_be_visible()
    assert what_is_cut(page) == []
