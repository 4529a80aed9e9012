"""Keeping every seat up with the game: a page asks what has changed, and waits for it."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress

from msgspec import Raw

from sog.referee.seats.links import Seat
from sog.referee.seats.served_game import ServedGame

_LOOK_EVERY = 0.2
"""Seconds between looks at the file, for orders given on the command line."""
LONGEST_WAIT = 8.0
"""A page that has heard nothing for longer than this knows that it is cut off."""


class Live:
    def __init__(self, served: ServedGame) -> None:
        self._served, self._told = served, served.now
        self._changed = asyncio.Event()
        self._closing = False

    async def watch(self, stopping: Callable[[], bool]) -> None:
        while not stopping():
            await asyncio.sleep(_LOOK_EVERY)
            await asyncio.to_thread(self._served.refresh)
            self.announce()
        self._closing = True
        self._changed.set()

    def announce(self) -> None:
        if self._served.now is not self._told:
            self._told, changed, self._changed = self._served.now, self._changed, asyncio.Event()
            changed.set()

    async def news(self, seat: Callable[[], Seat], have: Collection[str]) -> dict[str, object]:
        """The parts that the page lacks. The seat is found afresh, as its link may be replaced."""
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_WAIT):
                while not self._closing:
                    changed, parts = self._changed, self._served.parts(seat()).items()
                    if new := {name: p for name, p in parts if f"{name}.{p.tag}" not in have}:
                        return {name: {"tag": p.tag, "is": Raw(p.json)} for name, p in new.items()}
                    await changed.wait()
        return {}
