"""The tray of chits keeps what was touched until the game has taken it."""

import pytest
from playwright.sync_api import expect

from sog import DrawNeeded
from sog.language import term, tr
from tests.support import battle
from tests.web.hands import press
from tests.web.logs.chits import held, touch_chits


def add_chits_to_anson(page):
    press(page, tr("Fleets")), press(page, "Anson"), press(page, tr("Add chits"))


def test_a_tray_outlives_a_refusal_a_dropped_connection_and_a_reload(serve, phone):
    game = battle()
    page = phone(serve().links["referee"])
    add_chits_to_anson(page), touch_chits(page, "2", "1")
    other = page.get_by_label(tr("Another chit"))

    other.fill("banana"), press(page, tr("Done"))
    expect(page.locator("dialog .fault")).to_contain_text("banana")
    expect(held(page)).to_have_text(["2", "1"])

    page.route("**/order", lambda route: route.abort())
    other.fill("7 + leak"), press(page, tr("Done"))
    expect(page.locator("dialog .fault")).to_be_visible()
    expect(held(page)).to_have_text(["2", "1"])
    page.unroute("**/order")

    page.goto(page.url.split("#")[0]), add_chits_to_anson(page)
    expect(held(page)).to_have_text(["2", "1"])
    press(page, tr("Done"))
    expect(page.get_by_role("dialog")).to_have_count(0)
    anson = game.status().ships[0]
    assert sorted(face for box in anson.hull for face in box) == ["1", "2", "7+leak"]

    press(page, tr("Add chits"))
    expect(page.locator(".keys")).to_be_visible()
    expect(held(page)).to_have_count(0)


def about_to_board():
    ships = "Anson British heavy -", "Brave French heavy -"
    game = battle(*ships, movement="table", chits="table", optional=["boarding"])
    game.contact("Anson", "Brave")
    game.plan("Anson", do="board"), game.plan("Brave")
    game.next()
    return game


def test_a_boarding_says_whose_each_chit_will_be():
    with pytest.raises(DrawNeeded) as need:
        about_to_board().next(drawn="0,0")
    assert need.value.details["given"] == 2
    assert need.value.details["series"] == ["Anson", "Brave"] * 4 + ["Anson"]


def test_a_boardings_chits_are_one_tray(serve, phone):
    game = about_to_board()
    page = phone(serve().links["referee"])
    page.locator("#foot .primary").click()
    expect(page.locator(".tray i")).to_have_text(["Brave"] + ["Brave", "Anson"] * 5)
    touch_chits(page, "crew", "0", "crew"), press(page, tr("Done"))
    expect(page.locator(".tray i")).to_have_count(8)
    expect(held(page)).to_have_text([term("symbol", "crew"), "0", term("symbol", "crew")])
    touch_chits(page, "crew", *"0" * 7), press(page, tr("Done"))
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert [ship.crew_lost for ship in game.status().ships] == [1, 2]
