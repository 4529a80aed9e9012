"""Poses from photographs: how near, and how soon."""

import json
import random
import resource
import subprocess
from statistics import median

from tests.bench.commands import FLOOR, seconds, sog
from tests.photo.rough import figures, made_up, on_chessboards, rough_touches, roughly
from tests.photo.trials import marked_fleet, marker_errors, touched


def tell(what, outcomes):
    told = ", ".join(f"{name} {value:.2f}" for name, value in figures(outcomes).items())
    print(f"photo: {what}, {len(outcomes)}: {told}")


def two_taps(folder):
    """Seconds of CPU for the whole command, on a 12-megapixel frame."""
    jpeg, truth = made_up(1, size=(4032, 3024), rim=1)
    (folder / "taps.jpg").write_bytes(jpeg)
    taps = rough_touches(truth, random.Random(1), swipe=False)
    command = sog(
        "photo taps.jpg" + "".join(f" --base frigate@{at.real:.0f},{at.imag:.0f}" for (at,) in taps)
    )

    def cpu(command):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        seconds(command, folder)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    taken, floor = map(median, zip(*((cpu(command), cpu(FLOOR)) for _ in range(9)), strict=True))
    print(f"photo: two taps, {taken:.2f} s of CPU (goal 0.5); ratio {taken / floor:.1f}")


def report(folder):
    folder /= "photos"  # Away from the other benchmarks' games.
    folder.mkdir()
    two_taps(folder)
    tell("real corners", on_chessboards(wide=False))
    tell("real corners, one hidden on each ship", on_chessboards(wide=False, hidden=2))
    tell("real corners, a wide lens", on_chessboards(wide=True))
    for swipe, touch in enumerate(("a tap", "a swipe")):
        tell(touch, [roughly(seed, swipe) for seed in range(1000, 1060)])
    tell("a tap, alongside", [roughly(seed, alongside=True) for seed in range(2000, 2030)])
    middling, worst, covered = touched(500)
    print(f"photo: corners, median {middling:.2f} mm, 95% {worst:.2f} mm; covered {covered:.1%}")
    command = sog("photo fleet.jpg --table fleet.toml")
    for slant in (0, 20, 35):
        poses = marked_fleet(folder, slant)
        ships = json.loads(subprocess.check_output(command, cwd=folder))["ships"]
        mm, degrees = marker_errors(poses, ships)
        taken, floor = (min(seconds(each, folder) for _ in range(5)) for each in (command, FLOOR))
        print(
            f"photo: markers at {slant}°, {len(ships)} of 60, within {mm:.2f} mm and "
            f"{degrees:.2f}°; ratio {taken / floor:.1f} ({taken * 1000:.0f} ms)"
        )
