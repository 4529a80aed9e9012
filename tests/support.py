"""What the tests share: the cases' kit, and the command line run in-process."""

import contextlib
import io
import json
import shlex
from pathlib import Path
from typing import NamedTuple

from sog import Battle
from sog.cli.root import run
from sog.files.kits import read_kit
from sog.geometry.pose import Pose
from sog.geometry.shapes import Footprint

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
KIT_FILE = CASES / "kit.toml"
KIT = read_kit(KIT_FILE)


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def sog(line, *more):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        status = run([*shlex.split(line), *map(str, more)])
    return Result(status, out.getvalue(), err.getvalue())


def base(x, y, heading=0, name="ship", kind="plain"):
    """An 80 × 40 mm base, whose centre dots are 8 mm out from its middle."""
    return Footprint(name, KIT.bases[kind], Pose(x, y, heading))


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def scenario(*ships, **rules):
    """Ships as `NAME FLEET CLASS X,Y,HEADING` or `… -`, on a 2 m table with a west wind."""
    lines = [
        f"kit = {json.dumps(str(KIT_FILE))}",
        "table = {width = 2000, height = 2000, wind = 270}",
    ]
    lines += [f"rules.{name} = {json.dumps(value)}" for name, value in rules.items()]
    for ship in ships or ("Anson British heavy 300,300,0", "Brave French heavy 400,300,0"):
        name, fleet, kind, pose = ship.split()
        lines += ["[[ship]]", f'name = "{name}"', f'fleet = "{fleet}"', f'class = "{kind}"']
        if pose != "-":
            x, y, heading = pose.split(",")
            lines += [f"x = {x}", f"y = {y}", f"heading = {heading}"]
    return write("scenario.toml", "\n".join(lines))


def battle(*ships, file="game.sog", seed=1, **rules):
    """By default Anson and Brave lie side by side, 100 mm apart."""
    return Battle.new(scenario(*ships, **rules), file, seed=seed)
