"""Keeping every seat up with the game: a page asks what has changed, and waits for it."""

import asyncio
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import cast

from msgspec import Raw, field

from sog.record import Record
from sog.referee.seats.languages import Language
from sog.referee.seats.links import Seat
from sog.referee.seats.served_game import ServedGame
from sog.referee.seats.views import Section

_LOOK_EVERY = 0.2
"""Seconds between looks at the file, for orders given on the command line."""
LONGEST_WAIT = 8.0
"""A page that has heard nothing for longer than this knows that it is cut off."""


class Fresh(Record):
    """A section that a page lacks."""

    tag: str
    content: Raw = field(name="is")


class Live:
    def __init__(self, served: ServedGame) -> None:
        self._served, self._told = served, served.now
        self._kit_told = served.own_kit.stamp()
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
        now, kit = self._served.now, self._served.own_kit.stamp()
        if now is not self._told or kit != self._kit_told:
            self._told, self._kit_told = now, kit
            self._changed.set()
            self._changed = asyncio.Event()

    async def news(
        self, seat: Callable[[], Seat], language: Language, have: Collection[str]
    ) -> dict[str, Fresh]:
        """The sections that the page lacks. The seat is found afresh: its link may be replaced."""
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_WAIT):
                while not self._closing:
                    changed = self._changed
                    news = cast(Mapping[str, Section[object]], self._served.news(seat(), language))
                    lacking = {
                        name: Fresh(section.tag, Raw(section.json))
                        for name, section in news.items()
                        if f"{name}.{section.tag}" not in have
                    }
                    if lacking:
                        return lacking
                    await changed.wait()
        return {}
