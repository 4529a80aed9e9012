"""The fleets at a glance, and one ship's log box by box."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import Literal

from msgspec import field

from sog.columns import columns
from sog.errors import counted
from sog.kit.bases import SIDES, Side
from sog.kit.kit import Gunnery, ShipClass
from sog.language import listed
from sog.record import Record
from sog.referee.views.history import result_text, wind_text
from sog.rules.damage import tracks
from sog.rules.model.game import Game, Phase, Wind
from sog.rules.model.ship import Action, Box, Ship, State
from sog.wording.phrases import figure


class Score(Record):
    name: str
    ships: int
    fighting: int
    prizes: int
    strength: int
    """The percentage of the fleet's hull that is still fighting or to come, by burden."""


class ShipStatus(Record):
    name: str
    fleet: str
    ship_class: str = field(name="class")
    player: str
    captain: bool
    x: float | None
    y: float | None
    heading: float | None
    state: State
    sails: str
    hull_lost: int
    crew_lost: int
    gunnery: Gunnery
    veer: int
    fires: int
    leaks: int
    masts: int
    sail_hits: int
    rudder: int
    hull: tuple[Box, ...]
    actions: int
    musketry: int
    guns: dict[Side, str]
    held_by: tuple[str, ...]
    cards: tuple[str, ...]
    planned: tuple[Action, ...]
    under_way: tuple[Action, ...]
    used: tuple[Action, ...]
    incoming: tuple[str, ...]
    arrives: int
    prize_of: str | None
    printed: ShipClass

    @property
    def troubles(self) -> list[str]:
        counts = {"fire": self.fires, "leak": self.leaks, "broken mast": self.masts}
        found = [
            counted(n, thing) for thing, n in (counts | {"sail hit": self.sail_hits}).items() if n
        ]
        found += ["rudder damaged"] * bool(self.rudder)
        return found + [f"held by {listed(self.held_by)}"] * bool(self.held_by)

    @property
    def sailed_by(self) -> str:
        return "the captain" if self.captain else self.player * (self.player != self.fleet)

    @property
    def fate(self) -> str:
        if self.state == "waiting":
            return f"arrives on turn {self.arrives}"
        return self.state + (f", prize of {self.prize_of}" if self.prize_of else "")

    def row(self) -> tuple[str, ...]:
        if self.state != "fighting":
            return (f"  {self.name}", self.fate)
        hull, crew = len(self.printed.gunnery), len(self.printed.actions)
        return (
            f"  {self.name}",
            f"{hull - self.hull_lost}/{hull}",
            f"{crew - self.crew_lost}/{crew}",
            _gunnery(self.gunnery),
            *self.guns.values(),
            self.sails,
            self.sailed_by,
            ", ".join(self.troubles),
        )

    def sheet(self) -> list[str]:
        log = self.printed
        place = "" if self.x is None else f", at {self.x:g},{self.y:g},{self.heading:g}"
        facts = {
            "player": self.sailed_by,
            "sails": f"{self.sails}; veer {self.veer}; burden {log.burden}",
            "guns": ", ".join(f"{side} {guns}" for side, guns in self.guns.items()),
            "damage": ", ".join(self.troubles),
            "cards": " then ".join(self.cards),
            "actions": ", ".join(self.planned),
            "under way": ", ".join(self.under_way),
            "used up": ", ".join(self.used),
            "to land": ", ".join(self.incoming),
        }
        boxes = [("box", "gunnery", "hull", "muskets", "actions", "crew")]
        for n, (guns, muskets, actions) in enumerate(
            zip_longest(log.gunnery, log.musketry, log.actions)
        ):
            chits = " ".join(self.hull[n]) if n < len(self.hull) else ""
            hull = (_gunnery(guns), chits or "·") if guns else ("", "")
            crew = (str(muskets), str(actions), "lost" if n < self.crew_lost else "·")
            boxes.append((str(n + 1), *hull, *(("", "", "") if muskets is None else crew)))
        lines = (*columns(pair for pair in facts.items() if pair[1]), "", *columns(boxes, gap=3))
        head = f"{self.name}, {self.fleet} {self.ship_class}: {self.fate}{place}."
        return [head, *(f"  {line}".rstrip() for line in lines)]


