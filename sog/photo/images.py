"""Opening a photograph, upright, within the limits."""

import io
import math
import warnings
from contextlib import suppress
from typing import NamedTuple

from PIL import ExifTags, Image, ImageOps

from sog.errors import NotUnderstood
from sog.language import tr

MAX_BYTES = 40_000_000
MAX_PIXELS = 64_000_000
_FULL_FRAME = math.hypot(36, 24)


class Lens(NamedTuple):
    """An image's size, and its focal length in pixels if the camera recorded one."""

    width: int
    height: int
    focal: float | None = None

    @property
    def diagonal(self) -> float:
        return math.hypot(self.width, self.height)


def open_photo(content: bytes, source: str) -> tuple[Image.Image, Lens]:
    formats = ["JPEG", "PNG", "WEBP", *_heif(content)]
    too_large = NotUnderstood(
        tr(
            "{file}: it is over the limit of {most} megapixels. Shrink it.",
            file=source,
            most=MAX_PIXELS // 10**6,
        ),
        "limit",
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=formats)
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            exif = image.getexif().get_ifd(ExifTags.IFD.Exif)
            ImageOps.exif_transpose(image, in_place=True)
            upright = image.convert("RGB")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise NotUnderstood(
            tr(
                "{file}: it is not a whole image. Give a JPEG, PNG or WebP or, with the photo "
                "extra installed, a HEIC.",
                file=source,
            ),
            "bad-image",
        ) from None
    lens, stated = Lens(*upright.size), exif.get(ExifTags.Base.FocalLengthIn35mmFilm)
    if isinstance(stated, int) and 10 <= stated <= 200:
        lens = lens._replace(focal=stated / _FULL_FRAME * lens.diagonal)
    return upright, lens


def _heif(content: bytes) -> list[str]:
    if content[4:8] == b"ftyp":
        with suppress(ModuleNotFoundError):
            import pillow_heif

            pillow_heif.register_heif_opener()
            return ["HEIF"]
    return []
