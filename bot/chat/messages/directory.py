"""Accounts and venues: one object for each while anything refers to it, and a row for good."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, cast
from weakref import WeakValueDictionary

from bot.chat.platform import Address, Person, Place
from bot.core.rules.classic.sorting import Sort
from bot.core.store.chats import AccountRow, ChatStore, VenueRow
from bot.core.tables.formats import dump_rules, load_rules
from bot.core.tables.house_rules import HouseRules
from bot.people.names import tidy_name
from bot.people.translator import Language, language_of

ON_EVERY_SCREEN = {"name", "language", "reachable"}


@dataclass(eq=False)
class Account:
    id: int
    platform: str
    user: str
    name: str
    language: Language
    chose_language: bool = False
    reachable: bool = False
    """Their private chat is known to take messages."""
    sort: Sort = Sort.MELDS
    tips: bool = True
    """Until their first hand is over."""

    @property
    def private(self) -> Address:
        return Address(self.platform, Place.PRIVATE, self.user)


@dataclass(eq=False)
class Venue:
    id: int
    address: Address
    language: Language | None
    rules: HouseRules
    """The last ones used here."""
    shut: bool = False
    """The bot was refused here, and has not been spoken to since."""

    @property
    def key(self) -> str:
        return str(self.id)


class Directory:
    on_changed: Callable[[Account], None]

    def __init__(self, chats: ChatStore, language: Language) -> None:
        self.language = language
        self._contacts = chats
        self.accounts = WeakValueDictionary[int, Account]()
        self.venues = WeakValueDictionary[int, Venue]()
        self._by_user = WeakValueDictionary[tuple[str, str], Account]()

    def stranger(self, person: Person) -> Account:
        """An account that is stored nowhere, for answering someone who has none."""
        language = language_of(person.language, self.language)
        return Account(0, person.platform, person.id, tidy_name(person.name), language)

    async def find(self, person: Person) -> Account | None:
        if account := self._by_user.get((person.platform, person.id)):
            return account
        row = await self._contacts.find_account(person.platform, person.id)
        return row and self._account(row)

    async def account(self, person: Person) -> Account:
        """The person's account, with the name and language that their platform gives now."""
        name = tidy_name(person.name)
        account = await self.find(person) or self._account(
            await self._contacts.add_account(
                person.platform, person.id, name, language_of(person.language, self.language)
            )
        )
        language = (
            account.language if account.chose_language else language_of(person.language, account.language)
        )
        await self.update(account, name=name, language=language)
        return account

    async def update(self, account: Account, **changes: Any) -> None:
        if changed := {field for field, value in changes.items() if getattr(account, field) != value}:
            await self._contacts.save_account(AccountRow(**vars(account) | changes))
            vars(account).update(changes)
            if changed & ON_EVERY_SCREEN:
                self.on_changed(account)

    async def forget(self, account: Account) -> None:
        await self._contacts.forget(account.id, account.platform, account.user)
        self._by_user.pop((account.platform, account.user), None)
        self.accounts.pop(account.id, None)

    async def venue(self, address: Address) -> Venue:
        return self._venue(
            await self._contacts.venue(address.platform, address.place, address.chat, address.topic)
        )

    async def settle(self, venue: Venue, language: Language | None, rules: HouseRules) -> None:
        if (language, rules) != (venue.language, venue.rules):
            await self._contacts.save_venue(venue.id, language, dump_rules(rules))
            venue.language, venue.rules = language, rules

    def venues_in(self, chat: Address) -> list[Venue]:
        """The venues in use in every topic of a chat."""
        whole = chat.whole
        return [venue for venue in self.venues.values() if venue.address.whole == whole]

    async def save_move(self, group: Address, chat: str) -> None:
        await self._contacts.move_venues(group.platform, group.chat, chat)

    async def fetch(self, accounts: set[int], venues: set[int]) -> tuple[list[Account], list[Venue]]:
        """Load by id. They stay in `accounts` and `venues` only while the caller, or a table, holds them."""
        return (
            [self._account(row) for row in await self._contacts.accounts(accounts)],
            [self._venue(row) for row in await self._contacts.venues(venues)],
        )

    def _account(self, row: AccountRow) -> Account:
        fields: dict[str, Any] = row._asdict() | {"sort": Sort(row.sort)}
        account = self.accounts.get(row.id) or Account(**fields)
        self.accounts[row.id] = self._by_user[row.platform, row.user] = account
        return account

    def _venue(self, row: VenueRow) -> Venue:
        address = Address(row.platform, Place(row.place), row.chat, row.topic)
        rules = load_rules(row.rules) if row.rules else HouseRules()
        return self.venues.setdefault(
            row.id, Venue(row.id, address, cast(Language | None, row.language), rules)
        )
