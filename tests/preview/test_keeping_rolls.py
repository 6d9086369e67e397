"""Whoever does as "To keep these rolls" says gets those rolls."""

import pytest
from playwright.sync_api import expect

from tests.preview.looking import download, roll_again

HANDOUT = "kind: handout\ntitle: The Inn\nsections: [{roll: injuries, times: 5}]\n"
ARMY = "kind: roster\nlimit: 20\nfill: true\n"
PICKED = "kind: roster\nunits: [Sniper Guy]\n"
WEATHER = "kind: weather\nstart: 1 March 2027\ndays: 3\n"
JOURNEY = "kind: journey\nstart: 1 March 2027\nlegs: [{to: Inn, miles: 10}]\n"


def test_the_note_goes_once_the_file_has_the_seed(page, serve, write, printed):
    page.goto(serve(write(HANDOUT)).url)
    seed = roll_again(page)
    expect(page.locator(".seed")).to_contain_text(f"put seed: {seed} in source.yaml.")
    tried = download(page)[1].text
    path = write(f"{HANDOUT}seed: {seed}")
    expect(page.locator(".seed")).to_have_count(0)
    assert printed(path).text == tried


def test_a_seed_that_is_edited_in_the_file_wins_but_no_other_edit(page, serve, write):
    page.goto(serve(write(HANDOUT)).url)
    seed = roll_again(page)
    write(HANDOUT + "colums: 2")
    expect(page.locator(".error")).to_be_visible()
    write(HANDOUT.replace("Inn", "Tavern"))
    expect(page.locator("h1")).to_have_text("The Tavern")
    assert f"Seed {seed}" in download(page)[1].text
    write(HANDOUT + "seed: 42")
    expect(page.locator(".seed")).to_have_count(0)
    page.reload()
    assert "Seed 42" in download(page)[1].text


def test_it_names_a_rolled_opponent_until_both_files_have_the_seed(page, serve, write, printed):
    write(ARMY + "seed: 3", "foe.yaml")
    page.goto(serve(write(ARMY + "opponent: foe.yaml")).url)
    seed = roll_again(page)
    expect(page.locator(".seed")).to_contain_text("in source.yaml and foe.yaml.")
    tried = download(page)[1].text
    path = write(f"{ARMY}opponent: foe.yaml\nseed: {seed}")
    expect(page.locator(".seed")).to_contain_text(f"put seed: {seed} in foe.yaml.")
    write(f"{ARMY}seed: {seed}", "foe.yaml")
    expect(page.locator(".seed")).to_have_count(0)
    assert printed(path).text == tried


def test_it_names_only_the_files_that_roll(page, serve, write):
    write(ARMY, "foes/rolled.yaml")
    write(PICKED, "picked.yaml")
    source = "kind: roster\nunits: [Medic Guy]\nplayers: [picked.yaml, foes/rolled.yaml]"
    page.goto(serve(write(source)).url + "?seed=77")
    expect(page.locator(".seed")).to_contain_text("put seed: 77 in foes/rolled.yaml.")


def test_it_names_the_weather_that_a_journey_agrees_with(page, serve, write):
    write(WEATHER + "seed: 5", "weather.yaml")
    write(WEATHER + "seed: 6", "other-world.yaml")
    write(HANDOUT + "seed: 5", "inn.yaml")
    write("kind: [", "broken.yaml")
    page.goto(serve(write(JOURNEY + "seed: 5")).url)
    seed, note = roll_again(page), page.locator(".seed")
    expect(note).to_contain_text(f"put seed: {seed} in source.yaml. Put it in weather.yaml too")
    write(f"{JOURNEY}seed: {seed}")
    expect(note).to_contain_text(f"Put seed: {seed} in weather.yaml too")
    write(f"{WEATHER}seed: {seed}", "weather.yaml")
    expect(note).to_have_count(0)


def test_it_does_not_name_a_file_that_only_rolls_on_the_same_table(page, serve, write):
    write(HANDOUT, "tavern.yaml")
    page.goto(serve(write(HANDOUT)).url + "?seed=77")
    expect(page.locator(".seed")).to_contain_text("put seed: 77 in source.yaml. Back")


@pytest.mark.parametrize("source", ["kind: handout\nsections: [{table: injuries}]", PICKED])
def test_nothing_speaks_of_rolls_where_nothing_is_rolled(page, serve, write, source):
    page.goto(serve(write(source)).url + "?seed=77")
    expect(page.get_by_alt_text("Page 1")).to_be_visible()
    expect(page.locator(".seed")).to_have_count(0)
    expect(page.get_by_text("Roll again")).to_have_count(0)
    write(HANDOUT)
    expect(page.get_by_text("Roll again")).to_be_visible()
