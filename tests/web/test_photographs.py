import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sog.files.kits import read_kit
from sog.geometry.pose import Pose, towards
from sog.geometry.shapes import Footprint
from sog.language import tr
from tests.photo.bare_base import CORNERS, bare_base
from tests.photo.phone import Phone, touches
from tests.photo.trials import BASE
from tests.support import battle
from tests.web.hands import confirm_position, drag, middle, press


def choose(page, button, image):
    image.save("photo.jpg")
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files("photo.jpg")


def place(page, pixel, *, slip=0):
    """Touch a pixel `slip` points to its right, and bring the point back under the magnifier."""
    picture = page.locator(".easel image")
    middle(page, picture)
    box = picture.bounding_box()
    scale = box["width"] / 4000
    page.mouse.click(box["x"] + pixel.real * scale + slip, box["y"] + pixel.imag * scale)
    if slip:
        drag(page, page.locator(".lens"), slip / scale * 4500 / 4000, 0)


def test_from_a_photograph_to_a_ruling(serve, phone):
    game = battle("Anson British frigate 300,300,0", "Brave French frigate 900,900,0")
    camera = Phone(360 + 280j, 480, 20, 10)
    bases = [Footprint("", BASE, pose) for pose in (Pose(300, 300, 0), Pose(420, 300, 90))]
    page = phone(serve().links["referee"])
    press(page, tr("Ruling"))
    choose(page, tr("From a photograph"), camera.photograph(bases))
    for n, pixel in enumerate(touches(camera, bases[0]) + touches(camera, bases[1])):
        place(page, pixel, slip=4 if n == 1 else 0)
    expect(page.locator(".studio .verdict")).to_contain_text(re.compile("Anson.*Brave"))
    expect(page.locator(".easel text").filter(has_text="· B")).to_be_visible()
    press(page, tr("Use these positions")), confirm_position(page)
    brave = game.status().ships[1]
    assert (brave.x, brave.y, brave.heading) == pytest.approx((420, 300, 90), abs=1.5)


def test_a_base_is_measured_from_a_photograph_and_the_game_takes_it_up(serve, phone):
    game, camera = battle(), Phone(0, 130, 10, 0)
    base = Footprint("", BASE.but(height=0), Pose(0, 0, 0))
    points = [*base.corners, 0, *(towards(turn) * 19 for turn in (30, 80, 160))]
    for dot in (4 + 22j, 7, 4 - 22j):
        points += [dot, dot + towards(50) * 13, dot + towards(130) * 13]
    page = phone(serve().links["referee"])
    press(page, tr("More")), press(page, tr("Measure a base"))
    page.get_by_label(tr("Base")).last.select_option("plain")
    page.get_by_label(tr("Length, mm")).fill("80"), page.get_by_label(tr("Width, mm")).fill("40")
    choose(page, tr("Take the photograph"), camera.photograph([base]))
    for point in points:
        place(page, camera.pixel(point))
    press(page, tr("Save and use it"))
    expect(
        page.get_by_text(tr("Saved in {file}, and now in use.", file="my-kit.toml"))
    ).to_be_visible()
    found = read_kit(Path("my-kit.toml")).bases["plain"]
    assert (found.wind.beating, found.arcs.fore.start, *found.arcs.fore.dot) == pytest.approx(
        (80, 50, 4, 22), abs=1
    )
    assert game.table().collide("Anson", "Brave").estimated == ()


def test_four_touches_teach_a_bases_border(serve, phone):
    battle()
    page = phone(serve().links["referee"])
    press(page, tr("More")), press(page, tr("Measure a base"))
    page.get_by_label(tr("Base")).last.select_option("plain")
    page.get_by_label(tr("Length, mm")).fill("80"), page.get_by_label(tr("Width, mm")).fill("40")
    choose(page, tr("Take the photograph"), bare_base(1.5, 3).resize((4000, 3000)))
    for corner in CORNERS:
        place(page, corner * 2.5)
    expect(page.get_by_text(tr("Red, at the bow"))).to_be_visible()
    press(page, tr("Save the border only"))
    expect(
        page.get_by_text(tr("Saved in {file}, and now in use.", file="my-kit.toml"))
    ).to_be_visible()
    base = read_kit(Path("my-kit.toml")).bases["plain"]
    assert base.border_is_measured
    assert (base.border.inset, base.border.width) == pytest.approx((1.5, 3), abs=0.4)