class Status(Record):
    turn: int
    phase: Phase | Literal["over"]
    wind: Wind
    winner: str | None
    fleets: tuple[Score, ...]
    ships: tuple[ShipStatus, ...]

    def __str__(self) -> str:
        if len(self.ships) == 1:
            return "\n".join(self.ships[0].sheet())
        when = f"Turn {self.turn}, {self.phase}. Wind {wind_text(self.wind)}."
        if self.phase == "over":
            when = f"Over on turn {self.turn}: {result_text(self.winner)}."
        rows: list[tuple[str, ...]] = []
        for fleet in self.fleets:
            rows += [
                ("",),
                (fleet.name, "hull", "crew", "guns", "port", "starboard", "sails", "", ""),
            ]
            rows += [ship.row() for ship in self.ships if ship.fleet == fleet.name]
        return "\n".join([when, *score_lines(self.fleets), *columns(rows)])


def status_of(game: Game, only: Ship | None = None) -> Status:
    """`game` holds only the secrets that its viewer may see."""
    ships = tuple(ship_status(game, ship) for ship in ([only] if only else game.ships.values()))
    return Status(game.turn, phase_of(game), game.wind, game.winner, scores(game), ships)


def phase_of(game: Game) -> Phase | Literal["over"]:
    return "over" if game.over else game.phase


def scores(game: Game) -> tuple[Score, ...]:
    found = []
    for fleet in game.fleets:
        own = [ship for ship in game.ships_of(fleet) if not ship.no_show]
        whole = sum(len(ship.printed.gunnery) * ship.printed.burden for ship in own)
        left = sum(
            (len(ship.printed.gunnery) - tracks.hull_lost(ship, game.rules)) * ship.printed.burden
            for ship in own
            if ship.in_the_game
        )
        prizes = sum(ship.prize_of == fleet for ship in game.ships.values())
        fighting = sum(ship.fighting for ship in own)
        found.append(Score(fleet, len(own), fighting, prizes, round(100 * left / (whole or 1))))
    return tuple(found)


def score_lines(fleets: Iterable[Score]) -> tuple[str, ...]:
    return columns(
        (
            f"  {s.name}",
            f"{s.fighting} of {s.ships} fighting",
            counted(s.prizes, "prize"),
            f"{s.strength}% strength",
        )
        for s in fleets
    )


def ship_status(game: Game, ship: Ship) -> ShipStatus:
    secrets, pose = game.secrets_of(ship), ship.pose
    landing = ship.now.incoming if game.phase == "combat" and not game.over else ()
    return ShipStatus(
        name=ship.name,
        fleet=ship.fleet,
        ship_class=ship.ship_class,
        player=ship.player,
        captain=ship.captain,
        x=figure(pose.x) if pose else None,
        y=figure(pose.y) if pose else None,
        heading=figure(pose.heading) % 360 if pose else None,
        state=ship.state,
        sails=ship.sails,
        hull_lost=tracks.hull_lost(ship, game.rules),
        crew_lost=ship.crew_lost,
        gunnery=tracks.gunnery(ship, game.rules),
        veer=tracks.veer(ship),
        fires=ship.fires,
        leaks=ship.leaks,
        masts=ship.masts,
        sail_hits=ship.sail_hits,
        rudder=ship.rudder,
        hull=ship.hull,
        actions=tracks.action_limit(ship),
        musketry=tracks.musketry(ship),
        guns={
            side: secrets.charges.get(side, "hidden")
            if ship.guns[side] == "loaded"
            else ship.guns[side]
            for side in SIDES
        },
        held_by=tuple(game.held_by(ship)),
        cards=tuple(str(laid.card) for laid in secrets.to_sail),
        planned=ship.now.actions or secrets.actions,
        under_way=tuple(ship.under_way),
        used=ship.used,
        incoming=tuple(face for broadside in landing for face in broadside.chits),
        arrives=ship.arrives,
        prize_of=ship.prize_of,
        printed=ship.printed,
    )


def _gunnery(figures: Gunnery) -> str:
    return "/".join(map(str, figures))
