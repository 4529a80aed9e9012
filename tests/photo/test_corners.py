import random
from pathlib import Path

import pillow_heif
import pytest
from PIL import Image

from sog import NotUnderstood, Refusal, Table
from sog.geometry.pose import Pose
from sog.geometry.shapes import Footprint
from tests.photo.phone import SIZE, Phone, dispute, touches, typed
from tests.photo.trials import BASE, touched
from tests.support import battle, sog

PHONE = Phone(400 + 300j, 560, 25, 40)
POSES = (Pose(300, 300, 0), Pose(420, 300, 90), Pose(400, 420, 200))
CORNERS = [touches(PHONE, Footprint("", BASE, pose)) for pose in POSES]


@pytest.fixture(autouse=True)
def blank(in_an_empty_folder):
    Image.new("L", SIZE).save("photo.jpg")


def photo(*corners, names=("frigate",) * 3, image="photo.jpg", options=""):
    bases = [
        word for each in zip(names, corners, strict=False) for word in ("--base", typed(*each))
    ]
    return sog(f"photo {image} --json {options}", *bases).json


def poses(found):
    return [ship[key] for ship in found["ships"] for key in ("x", "y", "heading")]


def test_touches_a_pixel_out_meet_the_goal_and_the_stated_error_holds():
    median, worst, covered = touched(60)
    assert (median <= 0.8, worst <= 2, covered >= 0.9) == (True, True, True)


def test_rougher_touches_widen_the_stated_error():
    assert touched(25, error=3)[2] >= 0.9


def test_the_first_ship_lies_at_the_origin_and_the_table_written_gives_the_same_ruling():
    found = photo(*CORNERS[:2], options="--out found.toml --png found.png")
    assert poses(found) == pytest.approx([0, 0, 0, 120, 0, 90], abs=0.05)
    again = Table("found.toml").shot("Ship 1", "Ship 2")
    assert (
        again.summary
        == found["shot"]["summary"]
        == "Ship 1 rakes Ship 2 from astern: draw 5 B (3, +2 for the rake)."
    )
    assert Image.open("found.png").width > 600


def test_the_fits_error_is_the_tolerance_of_the_close_call():
    near, far = (touches(PHONE, Footprint("", BASE, Pose(x, 300, 0))) for x in (300, 451.7))
    found = photo(near, far)
    assert 1 < found["shot"]["margin_mm"] < found["ships"][1]["error_mm"]
    assert found["shot"]["close_call"]


def test_in_a_game_the_first_keeps_her_pose_and_nothing_moves_until_applied():
    game = battle("Anson British frigate 1000,1000,90", "Brave French frigate 0,0,0")
    photo(*CORNERS[:2], names=("Anson", "Brave"))
    assert game.status().ships[1].x == 0
    photo(*CORNERS[:2], names=("Anson", "Brave"), options="--apply")
    assert poses(sog("status --json").json) == pytest.approx(
        [1000, 1000, 90, 1000, 880, 180], abs=0.05
    )


def test_poses_from_a_ship_with_none_say_nothing_of_the_wind():
    game = battle("Anson British frigate -", "Brave French frigate -", movement="table")
    photo(*CORNERS[:2], names=("Anson", "Brave"), options="--apply")
    assert poses(sog("status --json").json) == pytest.approx([0, 0, 0, 120, 0, 90], abs=0.05)
    for name in ("Anson", "Brave"):
        with pytest.raises(Refusal) as refused:
            game.table().wind(name)
        assert refused.value.code == "wind-unknown"


@pytest.mark.parametrize("anson", ["-", "500,500,123"])
def test_a_wind_line_turns_the_poses_to_the_games_wind(anson):
    game = battle(f"Anson British frigate {anson}", "Brave French frigate -", movement="table")
    game.next(to="planning", force=True)
    down_her_length = typed("", [PHONE.pixel(at) for at in (300 + 400j, 300 + 200j)])[1:]
    options = f"--apply --wind-line '{down_her_length}'"
    photo(*CORNERS[:2], names=("Anson", "Brave"), options=options)
    lying = game.table().wind().ships
    assert [ship.off_wind_deg for ship in lying] == pytest.approx([0, 90], abs=0.3)
    assert lying[0].attitude == "aback"


def test_a_photograph_leaves_out_a_ship_that_has_moved_since_her_pose():
    ships = ("Anson British frigate 300,300,0", "Bellona British heavy 352,300,0")
    game = battle(*ships, "Brave French frigate -", movement="table")
    assert not photo(*CORNERS[:2], names=("Anson", "Brave"))["shot"]["can_fire"]
    game.next(to="planning", force=True)
    found = photo(*CORNERS[:2], names=("Anson", "Brave"))
    assert (found["shot"]["can_fire"], found["left_out"]) == (True, ["Bellona"])


