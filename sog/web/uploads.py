"""Photographs wait on disk and are decoded one at a time, which bounds the server's memory."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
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
        # Always the same thread, since each thread holds on to memory that it has freed.
        self._decoder = ThreadPoolExecutor(1)

    async def answer(self, request: Request, respond: Callable[[bytes], object]) -> object:
        with SpooledTemporaryFile(_IN_MEMORY) as spool:
            try:
                async for chunk in http.chunks(request, MAX_BYTES):
                    spool.write(chunk)
                spool.seek(0)
            except OSError as fault:
                text = tr("The photograph cannot be stored ({reason}).", reason=reason(fault))
                raise NotUnderstood(text, "cannot-write") from None
            # The context holds the seat's language.
            work = self._decoder.submit(copy_context().run, lambda: respond(spool.read()))
            return await asyncio.wrap_future(work)
