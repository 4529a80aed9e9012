"""Big tables to measure on."""

import cmath
import tomllib

import tomlkit

from sog.geometry.pose import xy
from tests.support import CASES


def _written(path, ships, **rest):
    path.write_text(tomlkit.dumps({**rest, "ship": ships}), encoding="utf-8")
    return path


def _ship(n, x, y, heading=0, **more):
    return {"name": f"S{n}", "fleet": "AB"[n % 2], "x": x, "y": y, "heading": heading} | more


def melee(folder, copies):
    """The cases' melee of 60, tiled four across, and so as densely placed."""
    one = tomllib.loads((CASES / "melee.toml").read_text(encoding="utf-8"))["ship"]
    wide, high = (max(s[axis] for s in one) - min(s[axis] for s in one) + 90 for axis in "xy")
    ships = [
        ship
        | {
            "name": f"{ship['name']}-{n}",
            "x": ship["x"] + n % 4 * wide,
            "y": ship["y"] + n // 4 * high,
        }
        for n in range(copies)
        for ship in one
    ]
    return _written(folder / "melee.toml", ships, table={"wind": 270})


def column(folder, count=60):
    """Line ahead, 5 mm apart, behind a leader who has struck her sails. The rearmost is first."""
    ships = [_ship(n, 500, 100 + 85 * n, fleet="A", **{"class": "heavy"}) for n in range(count)]
    ships[-1] |= {"sails": "struck", "fleet": "B"}
    return _written(folder / "column.toml", ships, table={"wind": 270})


def cruise(folder):
    """Sixty ships that will still be afloat at turn 100, as the fleets are far apart."""
    ships = [_ship(n, n % 2 * 90_000 + n // 12 * 300, n // 2 % 6 * 300) for n in range(60)]
    return _written(folder / "cruise.toml", ships, table={"wind": 0})


def flush(folder, count=1000):
    """Forty abreast, each base against its neighbours'."""
    ships = [_ship(n, 100 + n % 40 * 40, 100 + n // 40 * 80) for n in range(count)]
    return _written(folder / "flush.toml", ships, table={"wind": 270})


def archipelago(folder, count=1000):
    """Forty abreast, 130 mm apart, with a jagged island of 200 corners to every twenty ships."""
    ships = [_ship(n, n % 40 * 130, n // 40 * 130, n * 37 % 360) for n in range(count)]
    middles = [complex(n % 10 * 520 + 195, n // 10 * 650 + 195) for n in range(count // 20)]
    shore = [cmath.rect(40 + n % 2 * 4, n * cmath.tau / 200) for n in range(200)]
    islands = [
        {"name": f"I{n}", "outline": [xy(middle + corner) for corner in shore]}
        for n, middle in enumerate(middles)
    ]
    return _written(folder / "archipelago.toml", ships, table={"wind": 270}, island=islands)
