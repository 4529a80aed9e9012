"""The routes. A seat is known only by the key in its link."""

import asyncio
import io
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

import segno
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from sog.errors import NotUnderstood, SogError
from sog.language import speaking, tr
from sog.picture.pen import FONT
from sog.referee.seats.calls import Caller, call_for
from sog.referee.seats.links import Seat
from sog.referee.seats.served_game import ServedGame
from sog.web import http
from sog.web.live import Live
from sog.web.uploads import Uploads

PAGE = Path(__file__).with_name("page")

Handler = Callable[[Request], Awaitable[Response]]


class Site:
    def __init__(self, served: ServedGame, origin: str) -> None:
        self.served, self.live, self._origin = served, Live(served), origin
        self._uploads = Uploads()

    def links(self) -> dict[Seat, str]:
        return {seat: self._link_to(key) for seat, key in self.served.now.links.keys().items()}

    def _link_to(self, key: str) -> str:
        return f"{self._origin}/seat/{key}/"

    def app(self) -> ASGIApp:
        routes = [
            Route("/", self._for_a_seat(self._page)),
            Route("/static/chart.ttf", lambda _: FileResponse(FONT)),
            Mount("/static", StaticFiles(directory=PAGE)),
            Route("/seat/{key}/", self._for_a_seat(self._page)),
            Route("/seat/{key}/news", self._for_a_seat(self._news)),
            Route("/seat/{key}/qr", self._for_a_seat(self._qr)),
            Route("/seat/{key}/report", self._for_a_seat(self._report)),
            Route("/seat/{key}/{call}", self._for_a_seat(self._call), methods=["POST"]),
        ]
        return http.guarded(Starlette(routes=routes))

    def _for_a_seat(self, handler: Handler) -> Handler:
        async def handle(request: Request) -> Response:
            # Another server may have replaced this link since the last look at the file.
            await asyncio.to_thread(self.served.refresh)
            with speaking(http.language_of(request, self.served.languages).translations):
                try:
                    return await handler(request)
                except SogError as fault:
                    return http.failure(fault)

        return handle

    def _seat(self, request: Request) -> Seat:
        if seat := self.served.now.links.seat(request.path_params["key"]):
            return seat
        raise _no_seat()

    async def _page(self, request: Request) -> Response:
        if self.served.now.links.seat(request.path_params.get("key", "")):
            return FileResponse(PAGE / "index.html")
        return PlainTextResponse(_no_seat().text, 404)

    async def _news(self, request: Request) -> Response:
        have = request.query_params.get("have", "").split(",")
        language = http.language_of(request, self.served.languages)
        return http.answer(await self.live.news(lambda: self._seat(request), language, have))

    async def _call(self, request: Request) -> Response:
        seat = self._seat(request)
        call = call_for(seat, request.path_params["call"])
        respond = partial(call.respond, Caller(self.served, seat, self._link_to))
        if call.request is bytes:
            result = await self._uploads.answer(request, respond)
        else:
            body = http.decoded(await http.raw_body(request), call.request)
            run = self._uploads.in_turn if call.heavy else asyncio.to_thread
            result = await run(partial(respond, body))
        # Answer the sender before turning to the seats that are waiting for news.
        asyncio.get_running_loop().call_later(0.005, self.live.announce)
        if isinstance(result, bytes):
            return Response(result, media_type=call.media_type)
        return http.answer(result)

    async def _qr(self, request: Request) -> Response:
        self._seat(request).require_referee()
        if not (seat := self.served.now.links.seat(request.query_params.get("key", ""))):
            raise _no_seat()
        picture = io.BytesIO()
        segno.make_qr(self.links()[seat]).save(picture, kind="svg", scale=8, light="white")
        return Response(picture.getvalue(), media_type="image/svg+xml")

    async def _report(self, request: Request) -> Response:
        self._seat(request).require_referee()
        as_a_file = {"content-disposition": 'attachment; filename="report.html"'}
        return HTMLResponse(await asyncio.to_thread(self.served.report), headers=as_a_file)


def _no_seat() -> NotUnderstood:
    text = tr("This is not a link to the game, or it has been replaced. Ask the referee for yours.")
    return NotUnderstood(text, "no-seat")
