"""The routes. A seat is known only by the key in its link."""

import asyncio
import io
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, NamedTuple

import segno
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from sog.errors import NotUnderstood, SogError
from sog.photo import images
from sog.picture.pen import FONT
from sog.record import Record
from sog.referee.measuring.touched import BaseOrCard, Touched, prompts
from sog.referee.rulings.rule_sheet import rule_sheet
from sog.referee.seats import photographs, queries
from sog.referee.seats.links import Seat
from sog.referee.seats.photographs import Photograph
from sog.referee.seats.queries import Query
from sog.referee.seats.requests import Envelope, Next
from sog.referee.seats.served_game import ServedGame
from sog.referee.seats.ship_choices import Intent
from sog.referee.seats.views import chart_of
from sog.rules.model.game import Game
from sog.web import http
from sog.web.live import Live

PAGE = Path(__file__).with_name("page")
_NO_SEAT = "This is not a link to the game, or it has been replaced. Ask the referee for yours."

Handler = Callable[[Request], Awaitable[Response]]


class Call(NamedTuple):
    """Something that a page can post: what it sends, and who answers."""

    body: type[Any]
    answer: Callable[[Seat, Any], object]
    referee_only: bool = False


class Site:
    def __init__(self, served: ServedGame, origin: str) -> None:
        self.served, self.live, self._origin = served, Live(served), origin
        self._calls = {
            "order": Call(Envelope, lambda seat, sent: {"happened": served.give(seat, sent)}),
            "helm": Call(Intent, served.helm),
            "story": Call(Record, lambda seat, _: served.story(seat)),
            "look": self._about_a_table(queries.look),
            "odds": self._about_a_table(queries.chances),
            "position": self._about_a_table(queries.position),
            "chart": self._about_a_table(lambda game, _: chart_of(game)),
            "rules": self._about_a_table(lambda game, _: rule_sheet(game.rules)),
            "photo": Call(
                Photograph,
                lambda s, asked: photographs.from_touches(served.table(s, asked), asked),
                True,
            ),
            "markers": Call(
                bytes,
                lambda s, image: photographs.from_markers(served.table(s, Query()), image),
                True,
            ),
            "jpeg": Call(bytes, lambda _, image: photographs.as_jpeg(image), True),
            "pieces": self._about_a_table(lambda game, _: photographs.pieces_of(game.kit)),
            "prompts": Call(BaseOrCard, lambda _, piece: prompts(piece), True),
            "measure": Call(Touched, lambda _, touched: served.measure(touched), True),
            "forfeits": Call(Next, self._forfeits, True),
            "menu": Call(Record, lambda *_: served.menu(), True),
            "begin": Call(dict, lambda _, draft: served.begin(draft), True),
            "links": Call(Record, lambda *_: self._listed_links(), True),
            "replace": Call(Seat, self._replace, True),
            "dismiss": Call(Record, lambda *_: served.dismiss_warning(), True),
        }

    def links(self) -> dict[Seat, str]:
        keys = self.served.now.links.keys().items()
        return {seat: f"{self._origin}/seat/{key}/" for seat, key in keys}

    def app(self) -> ASGIApp:
        routes = [
            Route("/", lambda _: PlainTextResponse(_NO_SEAT, 404)),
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
            try:
                return await handler(request)
            except SogError as fault:
                return http.failure(fault)

        return handle

    def _seat(self, request: Request) -> Seat:
        if seat := self.served.now.links.seat(request.path_params["key"]):
            return seat
        raise NotUnderstood(_NO_SEAT, "no-seat")

    async def _page(self, request: Request) -> Response:
        if self.served.now.links.seat(request.path_params["key"]):
            return FileResponse(PAGE / "index.html")
        return PlainTextResponse(_NO_SEAT, 404)

    async def _news(self, request: Request) -> Response:
        have = request.query_params.get("have", "").split(",")
        return http.answer(await self.live.news(lambda: self._seat(request), have))

    async def _call(self, request: Request) -> Response:
        seat, call = self._seat(request), self._calls.get(request.path_params["call"])
        if call is None:
            raise NotUnderstood("The page has asked for something unknown.", "bad-request")
        if call.referee_only:
            seat.require_referee()
        if call.body is bytes:
            body = await http.raw_body(request, images.MAX_BYTES)
        else:
            body = http.decoded(await http.raw_body(request), call.body)
        result = await asyncio.to_thread(call.answer, seat, body)
        # Answer the sender before turning to the seats that are waiting for news.
        asyncio.get_running_loop().call_later(0.005, self.live.announce)
        return (
            Response(result, media_type="image/jpeg")
            if isinstance(result, bytes)
            else http.answer(result)
        )

    async def _qr(self, request: Request) -> Response:
        self._seat(request).require_referee()
        if not (seat := self.served.now.links.seat(request.query_params.get("key", ""))):
            raise NotUnderstood(_NO_SEAT, "no-seat")
        picture = io.BytesIO()
        segno.make_qr(self.links()[seat]).save(picture, kind="svg", scale=8, light="white")
        return Response(picture.getvalue(), media_type="image/svg+xml")

    async def _report(self, request: Request) -> Response:
        self._seat(request).require_referee()
        as_a_file = {"content-disposition": 'attachment; filename="report.html"'}
        return HTMLResponse(await asyncio.to_thread(self.served.report), headers=as_a_file)

    def _about_a_table(self, answer: Callable[[Game, Query], object]) -> Call:
        return Call(Query, lambda seat, asked: answer(self.served.table(seat, asked), asked))

    def _forfeits(self, _: Seat, order: Next) -> list[str]:
        return self.served.in_hand().forfeits(to=order.to, first=order.first, force=True)

    def _listed_links(self) -> list[dict[str, object]]:
        keys = self.served.now.links.keys()
        return [{"seat": seat, "url": url, "key": keys[seat]} for seat, url in self.links().items()]

    def _replace(self, _: Seat, seat: Seat) -> list[dict[str, object]]:
        self.served.replace_link(seat)
        return self._listed_links()
