"""Reads loosely typed values by the type that a record declares, and names any that will not do.

Keys and words may have any case; numbers may have units. The limits are those on the records.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec import inspect

from sog.errors import NotUnderstood, quoted, within
from sog.files.typed import numbers
from sog.language import listed
from sog.names import fold, pick

_YES = dict.fromkeys(("true", "yes", "y", "1", "x", "sì", "vero", "oui", "vrai"), True)
_NO = dict.fromkeys(("false", "no", "n", "0", "falso", "non", "faux"), False)


def tidied(kind: type, data: object, source: str) -> object:
    return _Tidier(source).tidy(inspect.type_info(kind), data, "")


class _Tidier:
    def __init__(self, source: str) -> None:
        self._source = source

    @contextmanager
    def _at(self, place: str) -> Iterator[None]:
        where = f"{self._source}, {place}" if place else self._source
        try:
            yield
        except NotUnderstood as fault:
            raise within(where, fault) from None
        except msgspec.ValidationError as fault:
            raise NotUnderstood(f"{where}: {str(fault).rstrip('.')}.", "bad-value") from None

    def tidy(self, kind: inspect.Type, value: Any, place: str, unit: str = "") -> object:
        match kind:
            case inspect.Metadata():
                return self.tidy(kind.type, value, place, (kind.extra or {}).get("unit", ""))
            case inspect.UnionType():
                return value if value is None else self._either(kind, value, place)
            case inspect.StructType():
                return self._record(kind, value, place)
            case inspect.DictType():
                return {
                    self.tidy(kind.key_type, key, place): self.tidy(
                        kind.value_type, item, _below(place, key)
                    )
                    for key, item in self._table(value, place).items()
                }
            case inspect.VarTupleType():
                items = self._list(value, kind.min_length or 0, kind.max_length, place)
                return [self.tidy(kind.item_type, item, where) for where, item in items]
            case inspect.TupleType():
                items = self._list(value, len(kind.item_types), len(kind.item_types), place)
                kinds = zip(kind.item_types, items, strict=True)
                return [self.tidy(each, item, place) for each, (_, item) in kinds]
        with self._at(place):
            return _plain(kind, value, unit)

    def _either(self, kind: inspect.UnionType, value: Any, place: str) -> object:
        first, *others = (each for each in kind.types if not isinstance(each, inspect.NoneType))
        for other in others:
            if isinstance(other, inspect.LiteralType) and fold(str(value)) in other.values:
                return fold(str(value))
        if isinstance(first, inspect.VarTupleType) and isinstance(value, str):
            value = [word for word in value.split(",") if fold(word) not in ("", "none")]
        return self.tidy(first, value, place)

    def _record(self, kind: inspect.StructType, value: Any, place: str) -> object:
        fields = {field.encode_name: field for field in kind.fields}
        tidy: dict[str, object] = {}
        for typed, item in self._table(value, place).items():
            with self._at(place):
                key = pick(typed, fields, "key")
                if key in tidy:
                    raise NotUnderstood(f"{key} is given twice. Remove one.")
            tidy[key] = self.tidy(fields[key].type, item, _below(place, key))
        with self._at(place):
            if missing := [key for key in fields if fields[key].required and key not in tidy]:
                raise NotUnderstood(f"add the missing {listed(missing)}.", "missing-key")
            return msgspec.convert(tidy, kind.cls)

    def _table(self, value: Any, place: str) -> dict[str, Any]:
        if isinstance(value, dict):
            return value
        with self._at(place):
            raise NotUnderstood(f"write a table of keys and values here, not {quoted(value)}.")

    def _list(self, value: Any, least: int, most: int | None, place: str) -> list[tuple[str, Any]]:
        with self._at(place):
            if isinstance(value, dict):
                raise NotUnderstood(f"this is a list: write [[{place}]], with two brackets.")
            if not isinstance(value, list | tuple):
                raise NotUnderstood(f"write a list in [brackets] here, not {quoted(value)}.")
            if len(value) < least or (most is not None and len(value) > most):
                size = f"give {least}" if least == most else f"the limit is {least} to {most:,}"
                raise NotUnderstood(f"it has {len(value):,} entries; {size}.", "limit")
        return [(f"{place} {n}{_label(item)}", item) for n, item in enumerate(value, 1)]


def _below(place: str, key: str) -> str:
    key = key[:80]
    return f"{place}{', ' if ' ' in place else '.'}{key}" if place else key


def _label(item: object) -> str:
    return f" ({str(item['name'])[:80]})" if isinstance(item, dict) and "name" in item else ""


def _plain(kind: inspect.Type, value: Any, unit: str) -> object:
    match kind:
        case inspect.LiteralType():
            return pick(str(value), [str(word) for word in kind.values], "choice")
        case inspect.BoolType():
            return (_YES | _NO)[pick(str(value), _YES | _NO, "answer")]
        case inspect.IntType():
            return numbers.whole(
                str(value), kind.ge or 0, 100 if kind.le is None else kind.le, "it"
            )
        case inspect.FloatType():
            return _measure(kind, str(value), unit)
        case inspect.StrType() if isinstance(value, str | int) and not isinstance(value, bool):
            text, most = str(value).strip(), kind.max_length or 80
            if not 0 < len(text) <= most:
                raise NotUnderstood(f"the limit is 1 to {most} characters, not {len(text):,}.")
            return text
    raise NotUnderstood(f'write text in "quotes" here, not {quoted(value)}.')


def _measure(kind: inspect.FloatType, typed: str, unit: str) -> float:
    number = numbers.angle(typed) if unit == "degrees" else numbers.length(typed)
    low = kind.gt if kind.ge is None else kind.ge
    assert low is not None and kind.le is not None, "every number on a record is bounded"
    if number < low or number == kind.gt or number > kind.le:
        start = f"{low:,g}" if kind.gt is None else f"above {low:,g}"
        raise NotUnderstood(f"the limit is {start} to {kind.le:,g} {unit}, not {typed}.", "limit")
    return number
