"""Every declared order, found by its file: a new one needs no listing."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from sog.rules.orders.declaration import Order

GROUPS = ("turn", "logs", "overrides", "arrivals")


@cache
def orders_of(group: str) -> tuple[type[Order], ...]:
    package = import_module(f"{__package__}.{group}")
    files = iter_modules(package.__path__, f"{package.__name__}.")
    return tuple(order for file in files for order in _declared_in(file.name))


def _declared_in(module: str) -> list[type[Order]]:
    classes = [each for each in vars(import_module(module)).values() if isinstance(each, type)]
    return [each for each in classes if issubclass(each, Order) and each.__module__ == module]
