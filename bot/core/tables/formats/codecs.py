"""The parts from which a format is written down. Each turns a value into JSON's terms, and back."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from enum import Enum
from math import isfinite
from typing import Any, Generic, TypeVar

T = TypeVar("T")
E = TypeVar("E", bound=Enum)


class Malformed(ValueError):
    """Its text never quotes a value, which could be a rack."""


@dataclass(frozen=True, slots=True)
class Codec(Generic[T]):
    write: Callable[[T], Any]
    read: Callable[[Any], T]


def _same(value: T) -> T:
    return value


def _plain(*kinds: type) -> Codec[Any]:
    def read(value: object) -> object:
        if type(value) not in kinds:
            raise Malformed(f"expected {kinds[0].__name__}")
        return value

    return Codec(_same, read)


def _finite(moment: float) -> float:
    if not isfinite(moment):
        raise Malformed("infinity would be written as null, and could not be read again")
    return moment


INT, FLAG, TEXT = _plain(int), _plain(bool), _plain(str)
TIME: Codec[float] = Codec(_finite, _plain(float, int).read)
HEX: Codec[bytes] = Codec(bytes.hex, bytes.fromhex)


def one_of(kind: type[E]) -> Codec[E]:
    """An enumeration of strings or numbers, by value."""
    return Codec(_same, kind)


def optional(codec: Codec[T]) -> Codec[T | None]:
    def write(value: T | None) -> Any:
        return None if value is None else codec.write(value)

    return Codec(_same if codec.write is _same else write, lambda it: None if it is None else codec.read(it))


def many(codec: Codec[T]) -> Codec[tuple[T, ...]]:
    def write(values: tuple[T, ...]) -> Any:
        return [codec.write(value) for value in values]

    return Codec(_same if codec.write is _same else write, lambda items: tuple(map(codec.read, items)))


def row(kind: Callable[..., T], *columns: Codec[Any]) -> Codec[T]:
    """A named tuple of plain values, as a list."""
    assert all(column.write is _same for column in columns)
    return Codec(
        _same, lambda it: kind(*(column.read(cell) for column, cell in zip(columns, it, strict=True)))
    )


def record(kind: type[T], /, **keys: Codec[Any] | tuple[str, Codec[Any]]) -> Codec[T]:
    """A dataclass, as an object with exactly these keys. A renamed field is `key=("field", codec)`."""
    parts = [(key, *(it if isinstance(it, tuple) else (key, it))) for key, it in keys.items()]
    names = {each.name for each in fields(kind)}  # type: ignore[arg-type]
    if unmatched := names ^ {name for _, name, _ in parts}:
        raise TypeError(f"{kind.__name__} and its stored format differ in {sorted(unmatched)}")
    converted = [(key, codec.write) for key, _, codec in parts if codec.write is not _same]

    def write(value: T) -> dict[str, Any]:
        stored = {key: getattr(value, name) for key, name, _ in parts}
        for key, convert in converted:
            stored[key] = convert(stored[key])
        return stored

    def read(stored: Any) -> T:
        if stored.keys() != keys.keys():
            raise Malformed(f"the keys are not those of a {kind.__name__}")
        return kind(**{name: codec.read(stored[key]) for key, name, codec in parts})

    return Codec(write, read)


def tagged(tag_of: Callable[[Any], str], codecs: dict[str, Codec[Any]]) -> Codec[Any]:
    """One of several records, as an object whose only key says which."""

    def read(stored: Any) -> Any:
        ((tag, value),) = stored.items()
        return codecs[tag].read(value)

    return Codec(lambda value: {str(tag_of(value)): codecs[tag_of(value)].write(value)}, read)
