"""From a finished battle on the shelf to the next one."""

from playwright.sync_api import expect

from sog import Battle
from sog.language import tr
from tests.web.hands import heading, press


def test_the_next_battle_begins_with_what_was_carried_over(serve, phone):
    first = Battle.new("raid", "first.sog")
    first.set("Pallas", {"hull_lost": 3})
    first.set("Carmen", {"state": "surrendered"})
    first.end("British")
    page = phone(serve("first.sog").organiser)

    press(page, tr("Next battle after {file}", file="first.sog"))
    page.locator("[name=repair]").select_option("2")
    page.reload()
    told = tr(
        "{ship} starts with boxes lost: hull {hull}, crew {crew}.", ship="Pallas", hull=1, crew=0
    )
    expect(page.locator(".set-up-campaign")).to_contain_text(told)
    press(page, tr("Begin the battle"))
    expect(heading(page, 1, "planning")).to_be_visible()

    ships = {ship.name: ship for ship in Battle("the-harbour-raid.sog").status().ships}
    assert (ships["Pallas"].hull_lost, ships["Carmen"].fleet) == (1, "British")
    assert ships["San Telmo"].kind == "fort"
