"""A saved game: give it orders, look at it, undo."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Self

from sog.files.scenarios import find_kit, read_scenario, with_switches
from sog.journal.journal import Journal
from sog.referee.open_game import OpenGame, carry_out, viewer_of
from sog.referee.orders import arrivals
from sog.referee.orders import reading as forms
from sog.referee.orders.reading import Words
from sog.referee.orders.reply import FireReply, Reply, fire_reply, forfeits_in, reply
from sog.referee.rulings.answers import PhotoRuling
from sog.referee.saved.kind import SAILS_OF_GLORY, Setup, setup_of, with_kit
from sog.referee.table import File, Table, adjusted
from sog.referee.typed_ships import ship_named
from sog.referee.views.history import History, headline, history_of
from sog.referee.views.status import Status, status_of
from sog.referee.views.todo import Todo, todo_of
from sog.rules.engine.chance import Seeded
from sog.rules.engine.play import Play
from sog.rules.model.game import Game
from sog.rules.orders.records import Order, UseKit
from sog.seeds import seed_or_new

if TYPE_CHECKING:
    from sog.referee.outputs.battle_report import Written


class Battle(OpenGame):
    """A game in its `.sog` file, which is written at every order.

    `force` overrules a rule's refusal. `drawn` is what came out of the real bags.
    `fleet` shows only what that fleet may see.
    """

    cautions: tuple[str, ...] = ()
    """For a game just begun, what its scenario held that was not read."""

    @classmethod
    def new(
        cls,
        scenario: File,
        path: File,
        *,
        seed: int | None = None,
        kit: File | None = None,
        rules: Mapping[str, object] | None = None,
        wind: float | str | None = None,
    ) -> Self:
        """Start a scenario. An existing file is never overwritten."""
        written, merged, cautions = read_scenario(scenario, kit)
        written = written.but(rules=with_switches(written.rules, rules or {}))
        battle = cls._begin(setup_of(written, merged, wind, str(scenario)), path, seed)
        battle.cautions = cautions
        return battle

    @classmethod
    def _begin(cls, setup: Setup, path: File, seed: int | None) -> Self:
        Journal.create(Path(path), SAILS_OF_GLORY, setup, seed_or_new(seed))
        return cls(path)

    def status(self, ship: str | None = None, *, fleet: str | None = None) -> Status:
        game = self._seen_by(fleet)
        return status_of(game, None if ship is None else ship_named(game, ship))

    def todo(self, *, fleet: str | None = None, everyone: bool = False) -> Todo:
        return todo_of(self._seen_by(fleet), everyone=everyone)

    def log(self, *, fleet: str | None = None) -> History:
        return history_of(self._journal.entries(), viewer_of(self._journal.state(), fleet))

    def table(
        self,
        *,
        fleet: str | None = None,
        kit: File | None = None,
        rules: Mapping[str, object] | None = None,
        tolerance: str | None = None,
        wind: float | str | None = None,
    ) -> Table:
        """The table as it now stands, for rulings."""
        game = self._seen_by(fleet)
        game = game if kit is None else with_kit(game, find_kit(kit))
        return Table._of(adjusted(game, rules, tolerance, wind), kit)

    def plan(
        self, ship: str, *cards: str | int, do: Words = (), force: bool = False, drawn: Words = ()
    ) -> Reply:
        return self._order(lambda game: forms.plan(game, ship, cards, do), force, drawn)

    def board(self, ship: str, target: str, *, force: bool = False, drawn: Words = ()) -> Reply:
        return self._order(lambda game: forms.board(game, ship, target), force, drawn)

    def tack(self, ship: str, card: str | int, *, force: bool = False, drawn: Words = ()) -> Reply:
        return self._order(lambda game: forms.tack(game, ship, card), force, drawn)

    def fire(
        self,
        ship: str,
        target: str,
        *,
        arc: str | None = None,
        rake: bool = True,
        ammo: str | None = None,
        high: bool = False,
        called: str | None = None,
        chits: int | str | None = None,
        force: bool = False,
        drawn: Words = (),
    ) -> FireReply:
        def form(game: Game) -> Order:
            return forms.fire(
                game,
                ship,
                target,
                arc=arc,
                rake=rake,
                ammo=ammo,
                high=high,
                called=called,
                chits=chits,
            )

        return fire_reply(*self._give(form, force, drawn))

    def muskets(
        self,
        ship: str,
        target: str,
        *,
        chits: int | str | None = None,
        force: bool = False,
        drawn: Words = (),
    ) -> Reply:
        return self._order(lambda game: forms.muskets(game, ship, target, chits), force, drawn)

    def load(
        self, ship: str, side: str, ammo: str, *, force: bool = False, drawn: Words = ()
    ) -> Reply:
        return self._order(lambda game: forms.load(game, ship, side, ammo), force, drawn)

    def next(
        self, *, to: str | None = None, first: Words = (), force: bool = False, drawn: Words = ()
    ) -> Reply:
        return self._order(lambda game: forms.next_phase(game, to, first), force, drawn)

    def forfeits(
        self, *, to: str | None = None, first: Words = (), force: bool = False
    ) -> list[str]:
        """What `next` would give up: fire planned and not given, and ships that sail off."""
        game = self._journal.state()
        rehearsal = Play(game, Seeded(0), force=force)
        carry_out(rehearsal, forms.next_phase(game, to, first))
        return forfeits_in(game, rehearsal.events)

    def place(
        self,
        ship: str,
        pose: str,
        *,
        origin: str | None = None,
        force: bool = False,
        drawn: Words = (),
    ) -> Reply:
        return self._order(lambda game: forms.place(game, ship, pose, origin), force, drawn)

    def hit(self, ship: str, chits: Words, *, force: bool = False, drawn: Words = ()) -> Reply:
        return self._order(lambda game: forms.hit(game, ship, chits), force, drawn)

    def contact(
        self,
        one: str,
        other: str,
        *,
        collided: bool = False,
        parted: bool = False,
        force: bool = False,
        drawn: Words = (),
    ) -> Reply:
        return self._order(
            lambda game: forms.contact(game, one, other, collided, parted), force, drawn
        )

    def set(
        self,
        ship: str | None,
        figures: Mapping[str, object],
        *,
        force: bool = False,
        drawn: Words = (),
    ) -> Reply:
        """Correct figures on a ship's log or, with no ship, the `wind` and its `strength`."""
        return self._order(lambda game: forms.correction(game, ship, figures), force, drawn)

    def use_kit(self, kit: File, *, force: bool = False, drawn: Words = ()) -> Reply:
        """Play on with other measurements."""
        order = UseKit(find_kit(kit))
        return self._order(lambda _: order, force, drawn)

    def place_from(self, photo: PhotoRuling, *, force: bool = False, drawn: Words = ()) -> Reply:
        """Put every ship where a photograph found her, as one order."""
        found = {
            ship.name: (ship.pose, ship.doubt) for ship in photo.ships if ship.name != photo.anchor
        }
        return self._order(lambda game: forms.place_all(game, found), force, drawn)

    def join(
        self,
        name: File,
        ship: str | None = None,
        *,
        fleet: str | None = None,
        player: str | None = None,
        arrives: int | str | None = None,
        force: bool = False,
        drawn: Words = (),
    ) -> Reply:
        """A new ship, as `CLASS` or `CLASS@POSE`; or, with only a file's name, every ship in it."""
        cautions: list[str] = []
        form = arrivals.joining(
            name, ship, fleet=fleet, player=player, arrives=arrives, caution=cautions.append
        )
        joined = self._order(form, force, drawn)
        return joined.but(cautions=tuple(cautions))

    def arrives(
        self, ship: str, turn: int | str, *, force: bool = False, drawn: Words = ()
    ) -> Reply:
        return self._order(lambda game: arrivals.arrive(game, ship, turn), force, drawn)

    def withdraw(
        self, *ships: str, fleet: str | None = None, force: bool = False, drawn: Words = ()
    ) -> Reply:
        return self._order(lambda game: arrivals.withdraw(game, ships, fleet), force, drawn)

    def assign(
        self,
        *ships: str,
        fleet: str | None = None,
        player: str | None = None,
        captain: bool | None = None,
        force: bool = False,
        drawn: Words = (),
    ) -> Reply:
        """Hand ships to a player or to the captain. `captain=False` takes them back."""
        return self._order(
            lambda game: arrivals.assign(game, ships, fleet, player, captain), force, drawn
        )

    def shift(
        self,
        east: float | str = 0,
        north: float | str = 0,
        *,
        force: bool = False,
        drawn: Words = (),
    ) -> Reply:
        return self._order(lambda _: arrivals.shift(east, north), force, drawn)

    def auto(
        self,
        *ships: str,
        fleet: str | None = None,
        turns: int | None = None,
        progress: Callable[[], object] | None = None,
        force: bool = False,
        drawn: Words = (),
    ) -> Reply:
        """The captain gives this phase's outstanding orders or, with `turns`, plays on."""
        from sog.referee.orders.auto import Watch

        watch = Watch(self, ships, fleet, force, drawn)
        return watch.one_phase() if turns is None else watch.play_on(turns, progress)

    def report(
        self,
        html: File,
        *,
        gif: File | None = None,
        csv: File | None = None,
        progress: Callable[[], object] | None = None,
    ) -> "Written":
        """Write the battle's story as one page. It holds no secrets."""
        from sog.referee.outputs.battle_report import write

        return write(self._journal, html, gif, csv, progress)

    def end(self, winner: str | None = None, *, force: bool = False, drawn: Words = ()) -> Reply:
        return self._order(lambda game: forms.end(game, winner), force, drawn)

    def undo(self) -> Reply:
        game, undone = self._journal.undo(self._sender)
        return reply(game, (), [f"Undone: {headline(undone)}"])

    def redo(self) -> Reply:
        game, redone = self._journal.redo(self._sender)
        return reply(game, (), [f"Redone: {headline(redone)}"])
