"""A solo game, from the first screen."""

from playwright.sync_api import expect

from sog.language import tr
from tests.web.hands import heading, press


def test_a_solo_game_is_begun_played_undone_and_returned_to(serve, phone):
    page = phone(serve(None).links["referee"], first_screen=True)
    press(page, tr("Play alone"))
    page.get_by_label(tr("Your side")).select_option("French")
    press(page, tr("Begin"), exact=True)
    expect(page.locator(".who")).to_have_text("French")
    page.locator("#panel .title button").click()
    press(page, tr("Let the captain do the rest"))
    expect(page.locator(".undo")).to_be_enabled()
    page.locator(".next").click()
    heading(page, 2, "planning").wait_for()
    page.locator("#panel .title button").click()
    page.locator(".undo").click()
    heading(page, 1, "planning").wait_for()
    while not page.locator(".jobs").count():
        page.go_back()
        page.locator("body[data-role]").wait_for()
    page.locator(".jobs .under-way").click()
    expect(page.locator(".who")).to_have_text("French")
