"""Who still has to do what."""

from typing import Literal

from sog.columns import columns
from sog.errors import counted
from sog.kit.bases import Side
from sog.language import listed
from sog.record import Record
from sog.referee.views.status import phase_of
from sog.rules import legal
from sog.rules.legal import Choices
from sog.rules.model.game import Game, Phase
from sog.rules.model.scenario import Ammo
from sog.rules.model.ship import Action, Ship
from sog.rules.optional.boarding import must_name
from sog.rules.phases.planning import lacks_cards
from sog.wording.phrases import chits_text

_NOTHING_TO_DO: dict[Phase, str] = {
    "planning": "All have planned. `next` goes on.",
    "actions": "`next` carries them out.",
    "movement": "`next` sails the cards.",
    "combat": "Nobody has a shot to take. `next` ends the phase.",
    "reload": "Nothing to choose. `next` ends the turn.",
}
_TO_DO: dict[Phase, str] = {
    "planning": "Use `plan`, then `next`.",
    "actions": "Use `board`, then `next`.",
    "movement": "`tack` chooses another red card; `next` sails the cards.",
    "combat": "Use `fire` and `muskets`; `next` lands the chits.",
    "reload": "`load` chooses; `next` loads ball in the rest.",
}


class Task(Record):
    """What one ship is still to do, and all that she may."""

    name: str
    player: str
    captain: bool
    wants: str
    required: bool
    planned: bool
    cards: tuple[str, ...]
    actions: tuple[Action, ...]
    targets: tuple[str, ...]
    muskets: tuple[str, ...]
    load: tuple[Side, ...]
    ammunition: tuple[Ammo, ...]
    fleet: str

    @property
    def heading(self) -> str:
        return self.name if self.player == self.fleet else f"{self.name} ({self.player})"


class Todo(Record):
    turn: int
    phase: Phase | Literal["over"]
    summary: str
    ships: tuple[Task, ...]

    def lines(self, most: int | None = None) -> tuple[str, ...]:
        rows = columns((task.heading, task.wants) for task in self.ships[:most])
        if rest := len(self.ships) - len(rows):
            rows += (f"and {rest} more: `todo` lists them",)
        return (self.summary, *(f"  {row}" for row in rows))

    def __str__(self) -> str:
        return "\n".join(self.lines())


def todo_of(game: Game, *, everyone: bool = False) -> Todo:
    """For the ships whose secrets `game` holds: those with something to do, or `everyone`."""
    if game.over:
        return Todo(game.turn, "over", "The game is over. `status` and `log` tell how.", ())
    ships = [game.ships[name] for name in game.secrets]
    tasks = [_task(game, game.ships[each.ship], each) for each in legal.choices(game, ships)]
    pending = [task for task in tasks if task.wants]
    advice = (_TO_DO if pending else _NOTHING_TO_DO)[game.phase]
    if game.rules.movement == "table" and game.phase == "movement":
        advice = "Move the models. `contact A B --collided` records a collision; then `next`."
    elif game.rules.movement == "table" and game.phase == "planning" and not pending:
        advice = "When the cards are laid, `next` goes on."
    if not pending and any(task.captain for task in tasks):
        advice = "`next` gives the captain's orders, and goes on."
    summary = f"Turn {game.turn}, {game.phase}. {advice}"
    return Todo(game.turn, phase_of(game), summary, tuple(tasks if everyone else pending))


def _task(game: Game, ship: Ship, may: Choices) -> Task:
    cards = [choice.card for choice in may.cards if not choice.why_not]
    holds_up = lacks_cards(game, ship) if game.phase == "planning" else must_name(ship, may.boards)
    return Task(
        name=ship.name,
        player=ship.player,
        captain=ship.captain,
        wants="" if ship.captain else "; ".join(_wants(game, ship, may)),
        required=holds_up and not ship.captain,
        planned=game.secrets_of(ship).planned,
        cards=tuple(map(str, cards or may.tacks)),
        actions=tuple(choice.action for choice in may.actions if not choice.why_not),
        targets=may.boards or tuple(dict.fromkeys(choice.target for choice in may.shots)),
        muskets=may.muskets,
        load=may.sides_to_load,
        ammunition=may.ammunition,
        fleet=ship.fleet,
    )


def _wants(game: Game, ship: Ship, may: Choices) -> list[str]:
    secrets, wants = game.secrets_of(ship), []
    if game.phase == "planning" and lacks_cards(game, ship):
        cards = [choice.card for choice in may.cards if not choice.why_not]
        wants.append(f"{counted(may.cards_wanted, 'card')} from {cards[0]} to {cards[-1]}")
    if may.action_limit and not secrets.planned:
        wants.append(f"up to {counted(may.action_limit, 'action')}")
    if must_name(ship, may.boards):
        wants.append(f"boards {listed(may.boards, 'or')}")
    if may.tacks:
        wants.append(f"aback: sails {secrets.tack or may.tacks[0]}, of {listed(may.tacks)}")
    if game.rules.movement == "table":
        wants += [f"may fire {listed(may.sides_ready)}"] * bool(may.sides_ready)
        wants += ["muskets"] * bool(may.muskets and game.rules.at_least("advanced"))
    else:
        first = {(each.shot.side, each.target): each.shot for each in reversed(may.shots)}
        for (side, target), shot in reversed(first.items()):
            rake = f", {shot.rake} rake" if shot.rake else ""
            wants.append(f"{side} at {target} ({chits_text(shot.chits)}{rake})")
        wants += [f"muskets at {listed(may.muskets, 'or')}"] * bool(may.muskets)
    if sides := [side for side in may.sides_to_load if side not in secrets.loads]:
        wants += [f"loads {listed(sides)}: {listed(may.ammunition, 'or')}"] * (
            len(may.ammunition) > 1
        )
    return wants
