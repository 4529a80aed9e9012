"""A base's corners in a photograph, as people type them."""

import re

from sog.errors import NotUnderstood, quoted

_PIXEL = r"-?[0-9]{1,9}(?:\.[0-9]*)?"


def read_base(typed: str) -> tuple[str, list[complex | None]]:
    """`SHIP@X,Y X,Y X,Y X,Y`."""
    ship, _, corners = typed.rpartition("@")
    return ship, read_corners(corners, ship.strip() or "A base")


def read_corners(typed: str, whose: str) -> list[complex | None]:
    """`-` stands for one that is hidden."""
    corners: list[complex | None] = []
    for word in re.sub(r" ?, ?", ",", " ".join(typed.replace(";", " ").split())).split():
        found = re.fullmatch(f"({_PIXEL}),({_PIXEL})", word)
        if not found and word not in ("-", "?"):
            message = f"{whose[:80]}: {quoted(word)} is not a corner. Write its pixels as X,Y."
            raise NotUnderstood(message, "bad-corners")
        corners.append(complex(float(found[1]), float(found[2])) if found else None)
    return corners
