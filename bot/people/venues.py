"""Venues, the chats and topics where tables stand: one object for each in use, and a row for good."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any
from weakref import WeakValueDictionary

from bot.core.background import Background
from bot.core.store.chats import ChatStore, VenueRow
from bot.core.tables.formats import dump_remembered, load_remembered
from bot.core.tables.house_rules import HouseRules
from bot.people.accounts import Account
from bot.people.addresses import Address, GroupDetails, Place
from bot.people.translator import Language, known_language


def private_chat(account: Account) -> Address:
    return Address(account.platform, Place.PRIVATE, account.user)


@dataclass(eq=False)
class Venue:
    id: int
    address: Address
    language: Language | None
    remembered: tuple[HouseRules, ...]
    """The last rules used here for each game, the latest first."""
    server: str
    title: str
    quiet: bool
    pinned: bool
    """An admin has fixed the remembered rules, so the tables that are played here do not change them."""
    shut: bool = False
    """The bot was refused here, and has not been spoken to since."""
    saving: asyncio.Lock = field(default_factory=asyncio.Lock, repr=False)

    @property
    def key(self) -> str:
        return str(self.id)

    @property
    def rules(self) -> HouseRules:
        return self.remembered[0] if self.remembered else HouseRules()


class Venues:
    def __init__(self, store: ChatStore, background: Background) -> None:
        self.listeners: list[Callable[[Venue], None]] = []
        """Told when one shuts, opens, moves or changes how it shows tables."""
        self._store = store
        self._background = background
        self._held = WeakValueDictionary[int, Venue]()

    async def at(self, address: Address, details: GroupDetails | None = None) -> Venue:
        row = await self._store.venue(address.platform, address.place, address.chat, address.topic)
        if row.bot_removed:
            await self._store.note_removed(address.platform, address.chat, False)
        venue = self._venue(row, address)
        given = {"server": details.server, "title": details.title} if details else {}
        if changes := {
            name: value for name, value in given.items() if value not in ("", getattr(venue, name))
        }:
            await self.update(venue, **changes)
        return venue

    async def get(self, key: str) -> Venue | None:
        """None if its person has been forgotten, or its row is damaged."""
        if venue := self._held.get(int(key)):
            return venue
        row = await self._store.venue_by_id(int(key))
        if row is None or row.place not in tuple(Place):
            return None
        return self._venue(row, Address(row.platform, Place(row.place), row.chat, row.topic))

    def held_in(self, chat: Address) -> list[Venue]:
        """The venues in use in every topic of a chat."""
        whole = chat.whole
        return [venue for venue in self._held.values() if venue.address.whole == whole]

    async def update(self, venue: Venue, **changes: Any) -> None:
        async with venue.saving:
            await self._store.update_venue(venue.id, changes)
            vars(venue).update(changes)
        self._tell(venue)

    async def remember(
        self, venue: Venue, change: Callable[[HouseRules], HouseRules], *, even_if_pinned: bool = False
    ) -> None:
        """`change` is applied in turn with others, so that two at once both count."""
        async with venue.saving:
            if venue.pinned and not even_if_pinned:
                return
            rules = change(venue.rules)
            others = (old for old in venue.remembered if old.options.game is not rules.options.game)
            if (remembered := (rules, *others)) != venue.remembered:
                await self._store.update_venue(venue.id, {"rules": dump_remembered(remembered)})
                venue.remembered = remembered

    def set_shut(self, venue: Venue, shut: bool) -> None:
        if venue.shut != shut:
            venue.shut = shut
            self._tell(venue)

    async def removed_from(self, group: Address) -> None:
        for venue in self.held_in(group):
            self.set_shut(venue, True)
        await self._store.note_removed(group.platform, group.chat, True)

    def move(self, group: Address, chat: str) -> None:
        """At once, not after a write, since calls to the old id keep failing until it is done."""
        for venue in self.held_in(group):
            venue.address, venue.shut = replace(venue.address, chat=chat), False
            self._tell(venue)
        self._background.spawn(self._store.move_venues(group.platform, group.chat, chat))

    def _tell(self, venue: Venue) -> None:
        for listener in self.listeners:
            listener(venue)

    def _venue(self, row: VenueRow, address: Address) -> Venue:
        if venue := self._held.get(row.id):
            return venue
        try:
            remembered = load_remembered(row.rules) if row.rules else ()
        except (ValueError, TypeError, LookupError, AttributeError):
            remembered = ()  # Damaged rules must not keep a chat from playing.
        language = known_language(row.language)
        venue = Venue(
            row.id, address, language, remembered, row.server, row.title, bool(row.quiet), bool(row.pinned)
        )
        self._held[row.id] = venue
        return venue
