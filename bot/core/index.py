"""Things filed under any number of keys."""

from collections.abc import Hashable, Set
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
T = TypeVar("T", bound=Hashable)


class Index(Generic[K, T]):
    def __init__(self) -> None:
        self._items: dict[K, list[T]] = {}
        self._keys: dict[T, Set[K]] = {}

    def __getitem__(self, key: K) -> list[T]:
        """A copy, in the order in which they were filed."""
        return list(self._items.get(key, ()))

    def file(self, item: T, keys: Set[K]) -> None:
        """File it under these keys, and under no others."""
        old = self._keys.pop(item, frozenset())
        for key in old - keys:
            self._items[key].remove(item)
            if not self._items[key]:
                del self._items[key]
        for key in keys - old:
            self._items.setdefault(key, []).append(item)
        if keys:
            self._keys[item] = keys

    def remove(self, item: T) -> None:
        self.file(item, frozenset())
