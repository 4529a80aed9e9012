"""Shapely and NumPy, imported when first used: that takes longer than most commands do."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["np", "shapely"]


class _Deferred:
    """Unlike `importlib.util.LazyLoader`, it is safe among threads, and only ours."""

    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> object:
        found = getattr(import_module(self._module), name)
        setattr(self, name, found)
        return found


if TYPE_CHECKING:
    import numpy as np
    import shapely
else:
    np, shapely = _Deferred("numpy"), _Deferred("shapely")
