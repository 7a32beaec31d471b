"""Bots are named in the page's language, which need not be the browser's."""

import json

import pytest
from playwright.sync_api import expect

from meez.core.language import catalogue

BOT = {"en": "Bolt", "fa": "پیچک"}


def label(english, language):
    return catalogue(language, "browser").get(english, english)


def downloaded_names(page, language):
    with page.expect_download() as download:
        page.get_by_role("link", name=label("Record", language)).click()
    return json.loads(download.value.path().read_bytes())["names"]


@pytest.mark.parametrize(("browser_language", "language"), [("en", "fa"), ("fa", "en")])
def test_records_and_replays_name_bots_in_the_chosen_language(
    visit, server, browser_language, language
):
    table = server.table("sheriff", 2, ["Ann"], bots=["easy"], options={"rounds": 2})
    table.play_until()
    page = visit.seated(table, 0, host=True, language=browser_language)
    page.evaluate("chosen => localStorage.setItem('meez:language', `\"${chosen}\"`)", language)
    page.reload()
    assert downloaded_names(page, language) == ["Ann", BOT[language]]

    for button in ("Play again", "Menu", "Earlier games"):
        page.get_by_role("button", name=label(button, language)).click()
    assert downloaded_names(page, language) == ["Ann", BOT[language]]

    page.get_by_role("link", name=label("Replay", language)).click()
    page.get_by_role("button", name=label("Results", language)).click()
    expect(page.locator(".scores")).to_contain_text(BOT[language])


def test_a_program_that_names_no_language_gets_english_names(server):
    table = server.table("sheriff", 2, ["Ann"], bots=["easy"], options={"rounds": 2})
    table.play_until()
    assert table.get("/record").json()["names"] == ["Ann", "Bolt"]
