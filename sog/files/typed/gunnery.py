"""A ship's gunnery in its three arcs, as people type it."""

import re

from sog.errors import NotUnderstood, quoted
from sog.files.typed.numbers import whole
from sog.kit.kit import MAX_RATING, Gunnery
from sog.language import tr


def read_gunnery(typed: str) -> Gunnery:
    values = re.split(r"[\s,;/]+", typed.strip())
    if len(values) != 3:
        raise NotUnderstood(
            tr("Gunnery is fore, centre and aft, as in 3,5,4; not {typed}.", typed=quoted(typed))
        )
    fore, centre, aft = (whole(value, 0, MAX_RATING, tr("Gunnery")) for value in values)
    return fore, centre, aft
