"""Reading a request within its limits, and the form and headers of every answer."""

from collections.abc import Mapping
from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sog.errors import NotUnderstood, Refusal, SogError
from sog.files.decoding.text import MAX_BYTES

Body = TypeVar("Body")

_HEADERS = {
    "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self' blob:; font-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}
_STATUS = {"no-seat": 404, "not-yours": 403, "too-large": 413, "busy": 503, "cannot-write": 507}


def guarded(app: ASGIApp) -> ASGIApp:
    """The same application, with the security headers on whatever it sends."""
    extra = [(name.encode(), value.encode()) for name, value in _HEADERS.items()]

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *extra]
            await send(message)

        await app(scope, receive, with_headers)

    return serve


def answer(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(msgspec.json.encode(value), status, headers, "application/json")


def failure(fault: SogError) -> Response:
    status = _STATUS.get(fault.code, 409 if isinstance(fault, Refusal) else 400)
    return answer(
        {"error": {"code": fault.code, "message": fault.message, **fault.details}}, status
    )


async def raw_body(request: Request, limit: int = MAX_BYTES) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise NotUnderstood(f"That is over the limit of {limit // 10**6} MB.", "too-large")
    except ClientDisconnect:
        raise NotUnderstood("The request was cut short.", "bad-request") from None
    return bytes(body)


def decoded(body: bytes, kind: type[Body]) -> Body:
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as fault:
        message = f"The request is not understood: {str(fault)[:200]}."
        raise NotUnderstood(message, "bad-request") from None
