"""Uploads wait on disk and are read one at a time, which bounds the server's memory."""

import asyncio
import ctypes
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from tempfile import SpooledTemporaryFile

from starlette.requests import Request

from sog.errors import NotUnderstood
from sog.files.decoding.text import reason
from sog.language import tr
from sog.photo.images import MAX_BYTES
from sog.web import http

_IN_MEMORY = 1_000_000


class Uploads:
    def __init__(self) -> None:
        self._decoder = ThreadPoolExecutor(1)

    async def answer(self, request: Request, respond: Callable[[bytes], object]) -> object:
        with SpooledTemporaryFile(_IN_MEMORY) as spool:
            try:
                async for chunk in http.chunks(request, MAX_BYTES):
                    spool.write(chunk)
                spool.seek(0)
            except OSError as fault:
                text = tr("The file cannot be stored ({reason}).", reason=reason(fault))
                raise NotUnderstood(text, "cannot-write") from None
            return await self.in_turn(lambda: respond(spool.read()))

    async def in_turn(self, work: Callable[[], object]) -> object:
        # The context holds the seat's language.
        return await asyncio.wrap_future(self._decoder.submit(copy_context().run, _tidily, work))


def _tidily(work: Callable[[], object]) -> object:
    try:
        return work()
    finally:
        # Linux's C library keeps freed memory until it is asked. Others have no such call.
        with suppress(OSError, TypeError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