def test_the_mats_corners_give_true_places_though_the_bases_stand_above_it():
    phone = Phone(490 + 335j, 1000, 25, 0)
    mat = typed("", [phone.pixel(at) for at in (670j, 980 + 670j, 980, 0)])[1:]
    corners = touches(phone, Footprint("", BASE, Pose(880, 600, 30)))
    found = photo([None, *corners[1:]], names=["Defence"], options=f"--table starter --mat '{mat}'")
    assert poses(found) == pytest.approx([880, 600, 30], abs=0.2)


def test_with_three_ships_a_corner_may_be_skipped():
    found = photo([None, *CORNERS[0][1:]], CORNERS[1], [*CORNERS[2][:3], None])
    assert poses(found)[3:] == pytest.approx([120, 0, 90, 100, 120, 200], abs=0.1)


def test_two_ships_may_each_lack_a_corner():
    found = photo([None, *CORNERS[0][1:]], [*CORNERS[1][:3], None])
    assert poses(found)[3:] == pytest.approx([120, 0, 90], abs=0.5)


def test_a_cropped_picture_is_still_read():
    Image.new("L", (2900, 2200)).save("cropped.jpg")
    found = photo(*([at - 1100 - 800j for at in each] for each in CORNERS), image="cropped.jpg")
    assert poses(found)[3:] == pytest.approx([120, 0, 90, 100, 120, 200], abs=1)


def smaller(by):
    base = BASE.but(length=BASE.length - by.imag, width=BASE.width - by.real)
    return [touches(PHONE, Footprint("", base, pose)) for pose in POSES[:2]]


@pytest.mark.parametrize("source", ["estimated", "measured"])
def test_the_printed_cards_corners_are_noticed_and_the_error_covers_them(source):
    Path("kit.toml").write_text(f'[base.standard]\nsource = "{source}"\nlength = 80\nwidth = 40')
    found = photo(*smaller(3 + 3j), options="--kit kit.toml")
    assert 4 < found["ships"][1]["x"] - 120 < found["ships"][1]["error_mm"]
    assert any("printed card" in caution for caution in found["cautions"])


def test_a_ruler_in_the_picture_removes_the_doubt_in_the_bases_size():
    ruler = typed("", [PHONE.pixel(at) for at in (280 + 200j, 530 + 200j)])[1:]
    without, found = (photo(*smaller(1 + 2j), options=it) for it in ("", f"--ruler '{ruler}'"))
    assert 2.5 < without["ships"][1]["x"] - 120 < without["ships"][1]["error_mm"]
    assert abs(found["ships"][1]["x"] - 120) < 0.3 and found["ships"][1]["error_mm"] < 2
    assert any("about 78 by 39 mm" in caution for caution in found["cautions"])


def test_half_a_ruler_is_refused():
    ruler = typed("", [PHONE.pixel(at) for at in (280 + 200j, 405 + 200j)])[1:]
    message = photo(*CORNERS[:2], options=f"--ruler '{ruler}'")["error"]["message"]
    assert message.startswith("The ruler: those points are not 250 mm apart")


A, B, C, D = CORNERS[1]


@pytest.mark.parametrize("others", [1, 2])
@pytest.mark.parametrize(
    ("corners", "said"),
    [
        ([D, C, B, A], "wrong order"),
        ([A, C, B, D], "wrong order"),
        ([B, C, D, A], "no flat table"),
        ([A, B, C + (C - A) / 2, D], "no flat table"),
        ([A, (A + C) / 2, C, D], "in a line"),
        ([A, B, C, 4001], "off the image"),
        ([A, B, C], "four corners"),
    ],
)
def test_bad_corners_are_refused_with_the_base_at_fault(corners, said, others):
    message = photo(CORNERS[0], corners, *CORNERS[2 : others + 1])["error"]["message"]
    assert message.startswith("Ship 2 (frigate):") and said in message


def test_wild_touches_never_crash():
    rng = random.Random(1)
    for _ in range(10):
        phone, bases = dispute(rng, BASE)
        found = photo(*(touches(phone, base, rng, error=rng.choice([30, 90])) for base in bases))
        assert "error" in found or found["ships"][1]["error_mm"] > 2


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp", "a.heic"])
def test_a_photograph_is_read_upright(name):
    pillow_heif.register_heif_opener()
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (120, 64)).save(name, exif=exif.tobytes())
    assert "64 by 120" in photo([1, 70, 70 + 30j, 30j], image=name)["error"]["message"]


def test_what_is_no_image_or_too_large_is_refused_before_decoding(tmp_path):
    (tmp_path / "text.jpg").write_text("no")
    (tmp_path / "cut.jpg").write_bytes((tmp_path / "photo.jpg").read_bytes()[:900])
    Image.new("1", (9000, 8000)).save("huge.png")
    for name, said in (
        ("text.jpg", "not a whole image"),
        ("cut.jpg", "not a whole"),
        ("huge.png", "65 megapixels"),
    ):
        with pytest.raises(NotUnderstood, match=said):
            Table().photo(name, [typed("frigate", CORNERS[0])])
    assert "overwrite" in photo(*CORNERS, options="--png photo.jpg")["error"]["message"]
