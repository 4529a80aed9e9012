"""How many chits, and which came out of the bag?"""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from sog.columns import columns
from sog.errors import counted
from sog.kit.chits import BagName, chit
from sog.referee.rulings.answers import ChitsRuling, DrawRuling, Ruled, Ruling
from sog.rules.engine.bags import handful
from sog.rules.engine.chance import Draw, Seeded
from sog.rules.gunnery.broadside import Step
from sog.rules.model.game import Game
from sog.wording.phrases import sum_text

if TYPE_CHECKING:
    from sog.picture.scene import Scene


def rule_on_chits(steps: Sequence[Step]) -> Ruled[ChitsRuling]:
    total = steps[-1].chits
    ruling = ChitsRuling(
        chits=total,
        steps=tuple(steps),
        summary=f"Draw {counted(total, 'chit')}{sum_text(steps)}.",
        evidence=columns((step.step, str(step.chits)) for step in steps),
    )
    return Ruled(ruling, lambda: _scene([str(n + 1) for n in range(total)], ruling))


def rule_on_draw(game: Game, bag: BagName, count: int, seed: int) -> Ruled[DrawRuling]:
    one_set = game.kit.bags[bag]
    draw = Draw(game.turn, bag, "the referee", 0, count, "a draw")
    drawn, _, refills = handful(Seeded(seed), draw, one_set.contents(game.rules.sets), one_set)
    symbols = Counter(symbol for face in drawn for symbol in chit(face).symbols)
    points = counted(sum(chit(face).points for face in drawn), "point")
    ruling = DrawRuling(
        bag=bag,
        drawn=drawn,
        summary=f"From bag {bag}: {', '.join(drawn) or 'nothing'}.",
        evidence=(", ".join([points, *(f"{n} {symbol}" for symbol, n in symbols.items())]),),
        cautions=("The bag ran out, and was refilled (rule 6.11).",) * bool(refills),
        estimated=game.kit.estimated(f"bag.{bag}"),
    )
    caption = f"{counted(count, 'chit')} from bag {bag}: {ruling.evidence[0]}."
    return Ruled(ruling, lambda: _scene(drawn, ruling).but(caption=caption))


def _scene(faces: Sequence[str], ruling: Ruling) -> "Scene":
    from sog.picture.counters import counters

    return counters(faces, ruling.summary, ruling.notes)
