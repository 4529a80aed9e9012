"""Rules 2.5, 2.9 and 6.2: the ruler's bands, and how many chits a broadside deals."""

from typing import Literal

from sog.geometry.pose import HAIR
from sog.geometry.sight import End
from sog.kit.chits import BagName
from sog.record import Record
from sog.rules.model.game import Game
from sog.rules.model.scenario import AMMO, Ammo
from sog.rules.model.switches import Rules
from sog.rules.optional import continuous_fire, double_shot, first_broadside


class Step(Record):
    """The count of chits after one step of rule 6.2."""

    step: Literal["gunnery", "rake", "first broadside", "continuous fire"]
    chits: int


def bands(game: Game, ammo: Ammo) -> dict[BagName, float]:
    """Where each band of this ammunition ends, nearest first."""
    ruler = game.kit.ruler
    match ammo:
        case "ball":
            return {"B": ruler.b, "A": ruler.a}
        case "chain":
            return {"C": ruler.chain}
        case "grape":
            return {"D": ruler.grape}
        case "double":
            return {"B": double_shot.reach(game)}


def bags_for(ammo: Ammo, band: BagName) -> tuple[BagName, ...]:
    return double_shot.BAGS if ammo == "double" else (band,)


def ammunition(rules: Rules) -> tuple[Ammo, ...]:
    """What a side may be loaded with at this table."""
    if not rules.at_least("standard"):
        return ("ball",)
    return tuple(ammo for ammo in AMMO if ammo != "double" or rules.has("double_shot"))


def require_ammo(rules: Rules, ammo: str) -> None:
    if ammo == "double":
        rules.require("double_shot")
    elif ammo in ("chain", "grape"):
        rules.require_level("standard", f"{ammo} shot")


def in_musket_range(game: Game, gap: float) -> bool:
    return gap <= game.kit.ruler.musketry + HAIR


def rake_bonus(chits: int, end: End, rules: Rules) -> int:
    """One more chit for every three at the bow, or every two at the stern."""
    every = 3 if end == "bow" else 2
    return -(-chits // every) if rules.rake_rounding == "up" else chits // every


def count_chits(
    gunnery: int,
    rules: Rules,
    *,
    rake: End | None = None,
    first: bool = False,
    continuous: bool = False,
    untrained: bool = False,
) -> tuple[Step, ...]:
    """Each step works on the result of the last."""
    steps = [Step("gunnery", gunnery)]
    if rake:
        steps.append(Step("rake", gunnery + rake_bonus(gunnery, rake, rules)))
    if first:
        steps.append(Step("first broadside", first_broadside.with_bonus(steps[-1].chits)))
    if continuous:
        chits = continuous_fire.share(steps[-1].chits, untrained=untrained)
        steps.append(Step("continuous fire", chits))
    return tuple(steps)
